import type { EventPayload } from "@laneway/protocol";
import { type Change, type Committed, type Settlement, textOf } from "@laneway/transcript-store";
import type { SessionUpdate } from "../bus.ts";
import { logEnding } from "../log.ts";
import { isGatewayMessage } from "../models/messages.ts";
import type { Runtime } from "../runtime.ts";
import type { Item } from "./inbound.ts";

type ChatEvent = EventPayload<"chat">;

/** A message's outcome. */
export interface Ending extends Omit<Settlement, "runId"> {
  item: Item;
  /** The reply, or as much of it as was shown. */
  text?: string;
  thinking?: string;
  errorKind?: ChatEvent["errorKind"];
  /** The number of its last event, if it had earlier ones. */
  seq?: number;
}

/** A commit, with what clients are told once it holds. */
export interface SessionChange extends Omit<Change, "settle">, Pick<SessionUpdate, "phase" | "reason" | "runId"> {
  end?: readonly Ending[];
  /** Runs after the commit and before the terminal events. */
  onStored?(): void;
}

const CHAT_STATES = {
  answered: "final",
  silent: "final",
  dropped: "aborted",
  cancelled: "aborted",
  failed: "error",
} as const;

export function chatMessage(text: string, timestamp: number, thinking?: string): ChatEvent["message"] {
  const content = [...(thinking ? [{ type: "thinking" as const, thinking }] : []), { type: "text" as const, text }];
  return { role: "assistant", content, timestamp };
}

export function toStoreChange({ end = [], ...change }: SessionChange): Change {
  return {
    ...change,
    settle: end.map(({ item, state, reason, answeredBy }) => ({ runId: item.runId, state, reason, answeredBy })),
  };
}

export function terminalEvent(
  {
    item,
    state,
    reason,
    answeredBy,
    text,
    thinking,
    errorKind,
    seq = 1,
  }: Omit<Ending, "item"> & { item: Pick<Item, "runId" | "key"> },
  nowMs: number,
): ChatEvent {
  const event: ChatEvent = {
    runId: item.runId,
    sessionKey: item.key,
    seq,
    state: CHAT_STATES[state],
    outcome: state,
    answeredBy,
  };
  if (text) event.message = chatMessage(text, nowMs, thinking);
  if (state === "failed") return { ...event, errorMessage: reason, errorKind: errorKind ?? "unknown" };
  return event.state === "aborted" ? { ...event, stopReason: reason } : event;
}

/** The one place that sends terminal events. A message is settled once, so it gets exactly one. */
export function publish(runtime: Runtime, key: string, change: SessionChange, committed: Committed): void {
  const { bus, clock } = runtime;
  const { phase = change.reason ? undefined : "message", reason, runId, end = [] } = change;
  const nowMs = clock.now();
  bus.publish({ key, row: committed.row, entries: committed.entries, phase, reason, runId });
  for (const [index, entry] of committed.entries.entries()) {
    const isCopy = change.append?.[index]?.timestamp !== undefined;
    if (entry.type === "message" && isGatewayMessage(entry.message) && !entry.laneway?.runId && !isCopy) {
      // No run's event tells of it, so it gets one of its own.
      const message = chatMessage(textOf(entry.message), nowMs);
      bus.emit("chat", { runId: `inject-${entry.id}`, sessionKey: key, seq: 0, state: "final", message });
    }
  }
  change.onStored?.();
  for (const [index, ending] of end.entries()) {
    const receipt = committed.receipts[index];
    bus.emit("chat", terminalEvent(ending, nowMs));
    if (receipt) bus.emit(`ended:${receipt.runId}`, receipt, ending.text);
    logEnding(runtime, ending);
  }
}
