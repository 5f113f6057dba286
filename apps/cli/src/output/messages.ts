import type { Block, Message } from "@laneway/protocol";
import { formatBytes, formatTime } from "./format.ts";
import { fitIndented, paint } from "./print.ts";
import { indent, oneLine, printable, toJson } from "./text.ts";
import { truncate } from "./width.ts";

const TOOL_TEXT_COLUMNS = 200;

/** A message's words, without reasoning, images or tool calls. */
export function textOf(message: { content: Block[] } | undefined): string {
  return (message?.content ?? []).flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

export function speakerOf({ role, senderLabel, toolName }: Message): string {
  const name = role === "toolResult" ? toolName : senderLabel;
  return oneLine(`${role === "toolResult" ? "tool" : role}${name ? ` (${name})` : ""}`);
}

/** What went wrong with a message, if anything did. */
export function mishapOf({ stopReason, errorMessage, isError }: Message): string | undefined {
  if (stopReason === "aborted") return "stopped";
  if (stopReason === "error" || isError) return oneLine(errorMessage ? `failed: ${errorMessage}` : "failed");
  return undefined;
}

export function describeImage({ mimeType, bytes }: Extract<Block, { type: "image" }>): string {
  return oneLine(`[image: ${mimeType}, ${formatBytes(bytes)}]`);
}

function aside(text: string): string {
  return paint("dim", truncate(oneLine(text), TOOL_TEXT_COLUMNS));
}

function renderBlock(block: Block, role: Message["role"]): string {
  switch (block.type) {
    case "text":
      return role === "toolResult" ? aside(block.text) : fitIndented(printable(block.text));
    case "thinking":
      return paint("dim", fitIndented(printable(block.thinking)));
    case "image":
      return aside(describeImage(block));
    case "toolCall":
      return aside(`[calls ${block.name} ${toJson(block.arguments)}]`);
  }
}

/** A message for the terminal. Its text is indented, so that none can pass for another message's heading. */
export function renderMessage(message: Message): string {
  const speaker = paint(message.role === "user" ? "cyan" : "green", speakerOf(message));
  const mishap = mishapOf(message);
  const parts = message.content.map((block) => renderBlock(block, message.role));
  if (mishap) parts.push(paint("yellow", `[${mishap}]`));
  return `${speaker}  ${paint("dim", formatTime(message.timestamp))}\n${indent(parts.join("\n"))}\n`;
}
