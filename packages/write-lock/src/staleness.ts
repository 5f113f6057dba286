import type { LockHolder } from "./payload.ts";
import type { ProcessFacts } from "./processes.ts";

/** `holder-gone` is for Laneway's lock files; the rest are for OpenClaw's. */
export type StaleReason = "holder-gone" | "missing-pid" | "dead-pid" | "recycled-pid" | "invalid-createdAt" | "too-old";

export type LockStatus =
  | { state: "free" }
  | { state: "held"; holder: LockHolder }
  | { state: "stale"; holder: LockHolder; reason: StaleReason };

export interface LockContents {
  holder: LockHolder;
  /** When the file was made, if nothing has been written to it. */
  emptySinceMs?: number;
}

export const DEFAULT_STALE_MS = 30 * 60_000;

/** A lock file is created first and filled next, so an empty one may have a live maker. */
const EMPTY_GRACE_MS = 1000;

/** Judges a lock file on which nobody has the kernel lock. Undefined means that it must be respected. */
export function staleReason(
  { holder, emptySinceMs }: LockContents,
  nowMs: number,
  staleMs: number,
  probe: (pid: number) => ProcessFacts,
): StaleReason | undefined {
  if (holder.kernel) return "holder-gone";
  if (emptySinceMs !== undefined && Math.abs(nowMs - emptySinceMs) < EMPTY_GRACE_MS) return undefined;
  if (holder.pid === undefined) return "missing-pid";
  const { alive, starttime } = probe(holder.pid);
  if (!alive) return "dead-pid";
  if (starttime !== undefined && holder.starttime !== undefined && starttime !== holder.starttime)
    return "recycled-pid";
  if (holder.createdAt === undefined) return "invalid-createdAt";
  return nowMs - Date.parse(holder.createdAt) > staleMs ? "too-old" : undefined;
}
