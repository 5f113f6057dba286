export { CommandQueue } from "./command-queue.ts";
export {
  GatewayDrainingError,
  InvalidQueueOptionError,
  LaneClearedError,
  LaneDeadlockError,
  QueueRestartedError,
} from "./errors.ts";
export type {
  Clock,
  DrainResult,
  LaneLimits,
  LaneStats,
  Priority,
  QueueOptions,
  QueueStats,
  Task,
  TaskContext,
  TaskOptions,
  TurnOptions,
} from "./types.ts";
