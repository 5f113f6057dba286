import { agentIdOf, restOf } from "./agent-id.ts";
import { escapeId, escapeName, LINK_MARK, unescapeWith } from "./escape.ts";
import { type Layout, layoutOf, threadSuffix } from "./grammar.ts";
import { type Conversation, DEFAULT_MAIN_KEY, type KeyParts } from "./parts.ts";

function chatOf(names: string[], { type, id }: NonNullable<Layout["chat"]>): Conversation {
  const [channel, accountId] = names.map((name) => unescapeWith(escapeName, name));
  if (type !== "direct") return { kind: type, channel: channel ?? "", peerId: unescapeWith(escapeId, id) };
  return {
    kind: type,
    ...(channel !== undefined && { channel }),
    ...(accountId !== undefined && { accountId }),
    ...(id.startsWith(LINK_MARK)
      ? { peerId: unescapeWith(escapeName, id.slice(LINK_MARK.length).toLowerCase()), linked: true }
      : { peerId: unescapeWith(escapeId, id) }),
  };
}

function conversationOf({ names, chat }: Layout, mainKey: string): Conversation {
  if (chat) return chatOf(names, chat);
  const [kind, ...tail] = names;
  const id = tail.join(":");
  if (id && (kind === "hook" || kind === "subagent")) return { kind, id };
  if (id && kind === "cron") {
    const [jobId, marker, runId] = tail;
    return tail.length === 3 && jobId && marker === "run" && runId ? { kind, jobId, runId } : { kind, jobId: id };
  }
  const name = names.join(":");
  return { kind: name === mainKey.toLowerCase() ? "main" : "named", name };
}

/** Takes a full key apart. A key of no known shape is `named`. */
export function parseKey(key: string, { mainKey = DEFAULT_MAIN_KEY }: { mainKey?: string } = {}): KeyParts {
  const agentId = agentIdOf(key);
  const layout = layoutOf(restOf(key));
  const parts: KeyParts = { agentId, ...conversationOf(layout, mainKey) };
  if (layout.thread) parts.thread = { kind: layout.thread.kind, id: unescapeWith(escapeId, layout.thread.id) };
  return parts;
}

/** The key of the conversation that a thread or topic belongs to. */
export function parentKey(key: string): string | undefined {
  const { thread } = layoutOf(restOf(key));
  return thread && key.slice(0, -threadSuffix(thread).length);
}

/** Whether a schedule, a webhook or another agent started the session, and not a person. */
export function isMachineKey(key: string): boolean {
  const { kind } = parseKey(key);
  return kind === "cron" || kind === "hook" || kind === "subagent";
}
