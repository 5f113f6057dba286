import type { LockHolder } from "./payload.ts";

function describe({ pid, note, createdAt }: LockHolder): string {
  const who = pid === undefined ? "an unknown process" : `pid ${pid}`;
  return `${who}${note ? ` (${note})` : ""}${createdAt ? ` since ${createdAt}` : ""}`;
}

export class SessionWriteLockTimeoutError extends Error {
  override readonly name = "SessionWriteLockTimeoutError";
  readonly code = "SESSION_WRITE_LOCK_TIMEOUT";
  readonly lockPath: string;
  readonly timeoutMs: number;
  readonly holder: LockHolder;

  constructor(lockPath: string, timeoutMs: number, holder: LockHolder) {
    super(`${lockPath} is held by ${describe(holder)}; gave up after ${timeoutMs} ms. Wait for that holder or stop it`);
    this.lockPath = lockPath;
    this.timeoutMs = timeoutMs;
    this.holder = holder;
  }
}

const LOSSES = {
  released: "it was released",
  stalled: "its holder showed no progress for longer than maxHoldMs",
  removed: "another program removed or replaced the lock file",
  shutdown: "all locks were released for shutdown",
};

export type LossReason = keyof typeof LOSSES;

export class WriteLockLostError extends Error {
  override readonly name = "WriteLockLostError";
  readonly code = "WRITE_LOCK_LOST";
  readonly lockPath: string;
  readonly reason: LossReason;

  constructor(lockPath: string, reason: LossReason) {
    super(`${lockPath} is not held: ${LOSSES[reason]}`);
    this.lockPath = lockPath;
    this.reason = reason;
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}
