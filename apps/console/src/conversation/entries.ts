import type { Message } from "@laneway/protocol";

/** A message, with the results of the tools that it called. */
export interface Entry {
  message: Message;
  results: Message[];
}

/** A result belongs to the nearest call before it, since some providers use a call id again in a later turn. */
export function toEntries(messages: readonly Message[]): Entry[] {
  const entries: Entry[] = [];
  const callers = new Map<string | undefined, Entry>();
  for (const message of messages) {
    const caller = message.role === "toolResult" ? callers.get(message.toolCallId) : undefined;
    if (caller) {
      caller.results.push(message);
      continue;
    }
    const entry = { message, results: [] };
    entries.push(entry);
    for (const block of message.content) if (block.type === "toolCall") callers.set(block.id, entry);
  }
  return entries;
}
