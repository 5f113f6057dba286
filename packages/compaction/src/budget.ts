import { requireTokenCount } from "./errors.ts";

export interface BudgetSettings {
  contextWindow: number;
  /** Default 16,384. */
  reserveTokens?: number | undefined;
  /** Raises `reserveTokens`. Default 20,000; 0 turns it off. */
  reserveTokensFloor?: number | undefined;
  /** Default 20,000. */
  keepRecentTokens?: number | undefined;
  /** Default 4,000. */
  softThresholdTokens?: number | undefined;
}

/** How one model's window is shared out. All values are tokens. */
export interface Budget {
  contextWindow: number;
  /** Left free for the next step and its reply. A context that reaches into it is due for compaction. */
  reserveTokens: number;
  /** The most recent part of the conversation, which a compaction keeps word for word. */
  keepRecentTokens: number;
  /** How long before a compaction the memory flush is due. */
  softThresholdTokens: number;
  /** The output limit of a summary. */
  summaryTokens: number;
  /** What the results of one assistant message's tool calls may take up together. */
  stepTokens: number;
}

export interface FlushMarks {
  /** How many compactions the session has had. */
  compactionCount: number;
  /** The `compactionCount` at the last flush, if there was one. */
  flushedAtCount?: number | undefined;
}

const MAX_SUMMARY_TOKENS = 16_384;
/** Keeps tools usable where the reserve is configured to be tiny. */
const MIN_STEP_TOKENS = 2000;

export function resolveBudget({
  contextWindow,
  reserveTokens = 16_384,
  reserveTokensFloor = 20_000,
  keepRecentTokens = 20_000,
  softThresholdTokens = 4000,
}: BudgetSettings): Budget {
  requireTokenCount("contextWindow", contextWindow, 1);
  requireTokenCount("reserveTokens", reserveTokens, 0);
  requireTokenCount("reserveTokensFloor", reserveTokensFloor, 0);
  requireTokenCount("keepRecentTokens", keepRecentTokens, 0);
  requireTokenCount("softThresholdTokens", softThresholdTokens, 0);
  const atMost = (share: number, tokens: number): number => Math.floor(Math.min(tokens, contextWindow * share));
  const reserve = atMost(1 / 4, Math.max(reserveTokens, reserveTokensFloor));
  return {
    contextWindow,
    reserveTokens: reserve,
    keepRecentTokens: atMost(1 / 4, keepRecentTokens),
    softThresholdTokens: atMost(1 / 10, softThresholdTokens),
    summaryTokens: atMost(1 / 8, MAX_SUMMARY_TOKENS),
    // A step that begins just under the threshold leaves a quarter of the reserve for the reply.
    stepTokens: Math.max(Math.floor(reserve * 0.75), atMost(1 / 8, MIN_STEP_TOKENS)),
  };
}

export function shouldCompact(contextTokens: number, budget: Budget): boolean {
  return contextTokens > budget.contextWindow - budget.reserveTokens;
}

/** True from shortly before the compaction threshold onwards, until this cycle's flush is marked. */
export function shouldFlush(contextTokens: number, budget: Budget, marks: FlushMarks): boolean {
  if (marks.flushedAtCount === marks.compactionCount) return false;
  return shouldCompact(contextTokens + budget.softThresholdTokens, budget);
}
