// The transcript entries that the gateway writes.
import type { EntryMeta, NewEntry, UserMessage } from "@laneway/transcript-store";
import { assistantText, GATEWAY_AUTHOR } from "../models/messages.ts";
import type { Item } from "./inbound.ts";

export function userMessage({ payload: { text, images = [] }, acceptedAt }: Item): UserMessage {
  return {
    role: "user",
    content: [...(text ? [{ type: "text" as const, text }] : []), ...images],
    timestamp: acceptedAt,
  };
}

export function userEntry(item: Item, batch?: EntryMeta["batch"]): NewEntry {
  return {
    type: "message",
    message: userMessage(item),
    laneway: { runId: item.runId, sender: item.payload.sender, batch },
  };
}

/** Keeps the text of a message that never enters the context. */
export function recordEntry(
  kind: "command" | "cancelled" | "dropped" | "failed",
  item: Item,
  reason?: string,
): NewEntry {
  const { text, images, sender } = item.payload;
  return {
    type: "custom",
    customType: `laneway.${kind}`,
    data: { text, images, reason },
    laneway: { runId: item.runId, sender },
  };
}

/** Something that the gateway says to people. The model never sees it. */
export function noticeEntry(text: string, nowMs: number, runId?: string): NewEntry {
  return {
    type: "message",
    message: assistantText(GATEWAY_AUTHOR, text, nowMs),
    laneway: { runId, audience: "history" },
  };
}
