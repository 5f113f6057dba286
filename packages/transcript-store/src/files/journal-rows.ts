// The journal's rows in bulk, for moving a store that no process has open. JSON stays the text that it is stored as.
import { join } from "node:path";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { StoreError, writeFailed } from "../errors.ts";
import type { EndedReceipt } from "../store.ts";
import { stampOf } from "./disk.ts";
import { storedId } from "./inbox.ts";
import { formatOf, openDatabase, unreadableJournal } from "./journal.ts";
import { JOURNAL_FILE } from "./layout.ts";

export type StoredMessage = { digest: string; item: string; progress: string | null };
export type StoredReceipt = { digest: string; receipt: string };
export type StoredDelivery = { delivery: string; failedAt: number | null };

interface Rows {
  messages: StoredMessage;
  receipts: StoredReceipt;
  deliveries: StoredDelivery;
}

export const RECOVERY_ADVICE = "Run `laneway doctor` without LANEWAY_DATABASE_URL, which recovers the folder";

const TABLES: { [K in keyof Rows]: { name: string; columns: string; values(row: Rows[K]): SQLInputValue[] } } = {
  messages: {
    name: "inbox",
    columns: "digest, item, progress",
    values: ({ digest, item, progress }) => [null, digest, item, progress],
  },
  receipts: {
    name: "receipts",
    columns: "digest, receipt",
    values({ digest, receipt }) {
      const { runId, endedAt }: EndedReceipt = JSON.parse(receipt);
      return [storedId(runId), digest, endedAt, receipt];
    },
  },
  deliveries: {
    name: "outbox",
    columns: "delivery, failed_at AS failedAt",
    values: ({ delivery, failedAt }) => [null, delivery, failedAt],
  },
};

/** As `immutable`, SQLite makes no side files. It also ignores the WAL. Undefined if there is no journal yet. */
function openUnchanged(path: string): DatabaseSync | undefined {
  if (!stampOf(path)) return undefined;
  const url = Object.assign(pathToFileURL(path), { search: "immutable=1" });
  const db = new (process.getBuiltinModule("node:sqlite").DatabaseSync)(url, { readOnly: true });
  try {
    if (formatOf(db) > 0) return db;
  } catch (cause) {
    db.close();
    throw unreadableJournal(path, cause);
  }
  db.close();
  return undefined;
}

/** Refuses a folder whose plain files may lack something that was committed. */
export function requireFolded(stateDir: string): void {
  const path = join(stateDir, JOURNAL_FILE);
  using db = openUnchanged(path);
  if (!stampOf(`${path}-wal`)?.size && !db?.prepare("SELECT 1 FROM changes").get()) return;
  throw new StoreError("UNREADABLE", `the last gateway on ${stateDir} did not stop cleanly. ${RECOVERY_ADVICE}`);
}

/** In the order stored. Call `requireFolded` first. */
export function* journalRows<K extends keyof Rows>(stateDir: string, kind: K): Generator<Rows[K]> {
  using db = openUnchanged(join(stateDir, JOURNAL_FILE));
  const { name, columns } = TABLES[kind];
  if (db) yield* db.prepare(`SELECT ${columns} FROM ${name} ORDER BY rowid`).iterate() as Iterable<Rows[K]>;
}

/** One synced transaction. */
export async function replaceJournalRows<K extends keyof Rows>(
  stateDir: string,
  kind: K,
  rows: AsyncIterable<Rows[K]> | Iterable<Rows[K]>,
): Promise<void> {
  const path = join(stateDir, JOURNAL_FILE);
  const { name, values } = TABLES[kind];
  using db = openDatabase(path);
  try {
    db.exec(`PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; BEGIN; DELETE FROM ${name}`);
    let insert: StatementSync | undefined;
    for await (const row of rows) {
      const given = values(row);
      insert ??= db.prepare(`INSERT INTO ${name} VALUES (${given.map(() => "?")})`);
      insert.run(...given);
    }
    db.exec("COMMIT");
  } catch (error) {
    throw writeFailed(path, error);
  }
}
