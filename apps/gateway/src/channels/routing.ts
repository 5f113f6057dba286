// Where a channel's message belongs, and what its sender may do there.
import { hash } from "node:crypto";
import { parseKey } from "@laneway/session-keys";
import type { RowPatch } from "@laneway/transcript-store";
import type { Config } from "../config/schema.ts";
import type { Settings } from "../config/settings.ts";
import type { Authority, ChannelRoute } from "../pipeline/inbound.ts";
import type { ChannelMessage } from "./channel.ts";

/** `channel` is in lower case. */
export type Arrival = ChannelMessage & { channel: string };

const accountOf = ({ accountId = "default" }: Pick<Arrival, "accountId">): string => accountId.toLowerCase();

export function routeOf({ channel, accountId, chatType, peerId, threadId }: Omit<ChannelRoute, "kind">): ChannelRoute {
  return { kind: "channel", channel, accountId, chatType, peerId, threadId };
}

/** How closely a binding fits, or 0 where it does not. */
function closeness({ channel, accountId = "*", peer }: Config["bindings"][number]["match"], message: Arrival): number {
  const byAccount = accountId !== "*";
  if (channel !== message.channel || (byAccount && accountOf({ accountId }) !== accountOf(message))) return 0;
  if (peer && (peer.id !== message.peerId || (peer.kind === "dm" ? "direct" : peer.kind) !== message.chatType))
    return 0;
  return 1 + (byAccount ? 1 : 0) + (peer ? 2 : 0);
}

export function sessionKeyOf(settings: Settings, message: Arrival): string {
  let best = { agentId: settings.defaultAgentId, closeness: 0 };
  for (const { agentId, match } of settings.config.bindings) {
    const fit = closeness(match, message);
    if (fit > best.closeness) best = { agentId: agentId.toLowerCase(), closeness: fit };
  }
  const { threadId, threadKind = "thread" } = message;
  const thread = threadId === undefined ? undefined : { kind: threadKind, id: threadId };
  return settings.router({ ...message, agentId: best.agentId, thread });
}

/** Equal for a message that is given again, and of one length whatever the ids. */
export function runIdOf(message: Arrival): string {
  const { channel, chatType, peerId, threadId, messageId } = message;
  const identity = JSON.stringify([channel, accountOf(message), chatType, peerId, threadId, messageId]);
  return `msg-${hash("sha256", identity).slice(0, 32)}`;
}

export function senderIdOf({ chatType, peerId, senderId }: Arrival): string | undefined {
  return senderId ?? (chatType === "direct" ? peerId : undefined);
}

/** Not so where all direct chats share a session, or where equal ids on other channels do. */
function isSendersAlone(key: string, message: Arrival): boolean {
  const parts = parseKey(key);
  if (parts.kind !== "direct" || senderIdOf(message) !== message.peerId) return false;
  return parts.channel !== undefined || parts.linked === true;
}

export function authorityOf(owners: readonly string[], key: string, message: Arrival): Authority {
  const senderId = senderIdOf(message);
  if (senderId !== undefined && owners.includes(`${message.channel}:${senderId}`)) return "owner";
  return isSendersAlone(key, message) ? "member" : "guest";
}

/** The main session is the operator's too, so no visitor renames it. */
export function aboutSession(key: string, message: Arrival): RowPatch | undefined {
  if (!("peerId" in parseKey(key))) return undefined;
  const { channel, accountId, chatType, peerId, threadId, chatName, senderName } = message;
  const displayName = chatType === "direct" ? senderName : chatName;
  return {
    chatType,
    provider: channel,
    origin: { provider: channel, accountId, chatType, from: `${channel}:${peerId}`, peerId, threadId },
    ...(displayName && { displayName }),
    ...(chatType !== "direct" && chatName && { subject: chatName }),
  };
}
