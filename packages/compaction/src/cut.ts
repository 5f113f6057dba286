import type { Step } from "./outgoing/steps.ts";

interface Cut {
  position: number;
  startsTurn: boolean;
  /** The size of everything from here on. */
  keptTokens: number;
}

/** A cut moves on to the start of a turn if this share of its tail is still kept. */
const WHOLE_TURN_SHARE = 3 / 4;

/** The position of the first step to keep; 0 when there is nothing to cut. The last step is always kept. */
export function findCut(steps: readonly Step[], keepRecentTokens: number, force: boolean): number {
  const cuts = possibleCuts(steps);
  const cut = cutWithin(cuts, keepRecentTokens);
  if (!force) return cut;
  const halved = cutWithin(cuts, (cuts[0]?.keptTokens ?? 0) / 2);
  const lastTurn = cuts.findLast(({ startsTurn }) => startsTurn)?.position ?? 0;
  // Halving spares the latest turn as long as there is something before it to cut.
  return Math.max(cut, lastTurn > 0 ? Math.min(halved, lastTurn) : halved);
}

function cutWithin(cuts: readonly Cut[], maxTokens: number): number {
  const fitting = cuts.filter(({ keptTokens }) => keptTokens <= maxTokens);
  const [earliest] = fitting;
  if (!earliest) return cuts.at(-1)?.position ?? 0;
  if (earliest.position === 0) return 0;
  const leastTokens = earliest.keptTokens * WHOLE_TURN_SHARE;
  return (fitting.find(({ startsTurn, keptTokens }) => startsTurn && keptTokens >= leastTokens) ?? earliest).position;
}

function possibleCuts(steps: readonly Step[]): Cut[] {
  const cuts: Cut[] = [];
  let keptTokens = steps.reduce((sum, step) => sum + step.tokens, 0);
  let coveredIndex = -1;
  for (const [position, { index, lastIndex, startsTurn, tokens }] of steps.entries()) {
    // A cut at a note that was stored between a call and its result would part the two.
    if (index > coveredIndex) cuts.push({ position, startsTurn, keptTokens });
    coveredIndex = Math.max(coveredIndex, lastIndex);
    keptTokens -= tokens;
  }
  return cuts;
}
