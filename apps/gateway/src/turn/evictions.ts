import { type Entry, type NewEntry, textOf } from "@laneway/transcript-store";
import type { Item } from "../pipeline/inbound.ts";

/** Edits that take a failed turn's messages, or their images, out of the context. History keeps them whole. */
export function evictions(context: readonly Entry[], items: readonly Item[], what: "messages" | "images"): NewEntry[] {
  const runIds = new Set(
    items.filter(({ payload }) => what === "messages" || payload.images).map(({ runId }) => runId),
  );
  return context.flatMap((entry): NewEntry[] => {
    if (entry.type !== "message" || entry.message.role !== "user" || !runIds.has(entry.laneway?.runId ?? "")) return [];
    const content = `${textOf(entry.message)}\n(An image was attached, which the provider refused.)`;
    return [{ type: "context_edit", targetId: entry.id, replacement: what === "images" ? { content } : null }];
  });
}
