import type { Budget } from "./budget.ts";
import { type Context, type ContextItem, contextSize } from "./context.ts";
import { findCut } from "./cut.ts";
import { requireTokenCount } from "./errors.ts";
import { toSteps } from "./outgoing/steps.ts";
import { exceedsLimit, type Summarize, writeSummary } from "./summary/write.ts";

export interface CompactionPlan {
  /** The items that the summary is about to replace. */
  items: readonly ContextItem[];
  firstKeptEntryId: string;
  tokensBefore: number;
}

export interface CompactOptions {
  context: Context;
  budget: Budget;
  summarize: Summarize;
  /** The context window of the model behind `summarize`. */
  summarizerWindow: number;
  /** What the summary should give most room to. */
  focus?: string | undefined;
  /** Cuts about half at least, even of a conversation that is shorter than the kept tail. */
  force?: boolean | undefined;
  /** The size of the system prompt and tool definitions, as for `contextSize`. */
  fixedTokens?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Awaited before the first summary is asked for, and only if there is something to compact. */
  beforeCompaction?: ((plan: CompactionPlan) => void | Promise<void>) | undefined;
}

export type CompactionResult =
  | { kind: "compacted"; summary: string; firstKeptEntryId: string; tokensBefore: number; tokensAfter: number }
  | { kind: "nothing-to-compact" };

/**
 * Summarizes all but the recent part of a context. It stores nothing: the caller records the result.
 * Rejects with a `CompactionError` if any summary is unusable, and with the signal's reason once that is aborted.
 */
export async function compact(options: CompactOptions): Promise<CompactionResult> {
  const { context, budget, summarize, summarizerWindow, focus, force = false, fixedTokens, signal } = options;
  requireTokenCount("summarizerWindow", summarizerWindow, 1);
  signal?.throwIfAborted();
  // The caller may go on appending to its list while the summarizer works.
  const items = [...context.items];
  const steps = toSteps(
    items.map((item) => item.message),
    budget.stepTokens,
  );
  const cut = findCut(steps, budget.keepRecentTokens, force);
  const keptFrom = steps[cut]?.index ?? 0;
  const kept = items.slice(keptFrom);
  const firstKeptEntryId = kept[0]?.entryId;
  // After a move to a smaller window, the earlier summary alone can be what is too large.
  const hasWork = cut > 0 || exceedsLimit(context.summary ?? "", budget.summaryTokens);
  if (!hasWork || firstKeptEntryId === undefined) return { kind: "nothing-to-compact" };

  const tokensBefore = contextSize(context, budget, fixedTokens);
  await options.beforeCompaction?.({ items: items.slice(0, keptFrom), firstKeptEntryId, tokensBefore });
  const summary = await writeSummary({
    earlierSummary: context.summary,
    messages: steps.slice(0, cut).flatMap(({ message, results }) => [message, ...results]),
    summarize,
    summarizerWindow,
    summaryTokens: budget.summaryTokens,
    focus,
    signal,
  });
  const tokensAfter = contextSize({ summary, items: kept }, budget, fixedTokens);
  return { kind: "compacted", summary, firstKeptEntryId, tokensBefore, tokensAfter };
}
