export interface Clock {
  monotonic(): number;
  /** Calls back once after `ms`. The result cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

/** How many tasks each named lane runs at once. */
export type LaneLimits = Readonly<Record<string, number>>;

export interface QueueOptions {
  limits?: LaneLimits;
  clock?: Clock;
}

export type Priority = "person" | "background";

export interface TaskContext {
  /** Aborts on cancellation, on restart and at the end of a drain's grace. */
  readonly signal: AbortSignal;
  /** The lane that runs the task. Work for `cron` under a cron job sees `cron-nested` here. */
  readonly lane: string;
  /** The queue's generation when the task started. */
  readonly generation: number;
}

export type Task<T> = (context: TaskContext) => T | PromiseLike<T>;

export interface TaskOptions {
  /** Rejects a waiting task with the signal's reason, or aborts a running task's `context.signal`. */
  signal?: AbortSignal;
  /** Defaults to the parent's, else `person`. */
  priority?: Priority;
  /** Groups of equal priority take turns in a lane. Defaults to the parent's, else one shared group. */
  group?: string;
  /** The context of the task that awaits this one. */
  parent?: TaskContext;
}

export interface TurnOptions extends TaskOptions {
  sessionKey: string;
  /** The global lane to pass after the session's own. */
  lane: string;
}

export interface LaneStats {
  limit: number;
  running: number;
  /** Includes turns that are still behind another turn of their session. */
  waiting: number;
  /** Tasks that started and have ended, whatever their outcome. */
  completed: number;
  /** From enqueue to start, over the tasks that have started. */
  totalWaitMs: number;
  longestWaitMs: number;
}

export interface QueueStats {
  generation: number;
  draining: boolean;
  lanes: Record<string, LaneStats>;
  /** Sessions with a running or waiting task. */
  sessionLanes: number;
}

export interface DrainResult {
  /** Tasks that were still running when the grace ended. */
  aborted: number;
}
