import { type Clock, checkDuration, systemClock } from "./clock.ts";
import { loadKernelLock } from "./kernel.ts";
import { LockFile, lockPathOf } from "./lock-file.ts";
import { probeProcess } from "./processes.ts";
import { DEFAULT_STALE_MS, type LockStatus, staleReason } from "./staleness.ts";

export interface InspectOptions {
  staleMs?: number;
  clock?: Pick<Clock, "now">;
}

/** Says who has the lock of `file` (the guarded file, without `.lock`). Changes nothing on disk. */
export function inspectLock(file: string, options: InspectOptions = {}): LockStatus {
  const { staleMs = DEFAULT_STALE_MS, clock = systemClock } = options;
  checkDuration("staleMs", staleMs, 1);
  const tryLock = loadKernelLock();
  const lockFile = LockFile.open(lockPathOf(file), "O_RDONLY");
  if (!lockFile) return { state: "free" };
  try {
    const unlocked = tryLock(lockFile.fd, "shared");
    const contents = lockFile.read();
    if (unlocked && !lockFile.isCurrent()) return { state: "free" };
    const reason = unlocked && staleReason(contents, clock.now(), staleMs, probeProcess);
    const { holder } = contents;
    return reason ? { state: "stale", holder, reason } : { state: "held", holder };
  } finally {
    lockFile.close();
  }
}
