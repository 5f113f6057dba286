import type { Block, Message } from "@laneway/protocol";
import { formatTime } from "./format.ts";
import { describeImage, mishapOf, speakerOf } from "./messages.ts";
import { indent, oneLine, printable, toJson } from "./text.ts";

function literal(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>&#!|~]/g, "\\$&");
}

/** A quote keeps the text's own formatting and ends it, open code fence included, where the message ends. */
function quoted(text: string): string {
  return indent(printable(text), "> ");
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${printable(text)}\n${fence}`;
}

function renderBlock(block: Block, role: Message["role"]): string {
  switch (block.type) {
    case "text":
      return role === "toolResult" ? fenced(block.text) : quoted(block.text);
    case "thinking":
      return `Reasoning:\n\n${quoted(block.thinking)}`;
    case "image":
      return literal(describeImage(block));
    case "toolCall":
      return `Calls ${literal(block.name)}:\n\n${fenced(toJson(block.arguments, 2))}`;
  }
}

export function markdownTitle(key: string, sessionId: string): string {
  return `# ${literal(key)}\n\nSession id: ${literal(sessionId)}\n`;
}

export function markdownMessage(message: Message): string {
  const mishap = mishapOf(message);
  const parts = message.content.map((block) => renderBlock(block, message.role));
  if (mishap) parts.push(`*${literal(mishap)}*`);
  return `## ${literal(speakerOf(message))}, ${formatTime(message.timestamp)}\n\n${parts.join("\n\n")}\n`;
}
