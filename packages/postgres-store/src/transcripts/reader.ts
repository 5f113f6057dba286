import type { Entry, HistoryPage, HistoryQuery } from "@laneway/transcript-store";
import { type Landmark, type LoadedContext, loadContext, readHistory } from "@laneway/transcript-store/backend";
import { LRUCache } from "lru-cache";
import type { Database } from "../database.ts";
import { openTranscript, type Transcript } from "./transcript.ts";

const CACHE_BYTES = 64 * 1024 * 1024;

type KnownContext = LoadedContext & { size: number };

function extended(known: KnownContext, entries: readonly Entry[], size: number): KnownContext | undefined {
  if (entries.some(({ type }) => type === "compaction")) return undefined;
  return { entries: known.entries.concat(entries), bytes: known.bytes + size - known.size, size };
}

/** Reads contexts and history. A context is remembered with its transcript's size, so any node can tell it is current. */
export class TranscriptReader {
  readonly #db: Database;
  readonly #contexts = new LRUCache<string, KnownContext>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => Math.min(1024 + bytes, CACHE_BYTES / 2),
  });

  constructor(db: Database) {
    this.#db = db;
  }

  async context({ id, tail: { size } }: Transcript): Promise<readonly Entry[]> {
    const known = this.#contexts.get(id);
    if (known?.size === size) return known.entries;
    const context = await loadContext(openTranscript(this.#db, id, size));
    if (size > (this.#contexts.peek(id)?.size ?? -1)) this.#contexts.set(id, { ...context, size });
    return context.entries;
  }

  /** Records a commit that took the transcript from `fromSize` to `to`, so that the next turn reads nothing. */
  appended(fromSize: number, to: Transcript, entries: readonly Entry[]): void {
    const known = fromSize === 0 ? { entries: [], bytes: 0, size: 0 } : this.#contexts.peek(to.id);
    if (known?.size === fromSize) this.#contexts.set(to.id, extended(known, entries, to.tail.size));
  }

  async history({ id, tail }: Transcript, query: HistoryQuery): Promise<HistoryPage & { lastSeq: number }> {
    const file = openTranscript(this.#db, id, tail.size);
    const page = await readHistory(
      file,
      { offset: tail.size, seq: tail.seq },
      await this.#marks(id, tail.seq, query),
      query,
    );
    return { ...page, lastSeq: tail.seq };
  }

  /** Places near the page, so that reading it does not start from the transcript's end. */
  async #marks(
    id: string,
    lastSeq: number,
    { oldestFirst, after = 0, before, limit }: HistoryQuery,
  ): Promise<Landmark[]> {
    const ahead = Array.from({ length: 16 }, (_, step) => after + (Math.min(limit, 1000) + 1) * 3 ** step);
    const wanted = (oldestFirst ? ahead : [before ?? Infinity]).filter((seq) => seq < lastSeq);
    if (wanted.length === 0) return [];
    return this.#db.query<Landmark>(
      `SELECT stop AS offset, seq, true AS "onBranch" FROM unnest($2::bigint[]) AS wanted (least), LATERAL (
         SELECT stop, seq FROM laneway.entries WHERE transcript = $1 AND seq >= wanted.least AND seq <= $3
         ORDER BY seq LIMIT 1) AS found`,
      [id, wanted, lastSeq],
    );
  }
}
