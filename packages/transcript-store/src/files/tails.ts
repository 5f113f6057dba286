import { LRUCache } from "lru-cache";
import { type LoadedContext, loadContext } from "../transcript/context.ts";
import type { Entry } from "../transcript/entries.ts";
import { type HistoryPage, type HistoryQuery, type Landmark, readHistory } from "../transcript/history.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { requireKnownVersion } from "../transcript/version.ts";
import { type FileStamp, sameStamp, stampOf } from "./disk.ts";

/** What an append must know about the end of a transcript. */
export interface Tail {
  size: number;
  leafId: string | null;
  seq: number;
  /** The last line lacks its newline. */
  torn: boolean;
}

export const EMPTY_TAIL: Tail = { size: 0, leafId: null, seq: 0, torn: false };

export async function readTail(file: TranscriptFile): Promise<Tail> {
  const leaf = await file.branch().next();
  return {
    size: file.size,
    leafId: leaf.done ? null : leaf.value.entry.id,
    seq: await file.lastSeq(),
    torn: !(await file.endsWithNewline()),
  };
}

interface Known {
  stamp: FileStamp | undefined;
  tail: Tail;
  landmarks: Landmark[];
  context?: LoadedContext;
}

const CACHE_BYTES = 64 * 1024 * 1024;
const RECORD_BYTES = 1024;

/** Reads transcripts, remembering the tails and contexts of recent ones for as long as their files stay unchanged. */
export class Tails {
  readonly #warn: (message: string) => void;
  readonly #cache = new LRUCache<string, Known>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ context }) => Math.min(RECORD_BYTES + (context?.bytes ?? 0), CACHE_BYTES / 2),
  });

  /** Every read passes the same damage again. */
  readonly #warned = new LRUCache<string, true>({ max: 1000 });

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  async tail(path: string): Promise<Tail> {
    return (await this.#known(path)).tail;
  }

  /** Costs nothing for a transcript that was used lately. */
  requireKnownVersion(path: string): void {
    if (!this.#cache.has(path)) requireKnownVersion(path);
  }

  async context(path: string): Promise<readonly Entry[]> {
    const known = await this.#known(path);
    if (known.context) return known.context.entries;
    await using file = await this.#open(path);
    const context = await loadContext(file);
    if (this.#cache.peek(path) === known && file.size === known.tail.size) this.#cache.set(path, { ...known, context });
    return context.entries;
  }

  async history(path: string, query: HistoryQuery): Promise<HistoryPage & { lastSeq: number }> {
    const { tail, landmarks } = await this.#known(path);
    if (tail.size === 0) return { entries: [], hasMore: false, lastSeq: 0 };
    await using file = await this.#open(path);
    return { ...(await readHistory(file, { offset: tail.size, seq: tail.seq }, landmarks, query)), lastSeq: tail.seq };
  }

  /** Records an append that took the file from `from` to `to`, so that the next turn reads nothing. */
  appended(path: string, from: Tail, to: Tail, entries: readonly Entry[]): void {
    const known = from.size === 0 ? this.#empty(undefined) : this.#cache.peek(path);
    const stamp = stampOf(path);
    if (known?.tail.size !== from.size || stamp?.size !== to.size) {
      this.#cache.delete(path);
      return;
    }
    const compacted = entries.some(({ type }) => type === "compaction");
    const context =
      known.context && !compacted
        ? { entries: known.context.entries.concat(entries), bytes: known.context.bytes + to.size - from.size }
        : undefined;
    this.#cache.set(path, { stamp, tail: to, landmarks: known.landmarks, context });
  }

  #empty(stamp: FileStamp | undefined): Known {
    return { stamp, tail: EMPTY_TAIL, landmarks: [], context: { entries: [], bytes: 0 } };
  }

  async #known(path: string): Promise<Known> {
    const stamp = stampOf(path);
    if (!stamp?.size) return this.#empty(stamp);
    const cached = this.#cache.get(path);
    if (cached && sameStamp(cached.stamp, stamp)) return cached;
    requireKnownVersion(path);
    await using file = await this.#open(path);
    const known = { stamp, tail: await readTail(file), landmarks: [] };
    if (sameStamp(stampOf(path), stamp)) this.#cache.set(path, known);
    return known;
  }

  #open(path: string): Promise<TranscriptFile> {
    return TranscriptFile.open(path, (problem) => {
      const warning = `${path}: ${problem}`;
      if (!this.#warned.get(warning)) this.#warn(warning);
      this.#warned.set(warning, true);
    });
  }
}
