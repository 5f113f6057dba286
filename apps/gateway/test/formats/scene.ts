// What the writer of the fixtures and their tests agree on.
import { join } from "node:path";
import { systemClock } from "@laneway/transcript-store";

export const FORMAT_DIR = join(import.meta.dirname, "1");
export const WRITTEN_AT = Date.parse("2026-01-15T12:05:00Z");

/** Runs on from `time`, so that nothing in a fixture expires or falls due as the years pass. */
export function clockFrom(time) {
  const startedAt = Date.now();
  return { ...systemClock, now: () => time + Date.now() - startedAt };
}
