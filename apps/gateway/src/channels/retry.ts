import { clipText } from "@laneway/compaction";
import type { DeliveryUpdate } from "@laneway/transcript-store";
import type { OutboxConfig } from "../config/channels-schema.ts";
import { reasonOf } from "../errors.ts";
import { type DeliveryAdvice, DeliveryError } from "./channel.ts";

/** Bounds a receiver's wish, and a wait that a clock set back has stretched. */
export const LONGEST_WAIT_MS = 24 * 60 * 60_000;

const adviceOf = (error: unknown): DeliveryAdvice => (error instanceof DeliveryError ? error.advice : {});

/** The wait after that many failures in a row, of which `error` was the last. */
export function waitAfter(
  failures: number,
  error: unknown,
  { minDelayMs, maxDelayMs }: Pick<OutboxConfig, "minDelayMs" | "maxDelayMs">,
): number {
  const askedMs = Math.min(adviceOf(error).retryAfterMs || 0, LONGEST_WAIT_MS);
  return Math.max(askedMs, Math.min(minDelayMs * 2 ** (failures - 1), maxDelayMs));
}

/** What becomes of a delivery whose attempt number `attempts` failed. */
export function afterFailure(attempts: number, error: unknown, config: OutboxConfig, nowMs: number): DeliveryUpdate {
  const failure = { attempts, lastError: clipText(reasonOf(error), 500) };
  return adviceOf(error).permanent || attempts >= config.maxAttempts
    ? { ...failure, state: "failed", nextAttemptAt: undefined }
    : { ...failure, nextAttemptAt: nowMs + waitAfter(attempts, error, config) };
}
