import { agentIdOf } from "@laneway/session-keys";
import { LRUCache } from "lru-cache";
import { isMissingFile } from "../errors.ts";
import { sessionNotFound } from "../rules.ts";
import type { Generation } from "../store.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { requireKnownVersion } from "../transcript/version.ts";
import { Archives } from "./archives.ts";
import { stampOf } from "./disk.ts";
import type { Clock } from "./environment.ts";
import type { FileEdit } from "./file-edits.ts";
import type { Ledger } from "./ledger.ts";
import type { SessionRows } from "./session-rows.ts";

export type FoundTranscript = Omit<Generation, "bytes"> & { path: string };

/** Finds a key's transcripts: the current one by its row, past ones by the key that each archive holds. */
export class Generations {
  readonly #ledger: Ledger;
  readonly #rows: SessionRows;
  readonly #clock: Clock;
  /** By agent. */
  readonly #archives = new Map<string, Archives>();
  readonly #lastArchived = new LRUCache<string, number>({ max: 1000 });

  constructor(ledger: Ledger, rows: SessionRows, clock: Clock) {
    this.#clock = clock;
    this.#ledger = ledger;
    this.#rows = rows;
  }

  async find(key: string, sessionId?: string): Promise<FoundTranscript | undefined> {
    await this.#rows.refresh(key);
    const current = this.#current(key);
    if (sessionId === undefined || sessionId === current?.sessionId) return current;
    return this.#archivesOf(key)?.find(key, sessionId);
  }

  async require(key: string, sessionId?: string): Promise<FoundTranscript> {
    const found = await this.find(key, sessionId);
    if (!found) throw sessionNotFound(key, sessionId);
    return found;
  }

  /** Undefined if the transcript has no file. A reset can move the file away meanwhile; this then looks again. */
  async open(key: string, sessionId?: string): Promise<TranscriptFile | undefined> {
    for (;;) {
      const { path } = await this.require(key, sessionId);
      requireKnownVersion(path);
      try {
        return await TranscriptFile.open(path);
      } catch (error) {
        if (!isMissingFile(error)) throw error;
        if ((await this.find(key, sessionId))?.path === path) return undefined;
      }
    }
  }

  async list(key: string): Promise<Generation[]> {
    await this.#rows.refresh(key);
    const archives = (await this.#archivesOf(key)?.of(key)) ?? [];
    const current = this.#current(key);
    const all = current ? [current, ...archives] : archives;
    return all.map(({ path, ...generation }) => ({ ...generation, bytes: stampOf(path)?.size ?? 0 }));
  }

  /** Takes note of the archive that a commit on `key` has made, if any. */
  committed(key: string, edits: readonly FileEdit[]): void {
    for (const edit of edits) if (edit.kind === "rename") this.#archivesOf(key)?.add(edit.to, key);
  }

  doubtArchives(): void {
    for (const archives of this.#archives.values()) archives.doubt();
  }

  /** The time for a new archive's name. Names are all that orders a key's archives, so no two get the same. */
  archiveTime(key: string, nowMs: number): number {
    const time = Math.max(nowMs, (this.#lastArchived.get(key) ?? 0) + 1);
    this.#lastArchived.set(key, time);
    return time;
  }

  #current(key: string): FoundTranscript | undefined {
    const row = this.#rows.locate(key)?.row;
    return row && { sessionId: row.sessionId, state: "current", path: this.#rows.pathOf(key, row) };
  }

  #archivesOf(key: string): Archives | undefined {
    const agentId = agentIdOf(key);
    const dir = this.#ledger.indexes.get(agentId)?.dir;
    if (dir && !this.#archives.has(agentId)) this.#archives.set(agentId, new Archives(agentId, dir, this.#clock));
    return this.#archives.get(agentId);
  }
}
