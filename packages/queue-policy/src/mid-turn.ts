// Decisions about messages that wait while a turn runs.
import type { QueueSettings } from "./settings.ts";
import { mayShareTurn, mayStop, type Sender, type Waiting } from "./waiting.ts";

/** The messages that join the running turn at its next model call. */
export function decideSteer<M extends Waiting>(waiting: readonly M[], turn: Sender, budget = Infinity): M[] {
  const joining: M[] = [];
  let left = budget;
  for (const message of waiting) {
    const { mode, solo, steered, size = 0 } = message;
    const steers = mode === "steer" || mode === "queue" || mode === "steer-backlog";
    if (!steers || solo || steered || !mayShareTurn(message, turn)) continue;
    left -= size;
    if (left < 0 || (mode === "queue" && joining.length > 0)) break;
    joining.push(message);
    if (mode === "queue") break;
  }
  return joining;
}

/** Whether one of the messages that arrived after the running turn's own aborts it. */
export function shouldInterrupt(arrivedSince: readonly Waiting[], turn: Sender): boolean {
  return arrivedSince.some(
    (message) => message.mode === "interrupt" && !message.solo && !message.steered && mayStop(message, turn),
  );
}

/** The messages to drop so that no more than the cap wait. `summarize` drops none. */
export function decideDrops<M extends Waiting>(
  waiting: readonly M[],
  { cap, drop }: Pick<QueueSettings, "cap" | "drop">,
): M[] {
  if (drop === "summarize") return [];
  const droppable = waiting.filter(({ solo }) => !solo);
  const excess = droppable.length - cap;
  if (excess <= 0) return [];
  return drop === "old" ? droppable.slice(0, excess) : droppable.slice(-excess);
}
