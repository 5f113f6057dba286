import { buildKey } from "./build.ts";
import { checkedMainKey } from "./canonical.ts";
import { type IdentityLinks, indexIdentityLinks } from "./identity-links.ts";
import type { ChatType, Conversation, Thread } from "./parts.ts";

export const DM_SCOPES = ["main", "per-peer", "per-channel-peer", "per-account-channel-peer"] as const;
export type DmScope = (typeof DM_SCOPES)[number];

export interface RouterOptions {
  dmScope?: DmScope;
  mainKey?: string;
  identityLinks?: IdentityLinks;
}

/** Where a message came from. `peerId` is the person of a direct chat, else the group, channel or room. */
export interface MessageSource {
  agentId: string;
  channel: string;
  accountId?: string;
  chatType: ChatType;
  peerId: string;
  thread?: Thread;
}

export type Router = (source: MessageSource) => string;

export function createRouter({
  dmScope = "per-channel-peer",
  mainKey,
  identityLinks = {},
}: RouterOptions = {}): Router {
  if (!DM_SCOPES.includes(dmScope)) throw new Error(`Unknown dmScope "${dmScope}"; use one of ${DM_SCOPES.join(", ")}`);
  const main = checkedMainKey(mainKey);
  const linkedName = indexIdentityLinks(identityLinks);

  function conversationOf({ channel, accountId, chatType, peerId }: MessageSource): Conversation {
    if (chatType !== "direct") return { kind: chatType, channel, peerId };
    if (dmScope === "main") return { kind: "main", name: main };
    const name = linkedName(channel, peerId);
    return {
      kind: "direct",
      channel: dmScope === "per-peer" ? undefined : channel,
      accountId: dmScope === "per-account-channel-peer" ? accountId || "default" : undefined,
      peerId: name ?? peerId,
      linked: name === undefined ? undefined : true,
    };
  }

  return (source) => buildKey({ agentId: source.agentId, thread: source.thread, ...conversationOf(source) });
}
