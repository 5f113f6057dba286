import type { ChatType } from "@laneway/session-keys";
import type { ImageBlock, InboxItem, RowPatch } from "@laneway/transcript-store";

/** An owner may do anything. A member may also stop, reset and compact the session. A guest may talk. */
export type Authority = "owner" | "member" | "guest";

/** Settings for one turn. Messages merge only where theirs are equal. */
export interface TurnOptions {
  model?: string;
  thinking?: string;
  timeoutMs?: number;
  extraSystemPrompt?: string;
}

/** Where a reply goes, with every id exactly as its channel gave it. */
export interface ChannelRoute {
  kind: "channel";
  channel: string;
  accountId?: string;
  chatType: ChatType;
  peerId: string;
  threadId?: string;
}

/** A subagent's outcome goes to the session that started it, and that session's reply to `onward`. */
export interface SessionRoute {
  kind: "session";
  key: string;
  authority: Authority;
  onward?: Route;
  hops: number;
}

export type Route = ChannelRoute | SessionRoute;

/** A message as the inbox stores it, whatever its source. */
export interface Inbound {
  text: string;
  images?: ImageBlock[];
  /** `subagent` is a child's task, `report` a child's outcome, and `session` a question from another session. */
  source: "person" | "hook" | "cron" | "subagent" | "report" | "session";
  /** `webchat` for the gateway's own clients. */
  channel: string;
  sender: { id: string; name?: string };
  authority: Authority;
  /** Without one, the reply reaches only the gateway's clients. */
  replyTo?: Route;
  /** The channel's own id of the message. */
  messageId?: string;
  /** What the source knows of the session. Stored in its row when the turn begins. */
  about?: RowPatch;
  /** How many tasks between sessions have led to it. */
  hops?: number;
  queueMode?: string;
  options?: TurnOptions;
  /** Set when the text is a chat command. */
  command?: { name: string; argument: string };
  /** The session is reset when its turn begins, as for `/new <text>`. */
  startsAfresh?: boolean;
  /** The sender may not read the thread's parent, so the thread must not begin with a copy of it. */
  noFork?: boolean;
}

export type Item = InboxItem<Inbound>;

/** All commands but `/compact`, which needs the model and a context that stands still. */
export function skipsQueue({ command }: Inbound): boolean {
  return command !== undefined && command.name !== "compact";
}
