import { LIMITS, type Message } from "@laneway/protocol";
import type { SessionRow } from "@laneway/transcript-store";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { isShown, messageView, showsThinking } from "./message.ts";

export interface PageRequest {
  limit?: number;
  cursor?: number;
  sessionId?: string;
  maxChars?: number;
}

export interface Page {
  messages: Message[];
  hasMore: boolean;
  nextCursor?: string;
}

export interface History {
  page: Page;
  row?: SessionRow;
  /** Where the transcript ended when it was read. Absent for an unknown key. */
  end?: { sessionId: string; seq: number };
}

export async function readPage(
  { store }: Runtime,
  key: string,
  { limit = 200, cursor, sessionId, maxChars }: PageRequest,
): Promise<History> {
  const row = await store.row(key);
  const found = await store.history(key, {
    sessionId,
    limit,
    before: cursor,
    maxBytes: LIMITS.pageBytes,
    where: isShown,
  });
  if (!found && sessionId !== undefined) throw invalidRequest(`session not found: ${key} (${sessionId})`, "NOT_FOUND");
  if (!found) return { page: { messages: [], hasMore: false } };
  const { entries, hasMore } = found;
  const messages = entries.map((entry) => messageView(entry, { maxChars, showsThinking: showsThinking(row) }));
  const nextCursor = hasMore ? String(entries[0]?.seq) : undefined;
  return { page: { messages, hasMore, nextCursor }, row, end: { sessionId: found.sessionId, seq: found.lastSeq } };
}
