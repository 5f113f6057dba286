import type { Lane } from "./lane.ts";
import type { Linked } from "./linked-list.ts";
import type { Priority, Task, TaskOptions } from "./types.ts";

/** A `parked` job has yet to pass its session's lane. A `ready` one needs only a slot. */
type JobState = "parked" | "ready" | "running" | "ended";

/** The queue's record of one task. */
export class Job implements Linked<Job> {
  readonly task: Task<unknown>;
  readonly resolve: (value: unknown) => void;
  readonly lane: Lane;
  readonly sessionKey: string | undefined;
  readonly signal: AbortSignal | undefined;
  readonly group: string;
  readonly underCron: boolean;
  readonly enqueuedAtMs: number;
  priority: Priority;
  state: JobState = "parked";
  /** The running job that awaits this one. */
  parent: Job | undefined;
  /** Neighbours in the lane's list for the current state. */
  previous: Job | undefined;
  next: Job | undefined;
  /** Neighbours in the session's line. The job with none ahead holds the session. */
  ahead: Job | undefined;
  behind: Job | undefined;
  #controller: AbortController | undefined;

  constructor(
    task: Task<unknown>,
    resolve: (value: unknown) => void,
    lane: Lane,
    sessionKey: string | undefined,
    options: TaskOptions | undefined,
    parent: Job | undefined,
    nowMs: number,
  ) {
    this.task = task;
    this.resolve = resolve;
    this.lane = lane;
    this.sessionKey = sessionKey;
    this.signal = options?.signal;
    this.group = options?.group ?? parent?.group ?? "";
    this.priority = options?.priority ?? parent?.priority ?? "person";
    this.underCron = lane.name === "cron" || parent?.underCron === true;
    this.enqueuedAtMs = nowMs;
  }

  /** Made on first use: a controller costs more than all the rest of a task's passage. */
  get controller(): AbortController {
    this.#controller ??= new AbortController();
    return this.#controller;
  }

  /** Goes through `resolve`, so that a waiting job keeps one closure alive instead of two. */
  reject(reason: unknown): void {
    this.resolve(Promise.reject(reason));
  }
}
