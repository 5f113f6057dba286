export type ChatType = "direct" | "group" | "channel" | "room";

export interface Thread {
  kind: "thread" | "topic";
  id: string;
}

export type Conversation =
  | { kind: "main" | "named"; name: string }
  /** With `linked`, `peerId` is the name of an identity link and not an id from a channel. */
  | { kind: "direct"; channel?: string; accountId?: string; peerId: string; linked?: true }
  | { kind: "group" | "channel" | "room"; channel: string; peerId: string }
  | { kind: "cron"; jobId: string; runId?: string }
  | { kind: "hook" | "subagent"; id: string };

export type KeyParts = Conversation & { agentId: string; thread?: Thread };

export const DEFAULT_MAIN_KEY = "main";
