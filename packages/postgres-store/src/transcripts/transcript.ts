import { type Entry, type NumberedEntry, takesSeq } from "@laneway/transcript-store";
import {
  type ByteSource,
  messageTerms,
  scopeTerms,
  searchable,
  type Tail,
  TranscriptFile,
} from "@laneway/transcript-store/backend";
import type { Database } from "../database.ts";

/** A stored transcript as it was at one moment. It only ever grows, so that much of it can always be read. */
export interface Transcript {
  id: string;
  tail: Tail;
  /** Its own lines say which key it belongs to. */
  owned: boolean;
}

/** A row of `laneway.entries`. */
export interface IndexedEntry {
  start: number;
  stop: number;
  seq: number;
  at: number;
  terms?: string;
}

function readBytes(db: Database, id: string, start: number, stop: number): Promise<Buffer> {
  return db.value("SELECT laneway.bytes($1, $2, $3)", [id, start, stop]);
}

/** The reader that files use, so branches, old formats and damaged lines mean the same on both. */
export function openTranscript(db: Database, id: string, size: number): TranscriptFile {
  const source: ByteSource = {
    async read(buffer, offset, length, position) {
      return { bytesRead: (await readBytes(db, id, position, position + length)).copy(buffer, offset) };
    },
    async close() {},
  };
  return new TranscriptFile(source, size);
}

export function indexEntry(key: string, entry: NumberedEntry, start: number, stop: number): IndexedEntry {
  const words = messageTerms(searchable(entry)?.text ?? "");
  const terms = words.length > 0 ? `${scopeTerms(key)} ${[...new Set(words)].join(" ")}` : undefined;
  return { start, stop, seq: entry.seq, at: Date.parse(entry.timestamp) || 0, terms };
}

/** `entries` are the last lines of `text`, which ends at the offset `end`. */
export function indexAppended(key: string, entries: readonly Entry[], text: string, end: number): IndexedEntry[] {
  const lines = text.split("\n").slice(0, -1);
  const indexed: IndexedEntry[] = [];
  let stop = end;
  for (const entry of entries.toReversed()) {
    const start = stop - Buffer.byteLength(lines.pop() ?? "") - 1;
    if (takesSeq(entry)) indexed.push(indexEntry(key, entry as NumberedEntry, start, stop));
    stop = start;
  }
  return indexed;
}
