import type { QueueSettings } from "./settings.ts";
import { interrupts, mayShareTurn, standsAlone, type Waiting } from "./waiting.ts";

export interface Batch<M> {
  /** Oldest first. The last one carries the reply. */
  messages: M[];
  /** How many of the first messages were past the cap, and go in one overflow note. */
  overflow: number;
  /** Set when the overflow does not fit the budget whole: the size to cut each of its messages to. */
  clipTo?: number;
}

export type DrainDecision<M> = { kind: "idle" } | { kind: "wait"; untilMs: number } | ({ kind: "run" } & Batch<M>);

/** Below this a shortened message says nothing, so the rest of the overflow waits for the next turn instead. */
const SMALLEST_CLIP = 48;

/** A turn's messages are stored and ended in one step each, which must not hold up other sessions. */
const LARGEST_BATCH = 1000;

const sizeOf = ({ size = 0 }: Waiting): number => size;

function takeWhile<M>(items: readonly M[], test: (item: M) => boolean): M[] {
  const end = items.findIndex((item) => !test(item));
  return end === -1 ? [...items] : items.slice(0, end);
}

function withinBudget<M extends Waiting>(messages: readonly M[], budget: number): M[] {
  let left = budget;
  return takeWhile(messages.slice(0, LARGEST_BATCH), (message) => {
    left -= sizeOf(message);
    return left >= 0;
  });
}

/** The largest size at which the messages, each cut to it, fit the budget. Undefined if they fit whole. */
function largestClip(messages: readonly Waiting[], budget: number): number | undefined {
  let left = budget;
  for (const [index, size] of messages
    .map(sizeOf)
    .sort((a, b) => a - b)
    .entries()) {
    const share = Math.floor(left / (messages.length - index));
    if (size > share) return share;
    left -= size;
  }
  return undefined;
}

function interruptBatch<M extends Waiting>(waiting: readonly M[], budget: number): Batch<M> | undefined {
  // Without the right to stop other people's turns, a sender has no right to pass them in line either.
  const ownLine = takeWhile(waiting, ({ authority }) => authority === waiting[0]?.authority).length;
  const at = waiting.findLastIndex((message, index) => interrupts(message) && (message.privileged || index < ownLine));
  const newest = waiting[at];
  if (!newest) return undefined;
  const ahead = waiting.slice(0, at);
  const own = [...ahead.filter((message) => mayShareTurn(message, newest)), newest];
  const messages = withinBudget(
    takeWhile(own, (message) => !standsAlone(message)),
    budget,
  );
  return { messages: messages.length > 0 ? messages : own.slice(0, 1), overflow: 0 };
}

/**
 * Decides what a session with no running turn does next.
 * `budget` is the most that one turn may take in; what does not fit waits for the next turn.
 */
export function decideDrain<M extends Waiting>(
  waiting: readonly M[],
  settings: Omit<QueueSettings, "mode">,
  nowMs: number,
  budget = Infinity,
): DrainDecision<M> {
  const [oldest] = waiting;
  if (!oldest) return { kind: "idle" };
  const interrupting = interruptBatch(waiting, budget);
  if (interrupting) return { kind: "run", ...interrupting };

  // Only neighbours merge, so the transcript keeps the order of arrival.
  const mergeable = takeWhile(
    waiting.slice(0, LARGEST_BATCH),
    (message) => !standsAlone(message) && mayShareTurn(message, oldest),
  );
  const excess = settings.drop === "summarize" ? Math.max(0, waiting.length - settings.cap) : 0;
  const overflow = mergeable.slice(0, Math.min(excess, Math.max(1, Math.floor(budget / SMALLEST_CLIP))));
  const clipTo = largestClip(overflow, budget);
  if (clipTo !== undefined) return { kind: "run", messages: overflow, overflow: overflow.length, clipTo };

  const collected = takeWhile(mergeable.slice(overflow.length), ({ mode }) => mode === "collect");
  const whole = withinBudget([...overflow, ...collected], budget);
  const messages = whole.length > 0 ? whole : [oldest];
  const newest = waiting.at(-1) as M;
  // Waiting for quiet is of use only while a further message could still join this batch.
  const open = messages.at(-1) === newest && collected.length > 0;
  if (open && oldest.queuedAtMs !== undefined) {
    const quietAtMs = (newest.queuedAtMs ?? oldest.queuedAtMs) + settings.debounceMs;
    const untilMs = Math.min(quietAtMs, oldest.queuedAtMs + settings.maxWaitMs);
    if (nowMs < untilMs) return { kind: "wait", untilMs };
  }
  return { kind: "run", messages, overflow: overflow.length };
}
