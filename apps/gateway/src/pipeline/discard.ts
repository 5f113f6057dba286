import { runEnded } from "../turn/run-state.ts";
import type { SessionChange } from "./change.ts";
import { recordEntry } from "./entries.ts";
import { type Item, skipsQueue } from "./inbound.ts";

/** The ids that end when `chosen` is cancelled. The messages of one turn end together, also of one that a crash cut. */
export function cancellable(chosen: readonly Item[], inbox: readonly Item[]): Set<string> {
  const turnIds = new Set(chosen.flatMap(({ progress }) => progress?.turnId ?? []));
  const turnMates = inbox.filter(({ progress }) => progress?.turnId && turnIds.has(progress.turnId));
  return new Set([...turnMates, ...chosen].flatMap(({ runId, payload }) => (skipsQueue(payload) ? [] : runId)));
}

const ENDED_AT_ONCE = 500;

/** As many as one commit may end without holding up other sessions. The messages of a turn are never parted. */
export function firstPortion(items: readonly Item[]): Item[] {
  return items.filter(({ progress }, index) => index < ENDED_AT_ONCE || progress?.turnId);
}

/** Ends messages that no live turn has. The text of each stays in the transcript, once. */
export function discard(
  items: readonly Item[],
  state: "cancelled" | "dropped" | "failed",
  reason: string,
  nowMs: number,
): SessionChange | undefined {
  if (items.length === 0) return undefined;
  const endsCutTurn = items.some(({ progress }) => progress?.turnId);
  return {
    append: items.filter(({ progress }) => !progress).map((item) => recordEntry(state, item, reason)),
    patch: endsCutTurn ? (row) => runEnded(row, "killed", nowMs) : undefined,
    end: items.map((item) => ({ item, state, reason })),
    reason: state,
  };
}
