import { FairQueue } from "./fair-queue.ts";
import type { Job } from "./job.ts";
import { LinkedList } from "./linked-list.ts";
import type { Clock, LaneStats } from "./types.ts";

/** A number of slots and the jobs that hold or want them. Every change of a job's state goes through its lane. */
export class Lane {
  /** Undefined for the limitless lane of tasks that need only their session. */
  readonly name: string | undefined;
  limit: number;
  /** A lane with a limit of its own keeps it, and its counters, while idle. */
  configured = false;
  readonly #parked = new LinkedList<Job>();
  readonly #running = new LinkedList<Job>();
  #ready: FairQueue | undefined;
  #readyCount = 0;
  #completed = 0;
  #totalWaitMs = 0;
  #longestWaitMs = 0;

  constructor(name: string | undefined, limit: number) {
    this.name = name;
    this.limit = limit;
  }

  get hasFreeSlot(): boolean {
    return this.#running.size < this.limit;
  }

  get hasReadyJobs(): boolean {
    return this.#readyCount > 0;
  }

  /** Only a named lane reports its waits, so the other spares its jobs the cost of the clock. */
  readClock(clock: Clock): number {
    return this.name === undefined ? 0 : clock.monotonic();
  }

  get isIdle(): boolean {
    return this.#running.size + this.#readyCount + this.#parked.size === 0;
  }

  park(job: Job): void {
    job.state = "parked";
    this.#parked.push(job);
  }

  /** Puts a job in line for a slot, at the back of its group. */
  makeReady(job: Job, priority: Job["priority"] = job.priority): void {
    this.#unlist(job);
    job.state = "ready";
    job.priority = priority;
    this.#ready ??= new FairQueue();
    this.#ready.push(job);
    this.#readyCount++;
  }

  /** The job to start now, if there is one and a slot for it. */
  choose(): Job | undefined {
    return this.hasFreeSlot ? this.#ready?.choose() : undefined;
  }

  start(job: Job, nowMs: number): void {
    this.#unlist(job);
    job.state = "running";
    this.#running.push(job);
    const waitMs = nowMs - job.enqueuedAtMs;
    this.#totalWaitMs += waitMs;
    this.#longestWaitMs = Math.max(this.#longestWaitMs, waitMs);
  }

  end(job: Job): void {
    if (job.state === "running") this.#completed++;
    this.#unlist(job);
    job.state = "ended";
  }

  runningJobs(): Job[] {
    return this.#running.toArray();
  }

  waitingJobs(): Job[] {
    return this.#parked.toArray().concat(this.#ready?.toArray() ?? []);
  }

  stats(): LaneStats {
    return {
      limit: this.limit,
      running: this.#running.size,
      waiting: this.#readyCount + this.#parked.size,
      completed: this.#completed,
      totalWaitMs: this.#totalWaitMs,
      longestWaitMs: this.#longestWaitMs,
    };
  }

  #unlist(job: Job): void {
    if (job.state === "parked") this.#parked.remove(job);
    else if (job.state === "running") this.#running.remove(job);
    else if (job.state === "ready") {
      this.#ready?.remove(job);
      this.#readyCount--;
    }
  }
}
