// Decisions about messages that wait while a turn runs.
import type { QueueSettings } from "./settings.ts";
import { interrupts, mayShareTurn, mayStop, type Sender, standsAlone, type Waiting } from "./waiting.ts";

/** The messages that join the running turn at its next model call. */
export function decideSteer<M extends Waiting>(waiting: readonly M[], turn: Sender, budget = Infinity): M[] {
  const joining: M[] = [];
  let left = budget;
  for (const message of waiting) {
    const { mode, size = 0 } = message;
    const steers = mode === "steer" || mode === "queue" || mode === "steer-backlog";
    if (!steers || standsAlone(message) || !mayShareTurn(message, turn)) continue;
    left -= size;
    if (left < 0 || (mode === "queue" && joining.length > 0)) break;
    joining.push(message);
    if (mode === "queue") break;
  }
  return joining;
}

/** Whether one of the messages that arrived after the running turn's own aborts it. */
export function shouldInterrupt(arrivedSince: readonly Waiting[], turn: Sender): boolean {
  return arrivedSince.some((message) => interrupts(message) && mayStop(message, turn));
}

/** The messages to drop so that no more than the cap wait. `summarize` drops none. */
export function decideDrops<M extends Waiting>(
  waiting: readonly M[],
  { cap, drop }: Pick<QueueSettings, "cap" | "drop">,
): M[] {
  if (drop === "summarize") return [];
  // The model has seen a steered message, and the newest interrupt may have aborted a turn in order to run.
  const interrupting = waiting.findLast(interrupts);
  const counted = waiting.filter((message) => !standsAlone(message));
  const excess = counted.length - cap;
  const droppable = counted.filter((message) => message !== interrupting);
  if (excess <= 0) return [];
  return drop === "old" ? droppable.slice(0, excess) : droppable.slice(-excess);
}
