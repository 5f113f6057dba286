import { shouldCompact, shouldFlush } from "@laneway/compaction";
import type { Work } from "../pipeline/activity.ts";
import type { Setup } from "../turn/setup.ts";
import { compactSession, flushOnce } from "./compact.ts";

/** Runs the flush and the compaction that a context of this size is due. A failure is recorded and fails no turn. */
export async function keepUp(work: Work, setup: Setup, tokens: number): Promise<void> {
  const { runtime, key, hold } = work;
  const row = await hold.claim.row();
  if (row.memoryFlushPending && runtime.passing) runtime.pipeline.resetFlushes.start(key);
  if (!runtime.settings.config.agents.defaults.compaction.enabled) return;
  const marks = { compactionCount: row.compactionCount ?? 0, flushedAtCount: row.memoryFlushCompactionCount };
  if (shouldFlush(tokens, setup.budget, marks)) await flushOnce(work, setup);
  const backingOff = runtime.clock.now() < (row.compactionFailure?.retryAt ?? 0);
  if (shouldCompact(tokens, setup.budget) && !backingOff)
    await compactSession(work, setup, { reason: "auto-threshold" });
}
