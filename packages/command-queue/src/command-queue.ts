import { performance } from "node:perf_hooks";
import { GatewayDrainingError, InvalidQueueOptionError, LaneClearedError, QueueRestartedError } from "./errors.ts";
import { createJob, type Job } from "./job.ts";
import type { Lane } from "./lane.ts";
import { LaneTable } from "./lane-table.ts";
import { Scheduler } from "./scheduler.ts";
import { SessionLines, sessionKeyOf } from "./session-lines.ts";
import { JobContext } from "./task-context.ts";
import type {
  Clock,
  DrainResult,
  LaneLimits,
  QueueOptions,
  QueueStats,
  Task,
  TaskOptions,
  TurnOptions,
} from "./types.ts";

/** Node fires a longer timer at once. */
const LONGEST_GRACE_MS = 2 ** 31 - 1;

const systemClock: Clock = {
  monotonic: () => performance.now(),
  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

export class CommandQueue {
  readonly #clock: Clock;
  readonly #lanes: LaneTable;
  readonly #sessions = new SessionLines();
  readonly #scheduler: Scheduler;
  #draining = false;

  constructor({ limits, clock = systemClock }: QueueOptions = {}) {
    this.#clock = clock;
    this.#lanes = new LaneTable(limits);
    this.#scheduler = new Scheduler(this.#lanes, this.#sessions, clock);
  }

  /** Runs `task` once `lane` has a slot for it. The lane `session:<key>` is the one that this key's turns pass. */
  enqueue<T>(lane: string, task: Task<T>, options?: TaskOptions): Promise<T> {
    const sessionKey = sessionKeyOf(lane);
    return this.#submit(sessionKey === undefined ? lane : undefined, sessionKey, task, options);
  }

  /** Runs `task` after the session's earlier work, once the global lane has a slot. Until then it takes none. */
  runTurn<T>(options: TurnOptions, task: Task<T>): Promise<T> {
    const { lane, sessionKey } = options;
    if (sessionKeyOf(lane) === undefined) return this.#submit(lane, sessionKey, task, options);
    const problem = `A turn's lane must be a global one such as "main", not ${JSON.stringify(lane)}.`;
    return Promise.reject(new InvalidQueueOptionError(problem));
  }

  /** Changes the named lanes and leaves the others. Tasks running above a lowered limit carry on. */
  setLimits(limits: LaneLimits): void {
    this.#lanes.configure(limits);
    this.#scheduler.applyLimits();
  }

  /** Rejects the lane's waiting tasks with `LaneClearedError`, and returns how many there were. */
  clear(lane: string): number {
    const sessionKey = sessionKeyOf(lane);
    const jobs =
      sessionKey === undefined ? (this.#lanes.find(lane)?.waitingJobs() ?? []) : this.#sessions.waitingJobs(sessionKey);
    this.#scheduler.cancel(jobs, new LaneClearedError(lane));
    return jobs.length;
  }

  /** Aborts running tasks, rejects them with `QueueRestartedError` and gives their slots to the waiting ones. */
  restart(): void {
    this.#scheduler.generation++;
    this.#scheduler.abandon(this.#runningJobs(), new QueueRestartedError());
  }

  /**
   * Refuses new and waiting work from now on. Resolves when no task runs, or when the grace is over and the remaining
   * ones have been told to abort: await their own promises to see them end.
   */
  async drain(graceMs: number): Promise<DrainResult> {
    if (!(graceMs >= 0 && graceMs <= LONGEST_GRACE_MS)) {
      throw new InvalidQueueOptionError(`The grace must be from 0 to ${LONGEST_GRACE_MS} ms, not ${graceMs}.`);
    }
    this.#draining = true;
    const error = new GatewayDrainingError();
    const waiting = this.#lanes.all().flatMap((lane) => lane.waitingJobs());
    this.#scheduler.cancel(waiting, error);
    if (this.#scheduler.runningCount === 0) return { aborted: 0 };

    return new Promise((resolve) => {
      const finish = (): void => {
        cancelTimer();
        this.#scheduler.idleListeners.delete(finish);
        const late = this.#runningJobs();
        this.#scheduler.cancel(late, error);
        resolve({ aborted: late.length });
      };
      const cancelTimer = this.#clock.after(graceMs, finish);
      this.#scheduler.idleListeners.add(finish);
    });
  }

  stats(): QueueStats {
    return {
      generation: this.#scheduler.generation,
      draining: this.#draining,
      lanes: this.#lanes.stats(),
      sessionLanes: this.#sessions.size,
    };
  }

  #submit<T>(
    laneName: string | undefined,
    sessionKey: string | undefined,
    task: Task<T>,
    options: TaskOptions | undefined,
  ): Promise<T> {
    return new Promise<unknown>((resolve) => {
      if (this.#draining) throw new GatewayDrainingError();
      options?.signal?.throwIfAborted();
      const parent = options?.parent && JobContext.jobOf(options.parent);
      const lane = this.#laneFor(laneName, parent);
      const job = createJob(task, resolve, lane, options, parent, lane.readClock(this.#clock));
      this.#scheduler.submit(job, sessionKey, parent);
    }) as Promise<T>;
  }

  #laneFor(name: string | undefined, parent: Job | undefined): Lane {
    if (name === undefined) return this.#lanes.sessionOnly;
    return this.#lanes.open(name === "cron" && parent?.underCron ? "cron-nested" : name);
  }

  #runningJobs(): Job[] {
    return this.#lanes.all().flatMap((lane) => lane.runningJobs());
  }
}
