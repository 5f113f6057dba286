import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { agentIdOf } from "@laneway/session-keys";
import { LRUCache } from "lru-cache";
import { isMissingFile } from "../errors.ts";
import { sessionNotFound } from "../rules.ts";
import type { Generation } from "../store.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { requireKnownVersion } from "../transcript/version.ts";
import { stampOf } from "./disk.ts";
import { parseFileName } from "./layout.ts";
import type { Ledger } from "./ledger.ts";
import { readOwner, recoveredKey } from "./ownership.ts";
import type { SessionRows } from "./session-rows.ts";

export type FoundTranscript = Omit<Generation, "bytes"> & { path: string };

/** Finds a key's transcripts: the current one by its row, past ones by the key that each archive holds. */
export class Generations {
  readonly #ledger: Ledger;
  readonly #rows: SessionRows;
  /** By agent and file name. An archive never changes, so its owner is read once. */
  readonly #owners = new Map<string, Map<string, string>>();
  readonly #lastArchived = new LRUCache<string, number>({ max: 1000 });

  constructor(ledger: Ledger, rows: SessionRows) {
    this.#ledger = ledger;
    this.#rows = rows;
  }

  async find(key: string, sessionId?: string): Promise<FoundTranscript | undefined> {
    await this.#rows.refresh(key);
    const current = this.#current(key);
    if (sessionId === undefined || sessionId === current?.sessionId) return current;
    return (await this.#archives(key, sessionId))[0];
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
    const archives = await this.#archives(key);
    const current = this.#current(key);
    const all = current ? [current, ...archives] : archives;
    return all.map(({ path, ...generation }) => ({ ...generation, bytes: stampOf(path)?.size ?? 0 }));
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

  async #archives(key: string, sessionId?: string): Promise<FoundTranscript[]> {
    const agentId = agentIdOf(key);
    const dir = this.#ledger.indexes.get(agentId)?.dir;
    if (!dir) return [];
    const known = this.#owners.get(agentId);
    const owners = new Map<string, string>();
    const archives: (FoundTranscript & { archivedAt: number })[] = [];
    for (const name of await readdir(dir)) {
      if (name.endsWith(".jsonl")) continue;
      const parsed = parseFileName(name);
      if (parsed.kind !== "archive") continue;
      const path = join(dir, name);
      const wanted = sessionId === undefined || parsed.sessionId === sessionId;
      let owner = known?.get(name);
      try {
        if (wanted) owner ??= (await readOwner(path)) ?? recoveredKey(agentId, parsed.sessionId);
      } catch (error) {
        if (!isMissingFile(error)) throw error;
      }
      if (owner) owners.set(name, owner);
      if (wanted && owner === key) {
        archives.push({ path, sessionId: parsed.sessionId, state: parsed.reason, archivedAt: parsed.archivedAt });
      }
    }
    this.#owners.set(agentId, owners);
    return archives.sort((a, b) => b.archivedAt - a.archivedAt);
  }
}
