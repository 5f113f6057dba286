// Where the pieces of a key lie. Parsing and canonical spelling both start here, so they cannot disagree.
import type { ChatType, Thread } from "./parts.ts";

export interface Layout {
  /** The segments before the peer id, in lower case, without the chat type. All of them, if there is no chat. */
  names: string[];
  /** Ids are as written, still escaped. */
  chat: { type: ChatType; id: string } | undefined;
  thread: Thread | undefined;
}

const CHAT_TYPES = new Map<string | undefined, ChatType>([
  ["direct", "direct"],
  ["dm", "direct"],
  ["group", "group"],
  ["channel", "channel"],
  ["room", "room"],
]);

/** Keys that we build have one segment per id. OpenClaw leaves colons in ids, so longer tails are read too. */
function chatTypeIndex(names: string[]): number {
  const { length } = names;
  const hasAccount = length >= 4 && CHAT_TYPES.get(names[2]) === "direct";
  if (hasAccount && length === 4) return 2;
  if (length >= 3 && CHAT_TYPES.has(names[1])) return 1;
  if (hasAccount) return 2;
  return length >= 2 && CHAT_TYPES.get(names[0]) === "direct" ? 0 : -1;
}

export function layoutOf(rest: string): Layout {
  const written = rest.split(":");
  const names = written.map((segment) => segment.toLowerCase());

  let thread: Thread | undefined;
  const marker = names.at(-2);
  const threadId = written.at(-1);
  if ((marker === "thread" || marker === "topic") && threadId && names.length > 2 && names[0]) {
    thread = { kind: marker, id: threadId };
    names.length -= 2;
  }

  const index = chatTypeIndex(names);
  const type = CHAT_TYPES.get(names[index]);
  const id = type && written.slice(index + 1, names.length).join(":");
  return type && id ? { names: names.slice(0, index), chat: { type, id }, thread } : { names, chat: undefined, thread };
}

export function threadSuffix(thread: Thread | undefined): string {
  return thread ? `:${thread.kind}:${thread.id}` : "";
}
