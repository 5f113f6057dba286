import { join, resolve } from "node:path";
import { agentIdOf } from "@laneway/session-keys";
import { LockManager, SessionWriteLockTimeoutError, type WriteLock } from "@laneway/write-lock";
import { isMissingFile, lockFailed, StoreError, storeClosed } from "../errors.ts";
import type { RowChange, RowPatch, Session, SessionRow } from "../rows.ts";
import { keyInUse } from "../rules.ts";
import type * as seam from "../store.ts";
import type { Entry } from "../transcript/entries.ts";
import type { HistoryQuery } from "../transcript/history.ts";
import { withCopy } from "./copies.ts";
import { type Disk, makeDurableFolder, nodeDisk, stampOf } from "./disk.ts";
import { type Clock, type Environment, systemClock } from "./environment.ts";
import { type ClaimParts, FileClaim } from "./file-claim.ts";
import { type FoundTranscript, Generations } from "./generations.ts";
import { Inbox } from "./inbox.ts";
import { Journal } from "./journal.ts";
import { JOURNAL_FILE, MIGRATION_FILE } from "./layout.ts";
import { Ledger } from "./ledger.ts";
import { listSessions } from "./listing.ts";
import { FileOutbox } from "./outbox.ts";
import { SessionRows } from "./session-rows.ts";
import { Tails } from "./tails.ts";

export interface FileStoreOptions {
  stateDir: string;
  /** Told of damage that was worked around, and of background writes that failed. */
  onWarning?: (message: string) => void;
  /** Says who has the folder, to another process that tries to open it. */
  owner?: string;
  /** How long to wait for another process to close the folder. By default, not at all. */
  waitMs?: number;
  /** How long failed deliveries and receipts, and so idempotency keys, are kept. 7 days by default. */
  receiptRetentionMs?: number;
  locks?: LockManager;
  clock?: Clock;
  disk?: Disk;
}

/** What a message needs besides twice its size, so that work already accepted has room to finish. */
const SPARE_DISK_BYTES = 256 * 1024;

export async function lockFolder(
  stateDir: string,
  { owner, waitMs = 0 }: Pick<FileStoreOptions, "owner" | "waitMs">,
  locks: LockManager = new LockManager(),
): Promise<WriteLock> {
  const file = join(stateDir, "gateway");
  try {
    return await locks.acquire(file, { timeoutMs: waitMs, maxHoldMs: Infinity, note: owner });
  } catch (cause) {
    if (!(cause instanceof SessionWriteLockTimeoutError)) throw lockFailed(file, cause);
    const { pid = "unknown", note = "another process" } = cause.holder ?? {};
    const message = `${stateDir} is in use by ${note} (pid ${pid}). Stop it, or use another state folder`;
    throw new StoreError("STORE_BUSY", message, { cause });
  }
}

/** With the lock file gone, a second process can open the folder, and two would overwrite each other's journal. */
function assertFolderHeld(stateDir: string, lock: WriteLock): void {
  try {
    lock.assertHeld();
  } catch (cause) {
    const message = `the lock on ${stateDir} (gateway.lock) was removed, so this process no longer writes there. Restart it`;
    throw new StoreError("STORE_BUSY", message, { cause });
  }
}

/** A session store in plain files. One process has a folder open at a time. */
export class FileStore<P = unknown> implements seam.SessionStore<P> {
  readonly stateDir: string;
  readonly outbox: seam.Outbox;
  readonly #parts: ClaimParts;
  readonly #journal: Journal;
  readonly #ledger: Ledger;
  readonly #inbox: Inbox<P>;
  readonly #rows: SessionRows;
  readonly #folderLock: WriteLock;
  readonly #closed = new AbortController();
  #closing: Promise<void> | undefined;

  /** Opens or creates the store, and finishes whatever a crash left half done. */
  static async open<P = unknown>(options: FileStoreOptions): Promise<FileStore<P>> {
    const { clock = systemClock, disk = nodeDisk, onWarning = (message) => process.emitWarning(message) } = options;
    const { locks = new LockManager({ clock }) } = options;
    const env: Environment = { stateDir: resolve(options.stateDir), clock, disk, warn: onWarning };
    if (!stampOf(join(env.stateDir, JOURNAL_FILE))) await makeDurableFolder(disk, env.stateDir);
    await using onFailure = new AsyncDisposableStack();
    const folderLock = onFailure.use(await lockFolder(env.stateDir, options, locks));
    if (stampOf(join(env.stateDir, MIGRATION_FILE))) {
      const message = `a migration into ${env.stateDir} has not finished. Run \`laneway store migrate --to files\` again`;
      throw new StoreError("UNREADABLE", message);
    }
    const journal = new Journal(join(env.stateDir, JOURNAL_FILE), () => assertFolderHeld(env.stateDir, folderLock));
    onFailure.defer(() => journal.close());
    const outbox = new FileOutbox(journal, clock);
    const ledger = new Ledger(env, journal, outbox, options.receiptRetentionMs ?? 7 * 86_400_000);
    await ledger.recover();
    const store = new FileStore<P>(env, locks, folderLock, journal, ledger, outbox);
    onFailure.move();
    return store;
  }

  private constructor(
    env: Environment,
    locks: LockManager,
    folderLock: WriteLock,
    journal: Journal,
    ledger: Ledger,
    outbox: FileOutbox,
  ) {
    const tails = new Tails(env.warn);
    this.stateDir = env.stateDir;
    this.outbox = outbox;
    this.#folderLock = folderLock;
    this.#journal = journal;
    this.#ledger = ledger;
    this.#inbox = new Inbox(journal);
    this.#rows = new SessionRows(env, ledger, tails);
    this.#parts = {
      env,
      rows: this.#rows,
      tails,
      inbox: this.#inbox,
      outbox,
      locks,
      held: new Set(),
      closed: this.#closed.signal,
      generations: new Generations(ledger, this.#rows, env.clock),
    };
  }

  async accept(
    message: seam.NewMessage<P>,
    limits?: seam.InboxLimits,
  ): Promise<{ receipt: seam.Receipt; duplicate: boolean }> {
    const { env } = this.#parts;
    // A message under a key that names no folder could never be claimed.
    agentIdOf(message.key);
    let rowStored: Promise<unknown> | undefined;
    const accepted = await this.#inbox.accept(message, env.clock.now(), (bytes) => {
      const row = this.#rows.locate(message.key)?.row;
      if (row) this.#parts.tails.requireKnownVersion(this.#rows.pathOf(message.key, row));
      if (limits) this.#inbox.checkLimits(message.key, bytes, limits);
      if (env.disk.freeBytes(env.stateDir) < SPARE_DISK_BYTES + 2 * bytes) {
        throw new StoreError(
          "WRITE_FAILED",
          `the disk that holds ${env.stateDir} is full; free some space and send again`,
        );
      }
      // Shares the message's sync. Should only this fail, the message is safe and the next claim makes the row.
      rowStored = this.#rows.ensure(message.key).catch(() => {});
    });
    await rowStored;
    return accepted;
  }

  async receipt(runId: string): Promise<seam.Receipt | undefined> {
    return this.#inbox.receipt(runId);
  }

  async inbox(key: string): Promise<seam.InboxItem<P>[]> {
    return this.#inbox.items(key);
  }

  async keysWithWork(): Promise<string[]> {
    return this.#inbox.keys();
  }

  claim(key: string): Promise<seam.Claim> {
    return FileClaim.acquire(this.#parts, key);
  }

  patch(key: string, change: RowChange): Promise<SessionRow> {
    return this.#rows.patch(key, change);
  }

  fork(sourceKey: string, key: string, range: seam.CopyRange, patch: RowPatch): Promise<SessionRow> {
    return this.#rows.exclusively(key, async () => {
      await using file = await this.#parts.generations.open(sourceKey, range.sessionId);
      if (this.#rows.locate(key)) throw keyInUse(key);
      await this.#rows.requireIndexFile(key);
      const row = this.#rows.newGeneration(key);
      return await withCopy(this.#parts.env, { file, range }, { key, row }, () =>
        this.#rows.create(key, { ...patch, ...row }, []),
      );
    });
  }

  async row(key: string): Promise<SessionRow | undefined> {
    await this.#rows.refresh(key);
    return this.#rows.locate(key)?.row;
  }

  async find(by: { sessionId: string } | { label: string }): Promise<Session | undefined> {
    await this.#ledger.refresh();
    return this.#rows.find(by);
  }

  async list(query: seam.ListQuery): Promise<{ sessions: Session[]; total: number }> {
    await this.#ledger.refresh();
    const indexes = [...this.#ledger.indexes.values()].filter(({ agentId }) => agentId === (query.agentId ?? agentId));
    return listSessions(
      indexes.map(({ rows }) => rows),
      query,
    );
  }

  async agents(): Promise<seam.AgentSummary[]> {
    await this.#ledger.refresh();
    return Array.from(this.#ledger.indexes.values(), ({ agentId, path, rows }) => ({
      agentId,
      location: path,
      count: rows.byRecency.length,
    }));
  }

  history(key: string, query: HistoryQuery & { sessionId?: string }): ReturnType<seam.SessionStore["history"]> {
    return this.#reading(key, query.sessionId, async ({ path, sessionId }) => ({
      sessionId,
      ...(await this.#parts.tails.history(path, query)),
    }));
  }

  async context(key: string, sessionId?: string): Promise<readonly Entry[]> {
    return (await this.#reading(key, sessionId, ({ path }) => this.#parts.tails.context(path))) ?? [];
  }

  generations(key: string): Promise<seam.Generation[]> {
    return this.#parts.generations.list(key);
  }

  /** Call it after putting archives in the folder, so that `generations` shows them at once. */
  archivesAdded(): void {
    this.#parts.generations.doubtArchives();
  }

  /** False once the folder's lock file has been removed. From then on every write is refused. */
  get ownsFolder(): boolean {
    try {
      this.#folderLock.assertHeld();
      return true;
    } catch {
      return false;
    }
  }

  /** Resolves when sessions.json and the transcripts alone hold everything committed so far, synced. */
  flush(): Promise<void> {
    return this.#ledger.fold();
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      using _folderLock = this.#folderLock;
      this.#closed.abort(storeClosed());
      await this.#ledger.close();
      for (const claim of this.#parts.held) claim.end("the store was closed");
      await this.#journal.close();
    })();
    return this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Reads take no lock, so a reset can move the file away under one. It then starts again. */
  async #reading<T>(
    key: string,
    sessionId: string | undefined,
    read: (found: FoundTranscript) => Promise<T>,
  ): Promise<T | undefined> {
    for (;;) {
      const found = await this.#parts.generations.find(key, sessionId);
      if (!found) return undefined;
      const moved = async (): Promise<boolean> =>
        (await this.#parts.generations.find(key, sessionId))?.path !== found.path;
      try {
        if (stampOf(found.path) || !(await moved())) return await read(found);
      } catch (error) {
        if (!isMissingFile(error) || !(await moved())) throw error;
      }
    }
  }
}
