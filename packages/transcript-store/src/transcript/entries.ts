import type { Message, UserMessage } from "./messages.ts";

export const TRANSCRIPT_VERSION = 3;

export interface Header {
  type: "session";
  /** Absent in version 1. */
  version?: number;
  id: string;
  timestamp: string;
  cwd: string;
  sessionKey?: string;
}

/** What Laneway records about an entry, beside the fields that pi and OpenClaw read. */
export interface EntryMeta {
  /** The accepted message that this entry stores or answers. */
  runId?: string;
  sender?: { id: string; name?: string };
  /** Set on messages that were answered together. `overflow` ones were past the cap, and are shown cut at `clip`. */
  batch?: { id: string; overflow?: boolean; clip?: number };
  /** `history`: shown to people and never to the model. `context`: the reverse. `none`: kept for the record. */
  audience?: "history" | "context" | "none";
}

interface EntryBase {
  id: string;
  /** Undefined where the file's format has no parents, so the entry follows the line before it. */
  parentId?: string | null;
  timestamp: string;
  /** The position among the file's messages and compactions, from 1. */
  seq?: number;
  laneway?: EntryMeta;
}

export interface MessageBody {
  type: "message";
  message: Message;
}

export interface CompactionBody {
  type: "compaction";
  summary: string;
  firstKeptEntryId?: string;
  /** Version 1's way to name the first kept entry: its line among the records, the header being 0. */
  firstKeptEntryIndex?: number;
  tokensBefore: number;
  details?: { reason?: string; tokensAfter?: number };
}

/** A file may hold other types too. They are kept, and come back from reads with their own `type`. */
export type EntryBody =
  | MessageBody
  | CompactionBody
  | { type: "custom_message"; customType: string; content: UserMessage["content"]; display: boolean; details?: unknown }
  | { type: "custom"; customType: string; data?: unknown }
  | { type: "branch_summary"; summary: string; fromId: string }
  | { type: "context_edit"; targetId: string; replacement: { content: UserMessage["content"] } | null };

export type Entry = EntryBase & EntryBody;
export type CompactionEntry = EntryBase & CompactionBody;
/** The entries that history shows, and that `seq` counts. */
export type NumberedEntry = EntryBase & (MessageBody | CompactionBody) & { seq: number };
/** The store assigns the parent and `seq`, and whatever else is left out. */
export type NewEntry = EntryBody & Partial<Pick<EntryBase, "id" | "timestamp" | "laneway">>;

export function takesSeq<E extends EntryBody>(entry: E): entry is E & (MessageBody | CompactionBody) {
  return entry.type === "message" || entry.type === "compaction";
}
