import type { Checkpoint } from "@laneway/protocol";
import type { CompactionEntry, SessionRow } from "@laneway/transcript-store";
import { LRUCache } from "lru-cache";
import type { Runtime } from "../runtime.ts";

function checkpointView(sessionKey: string, sessionId: string, entry: CompactionEntry): Checkpoint {
  const { id, summary, firstKeptEntryId, tokensBefore, details } = entry;
  return {
    checkpointId: id,
    sessionKey,
    sessionId,
    createdAt: Date.parse(entry.timestamp),
    reason: details?.reason ?? "manual",
    tokensBefore,
    tokensAfter: details?.tokensAfter,
    summary,
    firstKeptEntryId,
    preCompaction: { sessionId, leafId: entry.parentId ?? null },
    postCompaction: { sessionId, leafId: id, entryId: id },
  };
}

/** What one reading of a transcript found. */
interface Reading {
  /** Newest first. */
  checkpoints: Checkpoint[];
  /** There are older ones. */
  hasMore: boolean;
  /** The entry that was the transcript's last. */
  last?: { id: string; seq: number };
}

const USUAL_LIMIT = 100;
const KEPT_CHARS = 4_000_000;

/** A checkpoint is a compaction entry, in the current transcript or in one that it was restored from. */
export class Checkpoints {
  readonly #store: Runtime["store"];
  /** Finding them takes a walk through the transcript, so the next walk ends where the last began. */
  readonly #readings = new LRUCache<string, Reading>({
    maxSize: KEPT_CHARS,
    sizeCalculation: ({ checkpoints }) =>
      checkpoints.reduce((sum, { summary = "" }) => sum + summary.length + 500, 500),
  });

  constructor(store: Runtime["store"]) {
    this.#store = store;
  }

  /** Newest first. */
  async list(key: string, row: SessionRow, limit = USUAL_LIMIT): Promise<Checkpoint[]> {
    const found = new Map<string, Checkpoint>();
    for (const sessionId of [row.sessionId, ...(row.restoredFrom ?? [])]) {
      for (const checkpoint of await this.#inTranscript(key, sessionId, limit))
        if (!found.has(checkpoint.checkpointId)) found.set(checkpoint.checkpointId, checkpoint);
    }
    return [...found.values()].sort((a, b) => b.createdAt - a.createdAt).slice(0, limit);
  }

  async find(key: string, row: SessionRow, id: string): Promise<Checkpoint | undefined> {
    const named = ({ checkpointId }: Checkpoint): boolean => checkpointId === id;
    return (await this.list(key, row)).find(named) ?? (await this.list(key, row, Infinity)).find(named);
  }

  async #inTranscript(key: string, sessionId: string, limit: number): Promise<Checkpoint[]> {
    const name = `${sessionId} ${key}`;
    const known = this.#readings.get(name);
    const isEnough = known && (!known.hasMore || known.checkpoints.length >= limit);
    const reading = await this.#read(key, sessionId, limit, isEnough ? known : undefined);
    this.#readings.set(name, reading);
    return reading.checkpoints;
  }

  async #read(key: string, sessionId: string, limit: number, known?: Reading): Promise<Reading> {
    const since = known?.last;
    let last: Reading["last"];
    let extendsKnown = false;
    const page = await this.#store.history(key, {
      sessionId,
      limit,
      after: since && since.seq - 1,
      where: ({ type, id, seq }) => {
        last ??= { id, seq };
        if (seq !== since?.seq) return type === "compaction";
        extendsKnown = id === since.id;
        return false;
      },
    });
    const { entries = [], hasMore = false } = page ?? {};
    const checkpoints = entries
      .flatMap((entry) => (entry.type === "compaction" ? checkpointView(key, sessionId, entry) : []))
      .reverse();
    if (!since || hasMore) return { checkpoints, hasMore, last };
    // The transcript was edited, or has gone on from an earlier entry.
    if (!extendsKnown) return this.#read(key, sessionId, limit);
    return { checkpoints: [...checkpoints, ...known.checkpoints], hasMore: known.hasMore, last };
  }
}
