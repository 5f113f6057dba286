import { setImmediate } from "node:timers/promises";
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

const TERMS_AT_ONCE = 20_000;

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

export function storedBytes(db: Pick<Database, "query">, id: string): ByteSource {
  return {
    async read(buffer, offset, length, position) {
      const sql = "SELECT laneway.bytes($1, $2, $3) AS bytes";
      const [found] = await db.query<{ bytes: Buffer }>(sql, [id, position, position + length]);
      return { bytesRead: found?.bytes.copy(buffer, offset) ?? 0 };
    },
    async close() {},
  };
}

/** The reader that files use, so branches, old formats and damaged lines mean the same on both. */
export function openTranscript(db: Database, id: string, size: number): TranscriptFile {
  return new TranscriptFile(storedBytes(db, id), size);
}

/** Parted by spaces. Unspaced scripts give two for each character, so it leaves the event loop free in between. */
async function distinctTerms(text: string): Promise<string> {
  const terms = new Set<string>();
  let count = 0;
  for (const term of messageTerms(text)) {
    terms.add(term);
    if (++count % TERMS_AT_ONCE === 0) await setImmediate();
  }
  return [...terms].join(" ");
}

export async function indexEntry(
  key: string,
  entry: NumberedEntry,
  start: number,
  stop: number,
): Promise<IndexedEntry> {
  const words = await distinctTerms(searchable(entry)?.text ?? "");
  const terms = words ? `${scopeTerms(key)} ${words}` : undefined;
  return { start, stop, seq: entry.seq, at: Date.parse(entry.timestamp) || 0, terms };
}

/** `entries` are the last lines of `text`, which ends at the offset `end`. */
export async function indexAppended(
  key: string,
  entries: readonly Entry[],
  text: string,
  end: number,
): Promise<IndexedEntry[]> {
  const lines = text.split("\n").slice(0, -1);
  const indexed: IndexedEntry[] = [];
  let stop = end;
  for (const entry of entries.toReversed()) {
    const start = stop - Buffer.byteLength(lines.pop() ?? "") - 1;
    if (takesSeq(entry)) indexed.push(await indexEntry(key, entry as NumberedEntry, start, stop));
    stop = start;
  }
  return indexed;
}
