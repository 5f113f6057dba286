import type { Lane } from "./lane.ts";
import type { Linked } from "./linked-list.ts";
import type { SessionLine } from "./session-lines.ts";
import type { Priority, Task, TaskOptions } from "./types.ts";

/** A `new` job is in no list. A `parked` one has yet to pass its session's lane. A `ready` one needs only a slot. */
type JobState = "new" | "parked" | "ready" | "running" | "ended";

/** The group of work that names none. */
export const SHARED_GROUP = "";

/** The queue's record of one task. Its links are to its neighbours in the lane's list for the current state. */
export interface Job extends Linked<Job> {
  readonly task: Task<unknown>;
  /** Rejects too, when given a rejected promise, so that a waiting job keeps one closure alive instead of two. */
  readonly resolve: (value: unknown) => void;
  readonly lane: Lane;
  readonly signal: AbortSignal | undefined;
  readonly group: string;
  readonly underCron: boolean;
  readonly enqueuedAtMs: number;
  priority: Priority;
  state: JobState;
  /** The running job that awaits this one. */
  parent: Job | undefined;
  line: SessionLine | undefined;
  /** Neighbours in the session's line. The job with none ahead holds the session. */
  ahead: Job | undefined;
  behind: Job | undefined;
  controller: AbortController | undefined;
}

/** A literal and not a class: under a backlog, V8 puts literals straight into old space and is spared copying them. */
export function createJob(
  task: Task<unknown>,
  resolve: (value: unknown) => void,
  lane: Lane,
  options: TaskOptions | undefined,
  parent: Job | undefined,
  nowMs: number,
): Job {
  return {
    task,
    resolve,
    lane,
    signal: options?.signal,
    group: options?.group ?? parent?.group ?? SHARED_GROUP,
    underCron: lane.name === "cron" || parent?.underCron === true,
    enqueuedAtMs: nowMs,
    priority: options?.priority ?? parent?.priority ?? "person",
    state: "new",
    parent: undefined,
    previous: undefined,
    next: undefined,
    line: undefined,
    ahead: undefined,
    behind: undefined,
    controller: undefined,
  };
}

/** Made on first use: a controller costs more than all the rest of a task's passage. */
export function controllerOf(job: Job): AbortController {
  job.controller ??= new AbortController();
  return job.controller;
}
