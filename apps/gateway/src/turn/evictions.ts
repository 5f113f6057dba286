import { contextMessages, type Entry, type Message, type NewEntry, textOf } from "@laneway/transcript-store";
import type { Item } from "../pipeline/inbound.ts";
import type { TurnFailure } from "./failure.ts";

function hasImage(message: Message): boolean {
  return "content" in message && Array.isArray(message.content) && message.content.some(({ type }) => type === "image");
}

/** Edits that take a failed turn's messages, or images, out of the context. History keeps them whole. */
export function evictions(context: readonly Entry[], items: readonly Item[], failure: TurnFailure): NewEntry[] {
  const runIds = new Set(items.map(({ runId }) => runId));
  // An earlier image can be at fault too: another model took it, or was never shown it.
  const blamesImages = /image/i.test(failure.message);
  return contextMessages(context).flatMap(({ entry, message }): NewEntry[] => {
    const isOwn = runIds.has(entry.laneway?.runId ?? "");
    const edit = { type: "context_edit", targetId: entry.id } as const;
    if (failure.poison === "messages") return isOwn && message.role === "user" ? [{ ...edit, replacement: null }] : [];
    if (!hasImage(message) || !(isOwn || blamesImages)) return [];
    const text = `${textOf(message)}\n(An image was attached, which the provider refused.)`;
    return [{ ...edit, replacement: { content: [{ type: "text", text }] } }];
  });
}
