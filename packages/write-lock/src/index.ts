export type { Clock } from "./clock.ts";
export { type LossReason, SessionWriteLockTimeoutError, WriteLockLostError } from "./errors.ts";
export type { WriteLock } from "./hold.ts";
export { type InspectOptions, inspectLock } from "./inspect.ts";
export { type AcquireOptions, LockManager, type LockManagerOptions } from "./lock-manager.ts";
export { assertNodeVersion } from "./node-version.ts";
export type { LockHolder } from "./payload.ts";
export type { LockStatus, StaleReason } from "./staleness.ts";
