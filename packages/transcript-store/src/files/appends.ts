import { randomUUID } from "node:crypto";
import { type Entry, type Header, type NewEntry, TRANSCRIPT_VERSION, takesSeq } from "../transcript/entries.ts";
import { formatEntry } from "../transcript/records.ts";
import type { TranscriptFile } from "../transcript/transcript-file.ts";
import type { Append } from "./file-edits.ts";
import type { Tail } from "./tails.ts";

export interface PlannedAppend {
  edit: Append;
  entries: Entry[];
  from: Tail;
  to: Tail;
}

export function newHeader(sessionKey: string, sessionId: string, cwd: string, nowMs: number): Header {
  return {
    type: "session",
    version: TRANSCRIPT_VERSION,
    id: sessionId,
    timestamp: new Date(nowMs).toISOString(),
    cwd,
    sessionKey,
  };
}

/** The one place where entries get their parents and numbers. The header is written only into an empty file. */
export function planAppend(file: string, from: Tail, header: Header, newEntries: readonly NewEntry[]): PlannedAppend {
  let { leafId, seq } = from;
  let text = from.size === 0 ? `${JSON.stringify(header)}\n` : from.torn ? "\n" : "";
  const entries = newEntries.map((newEntry) => {
    const { id = randomUUID(), timestamp = header.timestamp } = newEntry;
    const entry: Entry = { ...newEntry, id, parentId: leafId, timestamp, seq: takesSeq(newEntry) ? ++seq : undefined };
    leafId = id;
    text += formatEntry(entry);
    return entry;
  });
  const to = { size: from.size + Buffer.byteLength(text), leafId, seq, torn: false };
  return { edit: { kind: "append", file, offset: from.size, text }, entries, from, to };
}

/** pi gives every entry of a version 1 file a new id, so there a compaction names its first kept entry by index too. */
export async function withVersion1Indexes(
  file: TranscriptFile,
  entries: readonly NewEntry[],
): Promise<readonly NewEntry[]> {
  const header = await file.header();
  if (!header || (header.version ?? 1) > 1) return entries;
  const ids = [header.id];
  for await (const { id } of file.entries()) ids.push(id);
  ids.push(...entries.map(({ id = "" }) => id));
  return entries.map((entry) =>
    entry.type === "compaction"
      ? { ...entry, firstKeptEntryIndex: entry.firstKeptEntryId ? ids.indexOf(entry.firstKeptEntryId) : -1 }
      : entry,
  );
}
