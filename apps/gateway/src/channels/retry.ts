import { clipText } from "@laneway/compaction";
import type { DeliveryUpdate } from "@laneway/transcript-store";
import type { OutboxConfig } from "../config/channels-schema.ts";
import { reasonOf } from "../errors.ts";
import { DeliveryError } from "./channel.ts";

/** Bounds a receiver's wish, and a wait that a clock set back has stretched. */
export const LONGEST_WAIT_MS = 24 * 60 * 60_000;

export function backoffMs(failures: number, limits: Pick<OutboxConfig, "minDelayMs" | "maxDelayMs">): number {
  return Math.min(limits.minDelayMs * 2 ** (failures - 1), limits.maxDelayMs);
}

/** What becomes of a delivery whose attempt number `attempts` failed. */
export function afterFailure(attempts: number, error: unknown, config: OutboxConfig, nowMs: number): DeliveryUpdate {
  const { permanent, retryAfterMs } = error instanceof DeliveryError ? error.advice : {};
  const failure = { attempts, lastError: clipText(reasonOf(error), 500) };
  if (permanent || attempts >= config.maxAttempts) return { ...failure, state: "failed", nextAttemptAt: undefined };
  const askedMs = Math.min(retryAfterMs || 0, LONGEST_WAIT_MS);
  return { ...failure, nextAttemptAt: nowMs + Math.max(askedMs, backoffMs(attempts, config)) };
}
