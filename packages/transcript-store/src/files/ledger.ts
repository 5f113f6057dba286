import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isMissingFile, storeClosed, writeFailed } from "../errors.ts";
import { AgentIndex } from "./agent-index.ts";
import { foldersAbove, stampOf } from "./disk.ts";
import type { Environment } from "./environment.ts";
import { applyFileEdits, type FileEdit, redoFileEdits, rewriteAppend } from "./file-edits.ts";
import type { Effect, Journal } from "./journal.ts";
import { INDEX_FILE, sessionsDir } from "./layout.ts";
import type { FileOutbox } from "./outbox.ts";
import type { RowEdit } from "./row-edits.ts";

/** One commit's changes to an agent's plain files. */
export interface FolderChange {
  agentId: string;
  rows: RowEdit[];
  files: FileEdit[];
}

const QUIET_MS = 1000;
const LONGEST_WAIT_MS = 10_000;
/** Bounds the journal, and so the work of a recovery, under heavy traffic. */
const MOST_UNFOLDED_BYTES = 64 * 1024 * 1024;
/** Leaves half of Node's thread pool to reads. */
const PARALLEL_SYNCS = 2;

/**
 * Keeps the plain files in step with the journal. A commit is one synced journal write, shared with whatever else is
 * being committed; the files change right after it, unsynced. A fold syncs them, rewrites sessions.json, and only
 * then lets the journal forget.
 */
export class Ledger {
  readonly indexes = new Map<string, AgentIndex>();
  readonly #env: Environment;
  readonly #journal: Journal;
  readonly #outbox: FileOutbox;
  readonly #receiptRetentionMs: number;
  #lastId = 0;
  #appliedId = 0;
  #foldedId = 0;
  #unfoldedBytes = 0;
  /** Path to the id of its last change. */
  readonly #unsynced = new Map<string, number>();
  readonly #renamedTo = new Map<string, string>();
  readonly #failedSyncs = new Set<string>();
  #lastWarning: string | undefined;
  #folding: Promise<void> = Promise.resolve();
  #cancelTimer: (() => void) | undefined;
  #lastChangeMs = 0;
  #closed = false;

  constructor(env: Environment, journal: Journal, outbox: FileOutbox, receiptRetentionMs: number) {
    this.#outbox = outbox;
    this.#env = env;
    this.#journal = journal;
    this.#receiptRetentionMs = receiptRetentionMs;
  }

  /** Loads every agent's index, and redoes what the last process committed but did not fold. */
  async recover(): Promise<void> {
    const { stateDir, disk } = this.#env;
    this.#lastId = this.#appliedId = Number(this.#journal.query("SELECT max(id) AS id FROM changes").get()?.id ?? 0);
    const byAgent = Map.groupBy(this.#recorded(), ({ agentId }) => agentId);
    const agentsDir = join(stateDir, "agents");
    const onDisk = stampOf(agentsDir) ? readdirSync(agentsDir, { withFileTypes: true }) : [];
    const agentIds = onDisk
      .filter((entry) => !entry.isFile() && stampOf(sessionsDir(stateDir, entry.name)))
      .map(({ name }) => name);
    for (const agentId of new Set([...agentIds, ...byAgent.keys()])) {
      const index = this.openIndex(agentId);
      const own = byAgent.get(agentId) ?? [];
      const files = own.flatMap((change) => change.files);
      disk.remove(join(index.dir, `${INDEX_FILE}.tmp`));
      await redoFileEdits(disk, index.dir, files).catch((error) => {
        throw writeFailed(`the transcripts in ${index.dir}`, error);
      });
      this.#track(index, files, this.#appliedId);
      await index.load(own.flatMap(({ rows }) => rows));
    }
    // With no room for a new index the store still opens, and the fold is tried again.
    await this.#foldOrWarn();
  }

  /** An agent's index, with its folder made if need be. */
  openIndex(agentId: string): AgentIndex {
    let index = this.indexes.get(agentId);
    if (index) return index;
    index = new AgentIndex(this.#env, agentId, () => this.#scheduleFold());
    try {
      this.#env.disk.makeFolder(index.dir);
    } catch (error) {
      throw writeFailed(index.dir, error);
    }
    for (const folder of foldersAbove(index.dir, this.#env.stateDir)) this.#unsynced.set(folder, this.#lastId);
    this.indexes.set(agentId, index);
    return index;
  }

  /** Takes in hand edits to every agent's index. */
  async refresh(): Promise<void> {
    for (const index of this.indexes.values()) await index.refresh();
  }

  /** Stores the change and the effect together, or neither. */
  async commit(change: FolderChange, effect?: Effect): Promise<void> {
    if (this.#closed) throw storeClosed();
    const index = this.openIndex(change.agentId);
    const id = ++this.#lastId;
    const text = JSON.stringify(change);
    // Rows in memory are what a file would give back, or an edit would not recognise them once it was read again.
    const rows: RowEdit[] = JSON.parse(JSON.stringify(change.rows));
    await this.#journal.write([["putChange", id, text], ...(effect?.statements ?? [])]);
    try {
      applyFileEdits(this.#env.disk, index.dir, change.files);
    } catch (error) {
      await this.#journal.undo([["deleteChange", id], ...(effect?.undo() ?? [])]);
      throw writeFailed(`a transcript in ${index.dir}`, error);
    }
    for (const edit of rows) index.apply(edit);
    effect?.apply();
    this.#track(index, change.files, id);
    this.#appliedId = id;
    this.#unfoldedBytes += text.length;
    this.#scheduleFold();
  }

  /** Resolves when the plain files alone hold everything that was committed before the call. */
  fold(): Promise<void> {
    const folded = this.#folding
      .then(() => this.#foldNow())
      .catch((error) => Promise.reject(writeFailed(INDEX_FILE, error)));
    this.#folding = folded.catch(() => {});
    return folded;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelTimer?.();
    // Queued behind every write in flight, so their changes are applied before the last fold.
    await this.#journal.write([]).catch(() => {});
    await this.#foldOrWarn();
  }

  #recorded(): FolderChange[] {
    const rows = this.#journal.query("SELECT change FROM changes WHERE id <= ? ORDER BY id").all(this.#appliedId);
    return rows.map(({ change }) => JSON.parse(String(change)));
  }

  #track({ dir }: AgentIndex, edits: readonly FileEdit[], id: number): void {
    for (const edit of edits) {
      const path = join(dir, edit.file);
      this.#unsynced.set(path, id);
      if (edit.kind === "rename") this.#renamedTo.set(path, join(dir, edit.to));
    }
  }

  #scheduleFold(): void {
    const { clock } = this.#env;
    this.#lastChangeMs = clock.monotonic();
    if (this.#cancelTimer || this.#closed) return;
    const sinceMs = this.#lastChangeMs;
    const check = (): void => {
      const nowMs = clock.monotonic();
      const quiet = nowMs - this.#lastChangeMs >= QUIET_MS;
      if (quiet || nowMs - sinceMs >= LONGEST_WAIT_MS || this.#unfoldedBytes > MOST_UNFOLDED_BYTES) {
        this.#cancelTimer = undefined;
        void this.#foldOrWarn();
      } else {
        this.#cancelTimer = clock.after(QUIET_MS / 2, check);
      }
    };
    this.#cancelTimer = clock.after(QUIET_MS, check);
  }

  async #foldOrWarn(): Promise<void> {
    try {
      await this.fold();
      this.#lastWarning = undefined;
    } catch (error) {
      const warning = `${(error as Error).message}. Nothing is lost: the journal keeps the changes until it can be written`;
      if (warning !== this.#lastWarning) this.#env.warn(warning);
      this.#lastWarning = warning;
      this.#scheduleFold();
    }
  }

  async #foldNow(): Promise<void> {
    await this.refresh();
    const throughId = this.#appliedId;
    const stale = [...this.indexes.values()].filter((index) => index.needsSave);
    if (throughId === this.#foldedId && stale.length === 0) return;
    this.#journal.assertOwner();
    const count = throughId - this.#foldedId;
    this.#unfoldedBytes = 0;
    // Taken now, so the file holds no change that the journal would replay over a later hand edit.
    const snapshots = stale.map((index) => ({ index, snapshot: index.snapshot() }));
    this.#rewriteAfterFailedSync();
    const unsynced = [...this.#unsynced];
    const queue = unsynced.values();
    const syncs = await Promise.allSettled(
      Array.from({ length: PARALLEL_SYNCS }, async () => {
        for (const [path] of queue) await this.#syncIfPresent(path);
      }),
    );
    for (const sync of syncs) if (sync.status === "rejected") throw sync.reason;
    for (const { index, snapshot } of snapshots) await index.save(snapshot);
    for (const { dir } of this.indexes.values()) await this.#syncIfPresent(dir);
    const expiredBefore = this.#env.clock.now() - this.#receiptRetentionMs;
    await this.#journal.write([
      ["deleteChangesThrough", throughId],
      ["expireReceipts", 1000 + Math.min(count * 2, 100_000), expiredBefore],
    ]);
    await this.#outbox.expire(expiredBefore);
    this.#foldedId = throughId;
    for (const [path, id] of unsynced) {
      if (this.#unsynced.get(path) !== id) continue;
      this.#unsynced.delete(path);
      this.#renamedTo.delete(path);
    }
  }

  /** A sync that is merely repeated reports success for pages that the kernel has given up on. */
  #rewriteAfterFailedSync(): void {
    if (this.#failedSyncs.size === 0) return;
    for (const { agentId, files } of this.#recorded()) {
      for (const edit of files) {
        const original = join(this.openIndex(agentId).dir, edit.file);
        const path = this.#renamedTo.get(original) ?? original;
        const failed = this.#failedSyncs.has(original) || this.#failedSyncs.has(path);
        if (failed && edit.kind === "append") rewriteAppend(this.#env.disk, path, edit);
      }
    }
    this.#failedSyncs.clear();
  }

  async #syncIfPresent(path: string): Promise<void> {
    try {
      await this.#env.disk.sync(path);
    } catch (error) {
      if (!isMissingFile(error)) {
        this.#failedSyncs.add(path);
        throw error;
      }
      const archive = this.#renamedTo.get(path);
      if (archive) await this.#syncIfPresent(archive);
    }
  }
}
