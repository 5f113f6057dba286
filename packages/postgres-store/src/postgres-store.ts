import type * as seam from "@laneway/transcript-store";
import { type Clock, StoreError, systemClock } from "@laneway/transcript-store";
import { assertNodeVersion, KeyedMutex } from "@laneway/transcript-store/backend";
import type { JobStore } from "@laneway/transcript-store/jobs";
import type { SessionSearch } from "@laneway/transcript-store/search";
import { fromColumn, toColumn } from "./columns.ts";
import { Database } from "./database.ts";
import { Inbox } from "./inbox.ts";
import { PostgresJobStore } from "./jobs.ts";
import { Calls } from "./nodes/calls.ts";
import { Node } from "./nodes/node.ts";
import { readChannel } from "./nodes/relay.ts";
import { PostgresNotes } from "./notes.ts";
import { PostgresOutbox } from "./outbox.ts";
import { migrateSchema } from "./schema/migrate.ts";
import { PostgresSearch } from "./search.ts";
import { type Adoption, Holdings } from "./sessions/holdings.ts";
import { findSession, listAgents, listSessions } from "./sessions/listing.ts";
import { Sessions } from "./sessions/sessions.ts";
import { sweep } from "./sweep.ts";
import { TranscriptInventory } from "./transcripts/inventory.ts";

export interface PostgresStoreOptions {
  url: string;
  /** How long a silent node keeps its sessions. 4 seconds by default. */
  leaseMs?: number;
  /** Connections for queries, 10 by default. The heartbeat has one more. */
  poolSize?: number;
  /** How long `claim` waits for another node. 60 seconds by default. */
  timeoutMs?: number;
  /** How long a claim's holder may go without progress. 5 minutes by default. */
  maxHoldMs?: number;
  /** How long failed deliveries and receipts, and so idempotency keys, are kept. 7 days by default. */
  receiptRetentionMs?: number;
  /** Told of background work that failed. */
  onWarning?: (message: string) => void;
  clock?: Clock;
}

const SWEEP_EVERY_MS = 600_000;

async function refuseHalfMigrated(db: Database): Promise<void> {
  if (!(await db.value("SELECT value FROM laneway.marks WHERE name = 'migrating'"))) return;
  const message = `a migration into ${db.location} has not finished. Run \`laneway store migrate --to postgres\` again`;
  throw new StoreError("UNREADABLE", message);
}

/** A session store that any number of processes have open at once. */
export class PostgresStore<P = unknown> implements seam.SessionStore<P> {
  /** The database's address, without user or password. */
  readonly location: string;
  /** When the schema was first installed. */
  readonly installedAt: number;
  readonly outbox: seam.Outbox;
  readonly search: SessionSearch;
  readonly notes: PostgresNotes;
  readonly jobs: JobStore;
  readonly transcripts: TranscriptInventory;
  readonly node: Node;
  readonly calls: Calls;
  readonly #db: Database;
  readonly #sessions: Sessions;
  readonly #holdings: Holdings<P>;
  readonly #inbox: Inbox<P>;
  /** Requests that look a session up first must go on in the order that they came, as they do on files. */
  readonly #lookUps = new KeyedMutex();
  #cancelSweep: (() => void) | undefined;
  #closing: Promise<void> | undefined;

  /** Creates or updates the schema, and joins the nodes. */
  static async open<P = unknown>(options: PostgresStoreOptions): Promise<PostgresStore<P>> {
    assertNodeVersion();
    await using onFailure = new AsyncDisposableStack();
    const db = onFailure.adopt(new Database(options.url, options.poolSize), (opened) => opened.close());
    const installedAt = await migrateSchema(db);
    await refuseHalfMigrated(db);
    const store = onFailure.use(new PostgresStore<P>(db, installedAt, await readChannel(db), options));
    await store.node.join();
    // A migration sets its mark and then looks for nodes, so one of the two sees the other.
    await refuseHalfMigrated(db);
    onFailure.move();
    return store;
  }

  private constructor(db: Database, installedAt: number, channel: string, options: PostgresStoreOptions) {
    const { clock = systemClock, leaseMs = 4000, timeoutMs = 60_000, maxHoldMs = 300_000 } = options;
    const { receiptRetentionMs = 7 * 86_400_000, onWarning = (message) => process.emitWarning(message) } = options;
    this.#db = db;
    this.location = db.location;
    this.installedAt = installedAt;
    this.node = new Node(db, channel, leaseMs);
    this.calls = new Calls(db, this.node);
    this.outbox = new PostgresOutbox(db, clock);
    this.search = new PostgresSearch(db);
    this.notes = new PostgresNotes(db);
    this.jobs = new PostgresJobStore(db, (writeId) => this.node.forgetWrite(writeId));
    this.transcripts = new TranscriptInventory(db);
    this.#sessions = new Sessions(db, this.node, clock);
    this.#holdings = new Holdings(this.#sessions, this.node, { timeoutMs, maxHoldMs });
    this.#inbox = new Inbox(this.#sessions);
    const sweepLater = (): void => {
      this.#cancelSweep = clock.after(SWEEP_EVERY_MS, () => {
        sweepLater();
        sweep(db, clock.now() - receiptRetentionMs).catch(
          (error) => db.closed.aborted || onWarning(`old receipts were not removed: ${error.message}`),
        );
      });
    };
    sweepLater();
  }

  /** How many statements this store has sent. */
  get statements(): number {
    return this.#db.statements;
  }

  accept(message: seam.NewMessage<P>, limits?: seam.InboxLimits): ReturnType<seam.SessionStore["accept"]> {
    return this.#inbox.accept(message, limits);
  }

  receipt(runId: string): Promise<seam.Receipt | undefined> {
    return this.#inbox.receipt(runId);
  }

  /** The receipts of those of the messages that have ended. */
  endedAmong(runIds: readonly string[]): Promise<seam.EndedReceipt[]> {
    return this.#inbox.ended(runIds);
  }

  inbox(key: string): Promise<seam.InboxItem<P>[]> {
    return this.#inbox.items(key);
  }

  keysWithWork(): Promise<string[]> {
    return this.#inbox.keys();
  }

  /** Sessions that no node holds, whose oldest message has waited at least so long. Oldest first. */
  unheldKeys(limit: number, waitedMs = 0): Promise<string[]> {
    return this.#inbox.unheld(limit, waitedMs);
  }

  /** Takes the session's lease for this node, or says which node has it. */
  adopt(key: string): Promise<Adoption<P>> {
    return this.#holdings.adopt(key);
  }

  /** Calls back for each held session that a heartbeat finds changed by another node. */
  onChanged(listener: (key: string) => void): void {
    this.node.on("beat", ({ held }) => {
      for (const found of held) {
        const key = fromColumn(found.key);
        const mirror = this.#sessions.mirrors.get(key);
        if (!mirror?.isBehind(found)) continue;
        mirror.invalidate();
        listener(key);
      }
    });
  }

  claim(key: string): Promise<seam.Claim> {
    return this.#holdings.claim(key);
  }

  patch(key: string, change: seam.RowChange): Promise<seam.SessionRow> {
    return this.#sessions.patch(key, change);
  }

  fork(sourceKey: string, key: string, range: seam.CopyRange, patch: seam.RowPatch): Promise<seam.SessionRow> {
    return this.#sessions.fork(sourceKey, key, range, patch);
  }

  async row(key: string): Promise<seam.SessionRow | undefined> {
    return (await this.#lookUps.run(key, () => this.#sessions.find(key)))?.row;
  }

  find(by: { sessionId: string } | { label: string }): Promise<seam.Session | undefined> {
    return this.#lookUps.run(JSON.stringify(by), () => findSession(this.#db, by));
  }

  list(query: seam.ListQuery): Promise<{ sessions: seam.Session[]; total: number }> {
    return listSessions(this.#db, query);
  }

  agents(): Promise<seam.AgentSummary[]> {
    return listAgents(this.#db);
  }

  /** The sessions whose rows have `memoryFlushPending`. */
  async keysOwingFlush(): Promise<string[]> {
    const keys = await this.#db.value<string[]>("SELECT ARRAY(SELECT key FROM laneway.sessions WHERE owes_flush)");
    return keys.map(fromColumn);
  }

  async history(
    key: string,
    query: seam.HistoryQuery & { sessionId?: string },
  ): ReturnType<seam.SessionStore["history"]> {
    const found = await this.#sessions.transcript(key, query.sessionId);
    return found && { sessionId: found.sessionId, ...(await this.#sessions.reader.history(found, query)) };
  }

  async context(key: string, sessionId?: string): Promise<readonly seam.Entry[]> {
    const found = await this.#sessions.transcript(key, sessionId);
    return found ? this.#sessions.reader.context(found) : [];
  }

  async generations(key: string): Promise<seam.Generation[]> {
    const session = await this.#sessions.find(key);
    const archives = await this.#db.query<seam.Generation>(
      `SELECT session_id AS "sessionId", state, archived_at AS "archivedAt", size AS bytes FROM laneway.transcripts
       WHERE key = $1 AND archived_at IS NOT NULL AND id IS DISTINCT FROM $2 ORDER BY archived_at DESC`,
      [toColumn(key), session?.transcript.id],
    );
    const past = archives.map((archive) => ({ ...archive, sessionId: fromColumn(archive.sessionId) }));
    if (!session) return past;
    return [{ sessionId: session.row.sessionId, state: "current", bytes: session.transcript.tail.size }, ...past];
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      this.#cancelSweep?.();
      await this.node.leave();
      await this.#db.close();
    })();
    return this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
