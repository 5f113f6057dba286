import type { Entry } from "../transcript/entries.ts";
import { textOf } from "../transcript/messages.ts";
import { typedText } from "../transcript/typed-text.ts";

const SILENT_REPLY = /^\s*NO_REPLY(?![\p{L}\p{N}_])/u;

/** An entry's text as history shows it. Undefined for entries that search leaves out. */
export function searchable(entry: Entry): { role: string; text: string } | undefined {
  const audience = entry.laneway?.audience;
  if (entry.type !== "message" || audience === "context" || audience === "none") return undefined;
  const { role } = entry.message;
  if (role !== "user" && role !== "assistant" && role !== "toolResult") return undefined;
  const text = textOf(entry.message);
  // Laneway's own silent replies say so in their audience.
  if (role === "assistant" && !entry.laneway && SILENT_REPLY.test(text)) return undefined;
  return { role, text: role === "user" ? typedText(entry, text) : text };
}
