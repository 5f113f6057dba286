import { clipText, readReply } from "@laneway/compaction";
import type { Block, Message } from "@laneway/protocol";
import { type NumberedEntry, type SessionRow, textOf, typedText } from "@laneway/transcript-store";
import { isGatewayMessage } from "../models/messages.ts";
import { shownText } from "./reply.ts";

export interface ViewOptions {
  maxChars?: number;
  showsThinking?: boolean;
}

export function showsThinking(row: SessionRow | undefined): boolean {
  return row?.reasoningLevel === "on" || row?.reasoningLevel === "stream";
}

/** Whether history has the entry. Silent replies and notes to the model are left out. */
export function isShown(entry: NumberedEntry): boolean {
  const audience = entry.laneway?.audience;
  if (audience) return audience === "history";
  if (entry.type === "compaction") return true;
  const { message } = entry;
  if (message.role === "custom") return message.display;
  if (message.role !== "assistant" || entry.laneway || readReply(textOf(message)).kind !== "silent") return true;
  return Array.isArray(message.content) && message.content.some(({ type }) => type === "toolCall");
}

function cut(text: string, maxChars: number): string {
  return text.length > maxChars ? `${clipText(text, maxChars)}\n...(truncated)...` : text;
}

function blocksOf(
  entry: NumberedEntry & { type: "message" },
  { maxChars = Infinity, showsThinking }: ViewOptions,
): Block[] {
  const { message } = entry;
  const stored =
    "content" in message && Array.isArray(message.content)
      ? message.content
      : [{ type: "text" as const, text: textOf(message) }];
  const fromModel = message.role === "assistant" && !isGatewayMessage(message);
  return stored.flatMap((block, index): Block[] => {
    switch (block.type) {
      case "text": {
        const text = fromModel
          ? shownText(block.text)
          : message.role === "user" && index === 0
            ? typedText(entry, block.text)
            : block.text;
        return text || !fromModel ? [{ type: "text", text: cut(text, maxChars) }] : [];
      }
      case "thinking":
        return showsThinking && block.thinking ? [{ type: "thinking", thinking: cut(block.thinking, maxChars) }] : [];
      case "image":
        return [
          {
            type: "image",
            mimeType: block.mimeType,
            fileName: block.fileName,
            bytes: Buffer.byteLength(block.data ?? "", "base64"),
            omitted: true,
          },
        ];
      case "toolCall":
        return [{ type: "toolCall", id: block.id, name: block.name, arguments: block.arguments }];
      default:
        return [];
    }
  });
}

/** An entry as clients see it. */
export function messageView(entry: NumberedEntry, options: ViewOptions = {}): Message {
  const __openclaw = { id: entry.id, seq: entry.seq };
  if (entry.type === "compaction") {
    const content: Block[] = [{ type: "text", text: "Compaction" }];
    return {
      role: "system",
      content,
      timestamp: Date.parse(entry.timestamp),
      __openclaw: { ...__openclaw, kind: "compaction" },
    };
  }
  const { message, laneway } = entry;
  const common = {
    content: blocksOf(entry, options),
    timestamp: message.timestamp ?? Date.parse(entry.timestamp),
    runId: laneway?.runId,
    __openclaw,
  };
  switch (message.role) {
    case "user":
      return { role: "user", ...common, senderLabel: laneway?.sender?.name ?? laneway?.sender?.id };
    case "assistant": {
      const { api, provider, model, usage, stopReason, errorMessage, responseId } = message;
      return { role: "assistant", ...common, api, provider, model, usage, stopReason, errorMessage, responseId };
    }
    case "toolResult":
      return {
        role: "toolResult",
        ...common,
        toolCallId: message.toolCallId,
        toolName: message.toolName,
        isError: message.isError,
      };
    default:
      return { role: "system", ...common };
  }
}

/** A message's words on one line, for a preview or a title. */
export function excerpt(entry: NumberedEntry, maxChars: number): string {
  const { content, errorMessage = "" } = messageView(entry, { maxChars: maxChars * 8 });
  const words = content.map((block) =>
    block.type === "text" ? block.text : block.type === "toolCall" ? `call ${block.name}` : `[${block.type}]`,
  );
  const text = (words.join(" ") || errorMessage).replace(/[ \t\r\n]+/g, " ").trim();
  return text.length > maxChars ? `${clipText(text, maxChars - 3)}...` : text;
}
