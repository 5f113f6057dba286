import { controllerOf, type Job } from "./job.ts";
import type { Lane } from "./lane.ts";
import type { LaneTable } from "./lane-table.ts";
import type { SessionLines } from "./session-lines.ts";
import { SignalWatch } from "./signal-watch.ts";
import { JobContext } from "./task-context.ts";
import type { Clock } from "./types.ts";
import { WaitGraph } from "./wait-graph.ts";

/** Takes each job through its session and its lane, runs it, and settles it exactly once. */
export class Scheduler {
  generation = 0;
  /** Each is called whenever the last running job ends. */
  readonly idleListeners = new Set<() => void>();
  readonly #lanes: LaneTable;
  readonly #sessions: SessionLines;
  readonly #clock: Clock;
  readonly #waits = new WaitGraph();
  readonly #signals = new SignalWatch((jobs, reason) => this.cancel(jobs, reason));
  /** Lanes that may be able to start a job. */
  readonly #woken: Lane[] = [];
  #dispatching = false;
  #runningCount = 0;

  constructor(lanes: LaneTable, sessions: SessionLines, clock: Clock) {
    this.#lanes = lanes;
    this.#sessions = sessions;
    this.#clock = clock;
  }

  get runningCount(): number {
    return this.#runningCount;
  }

  submit(job: Job, sessionKey: string | undefined, parent: Job | undefined): void {
    const { lane } = job;
    if (sessionKey !== undefined) this.#sessions.join(job, sessionKey);
    if (job.ahead) lane.park(job);
    if (job.signal) this.#signals.add(job, job.signal);
    const deadlock = parent?.state === "running" ? this.#waits.add(parent, job) : undefined;
    if (deadlock) this.#fail(job, deadlock);
    else if (job.ahead) hurryJobsAhead(job);
    else if (lane.hasFreeSlot && !lane.hasReadyJobs && !this.#dispatching) this.#dispatch(job);
    else this.#makeReady(job);
  }

  /** Rejects the waiting among `jobs`, and asks the running to stop. */
  cancel(jobs: readonly Job[], reason: unknown): void {
    // The waiting go first, since an abort listener may free a slot that one of them would take.
    for (const job of jobs) if (job.state !== "running") this.#fail(job, reason);
    for (const job of jobs) if (job.state === "running") controllerOf(job).abort(reason);
    this.#dispatch();
  }

  /** Aborts running jobs and frees their slots without waiting for them. */
  abandon(jobs: readonly Job[], reason: unknown): void {
    for (const job of jobs) controllerOf(job).abort(reason);
    for (const job of jobs) this.#fail(job, reason);
    this.#dispatch();
  }

  applyLimits(): void {
    this.#waits.review((job, error) => this.#fail(job, error));
    for (const lane of this.#lanes.all()) this.#wake(lane);
    this.#dispatch();
  }

  #makeReady(job: Job): void {
    job.lane.makeReady(job);
    this.#wake(job.lane);
  }

  #wake(lane: Lane): void {
    if (lane.hasFreeSlot && lane.hasReadyJobs) this.#woken.push(lane);
  }

  /** Tasks are called from here alone and never from inside one another, so the stack stays flat. */
  #dispatch(first?: Job): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    if (first) this.#run(first, first.enqueuedAtMs);
    for (let lane = this.#woken.pop(); lane; lane = this.#woken.pop()) {
      for (let job = lane.choose(); job; job = lane.choose()) this.#run(job, lane.readClock(this.#clock));
    }
    this.#dispatching = false;
  }

  #run(job: Job, nowMs: number): void {
    job.lane.start(job, nowMs);
    this.#runningCount++;
    try {
      const { task } = job;
      const result = task(new JobContext(job, this.generation));
      if (isThenable(result)) this.#follow(job, result);
      else this.#succeed(job, result);
    } catch (error) {
      this.#fail(job, error);
    }
  }

  #follow(job: Job, result: PromiseLike<unknown>): void {
    Promise.resolve(result).then(
      (value) => {
        this.#succeed(job, value);
        this.#dispatch();
      },
      (error: unknown) => {
        this.#fail(job, error);
        this.#dispatch();
      },
    );
  }

  #succeed(job: Job, value: unknown): void {
    if (job.state === "ended") return;
    job.resolve(value);
    this.#release(job);
  }

  #fail(job: Job, reason: unknown): void {
    if (job.state === "ended") return;
    job.resolve(Promise.reject(reason));
    this.#release(job);
  }

  #release(job: Job): void {
    const { lane } = job;
    const wasRunning = job.state === "running";
    lane.end(job);
    this.#waits.forget(job);
    if (job.signal) this.#signals.delete(job, job.signal);
    const heir = this.#sessions.leave(job);
    if (heir) this.#makeReady(heir);
    this.#wake(lane);
    this.#lanes.freeIfIdle(lane);
    if (wasRunning && --this.#runningCount === 0 && this.idleListeners.size > 0) {
      for (const listener of this.idleListeners) listener();
    }
  }
}

/** A session's order is strict, so a person would otherwise wait as long as the background turns ahead do. */
function hurryJobsAhead(job: Job): void {
  if (job.priority !== "person") return;
  for (let ahead = job.ahead; ahead?.priority === "background"; ahead = ahead.ahead) {
    if (ahead.state === "ready") ahead.lane.makeReady(ahead, "person");
    else if (ahead.state === "parked") ahead.priority = "person";
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}
