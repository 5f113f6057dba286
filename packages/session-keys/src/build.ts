import { AGENT_PREFIX, checkedAgentId } from "./agent-id.ts";
import { assertKeyText, checkedMainKey } from "./canonical.ts";
import { InvalidSessionKeyError } from "./errors.ts";
import { escapeId, escapeName, LINK_MARK } from "./escape.ts";
import { threadSuffix } from "./grammar.ts";
import { parseKey } from "./parse.ts";
import type { Conversation, KeyParts } from "./parts.ts";

function required(field: string, value: string | undefined): string {
  if (!value) throw new InvalidSessionKeyError(`${field} is empty`);
  return value;
}

function restFor(parts: Conversation): string {
  switch (parts.kind) {
    case "direct": {
      const peerId = required("peerId", parts.peerId);
      const chat = `direct:${parts.linked ? LINK_MARK + escapeName(peerId) : escapeId(peerId)}`;
      if (parts.channel === undefined && parts.accountId === undefined) return chat;
      const account = parts.accountId === undefined ? "" : `${escapeName(required("accountId", parts.accountId))}:`;
      return `${escapeName(required("channel", parts.channel))}:${account}${chat}`;
    }
    case "group":
    case "channel":
    case "room":
      return `${escapeName(required("channel", parts.channel))}:${parts.kind}:${escapeId(required("peerId", parts.peerId))}`;
    case "cron":
      return `cron:${required("jobId", parts.jobId)}${parts.runId ? `:run:${parts.runId}` : ""}`.toLowerCase();
    case "hook":
    case "subagent":
      return `${parts.kind}:${required("id", parts.id).toLowerCase()}`;
    case "main":
      return checkedMainKey(parts.name);
    case "named":
      return required("name", parts.name).toLowerCase();
    default:
      throw new InvalidSessionKeyError(`unknown kind ${JSON.stringify((parts as Conversation).kind)}`);
  }
}

/** Names and machine ids are not escaped (`hook:gmail:7`), so one could spell some other session's key. */
function assertReadsBack(key: string, parts: KeyParts): void {
  const read = parseKey(key, { mainKey: parts.kind === "main" ? parts.name : "" });
  const sameJob = read.kind !== "cron" || parts.kind !== "cron" || read.jobId === parts.jobId.toLowerCase();
  if (read.kind !== parts.kind || !sameJob || read.thread?.id !== parts.thread?.id || key !== key.trimEnd()) {
    throw new InvalidSessionKeyError(`${key} would be read as another session's key; choose another name or id`);
  }
}

/** The inverse of `parseKey`. The result is canonical. */
export function buildKey(parts: KeyParts): string {
  const thread = parts.thread && { kind: parts.thread.kind, id: escapeId(required("the thread id", parts.thread.id)) };
  const key = `${AGENT_PREFIX}${checkedAgentId(parts.agentId)}:${restFor(parts)}${threadSuffix(thread)}`;
  assertKeyText(key);
  if (!("peerId" in parts)) assertReadsBack(key, parts);
  return key;
}
