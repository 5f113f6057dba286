import type { ToolResultMessage } from "@laneway/transcript-store";
import { estimateTokens } from "../tokens.ts";
import type { Step } from "./steps.ts";
import { shorten } from "./trim.ts";

const BULKY_TOKENS = 400;
const PRUNED_TOKENS = 100;
/** Finished turns whose results stay whole, because the user may well ask about them. */
const RECENT_TURNS = 2;
const FULL_SHARE = 1 / 2;
const LEAST_SAVING_SHARE = 1 / 4;

/** Positions in the list of steps. Both are 0 while nothing is pruned. */
export interface Pruning {
  /** Bulky results before this step are pruned. */
  before: number;
  /** The step whose arrival last moved `before`. */
  movedAt: number;
}

/**
 * Replays the conversation from its start, so the same history always gives the same answer and nothing is stored.
 * Pruning costs the provider's prompt cache. So it happens only as a turn starts, and only for a large saving.
 */
export function planPruning(steps: readonly Step[], contextWindow: number): Pruning {
  let pruning: Pruning = { before: 0, movedAt: 0 };
  let total = 0;
  let prunable = 0;
  let pruned = 0;
  const turns: { position: number; prunable: number }[] = [];
  for (const [position, step] of steps.entries()) {
    if (step.startsTurn) {
      const oldestRecent = turns.at(-RECENT_TURNS);
      const isFull = total - pruned > contextWindow * FULL_SHARE;
      if (oldestRecent && isFull && oldestRecent.prunable - pruned >= contextWindow * LEAST_SAVING_SHARE) {
        pruning = { before: oldestRecent.position, movedAt: position };
        pruned = oldestRecent.prunable;
        // Pruning for ever would put off compaction, and the history that each turn reads would grow without bound.
        if (pruned >= contextWindow) break;
      }
      turns.push({ position, prunable });
    }
    total += step.tokens;
    for (const result of step.results) prunable += saving(result);
  }
  return pruning;
}

export function pruneResult(result: ToolResultMessage): ToolResultMessage {
  return saving(result) > 0 ? shorten(result, PRUNED_TOKENS) : result;
}

function saving(result: ToolResultMessage): number {
  const tokens = estimateTokens(result);
  return tokens > BULKY_TOKENS ? tokens - PRUNED_TOKENS : 0;
}
