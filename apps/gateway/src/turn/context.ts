import { type Context, type ContextItem, clipToTokens } from "@laneway/compaction";
import { escapeFrames, frameName, renderBatch } from "@laneway/queue-policy";
import {
  type ContextMessage,
  contextMessages,
  type Entry,
  type ImageBlock,
  type Message,
  type ModelMessage,
  textOf,
  type UserMessage,
} from "@laneway/transcript-store";
import { memoized } from "../memoized.ts";

function imagesOf(message: Message): ImageBlock[] {
  return message.role === "user" && typeof message.content !== "string"
    ? message.content.filter((block) => block.type === "image")
    : [];
}

function withText(text: string, parts: readonly ContextMessage[], timestamp: number): UserMessage {
  const images = parts.flatMap(({ message }) => imagesOf(message));
  return { role: "user", content: images.length > 0 ? [{ type: "text", text }, ...images] : text, timestamp };
}

function nameOf({ laneway }: Entry): string | undefined {
  return laneway?.sender?.name ?? laneway?.sender?.id;
}

function heading({ entry, message }: ContextMessage): string {
  const time = new Date(message.timestamp).toISOString().slice(0, 16).replace("T", " ");
  return `[From ${frameName(nameOf(entry) ?? "")}, ${time} UTC]`;
}

/** Every turn renders the whole conversation again, and a stored message never changes. */
const withHeading = memoized(
  (part: ContextMessage) => part.message,
  (part) => withText(`${heading(part)}\n${escapeFrames(textOf(part.message))}`, [part], part.message.timestamp),
);

function renderMessage(part: ContextMessage): ModelMessage | undefined {
  const { entry, message } = part;
  if (message.role === "assistant" || message.role === "toolResult") return message;
  if (message.role === "user") return entry.laneway?.sender ? withHeading(part) : message;
  if (message.role === "bashExecution" && message.excludeFromContext) return undefined;
  return {
    role: "user",
    content: message.role === "custom" ? message.content : textOf(message),
    timestamp: message.timestamp,
  };
}

function renderMerged(parts: readonly ContextMessage[], first: ContextMessage): UserMessage {
  const framed = parts.map(({ entry, message }) => {
    const { overflow, clip } = entry.laneway?.batch ?? {};
    const whole = textOf(message);
    const text = clip === undefined ? whole : clipToTokens(whole, clip);
    return { text, senderName: nameOf(entry), overflow, shortened: text !== whole };
  });
  return withText(`${heading(first)}\n${renderBatch(framed)}`, parts, first.message.timestamp);
}

/**
 * The conversation as the model sees it, with senders, times and queue frames.
 * It depends on the stored entries alone, so each request starts as the one before did.
 */
export function buildContext(entries: readonly Entry[]): Context {
  const parts = contextMessages(entries).filter(
    ({ entry }) => entry.laneway?.audience !== "history" && entry.laneway?.audience !== "none",
  );
  const compaction = parts[0]?.entry.type === "compaction" ? parts[0].entry : undefined;
  const sinceSummary = new Set(compaction ? entries.slice(entries.lastIndexOf(compaction)) : []);
  const items: ContextItem[] = [];
  let keptCount = 0;
  for (let at = compaction ? 1 : 0, next = at; at < parts.length; at = next) {
    const part = parts[next++] as ContextMessage;
    const batchId = part.entry.laneway?.batch?.id;
    while (batchId && parts[next]?.entry.laneway?.batch?.id === batchId) next++;
    const message = batchId ? renderMerged(parts.slice(at, next), part) : renderMessage(part);
    if (!message) continue;
    items.push({ entryId: part.entry.id, message });
    if (compaction && !sinceSummary.has(part.entry)) keptCount = items.length;
  }
  return { summary: compaction?.summary, keptCount, items };
}
