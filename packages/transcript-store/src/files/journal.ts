import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { Worker } from "node:worker_threads";
import { StoreError } from "../errors.ts";
import { FILE_MODE } from "./disk.ts";

const FORMAT_VERSION = 1;

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  BEGIN;
  CREATE TABLE inbox (id INTEGER PRIMARY KEY, digest TEXT NOT NULL, item TEXT NOT NULL, progress TEXT);
  CREATE TABLE receipts (run_id TEXT NOT NULL UNIQUE, digest TEXT NOT NULL, ended_at INTEGER NOT NULL, receipt TEXT NOT NULL);
  CREATE TABLE outbox (position INTEGER PRIMARY KEY, delivery TEXT NOT NULL, failed_at INTEGER);
  CREATE TABLE changes (id INTEGER PRIMARY KEY, change TEXT NOT NULL);
  PRAGMA user_version = ${FORMAT_VERSION};
  COMMIT;`;

const WRITES = {
  putItem: "INSERT OR REPLACE INTO inbox VALUES (?, ?, ?, ?)",
  setProgress: "UPDATE inbox SET progress = ? WHERE id = ?",
  deleteItem: "DELETE FROM inbox WHERE id = ?",
  putReceipt: "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)",
  deleteReceipt: "DELETE FROM receipts WHERE run_id = ?",
  // Receipts are stored in the order they ended, so the expired ones are the first rows.
  expireReceipts:
    "DELETE FROM receipts WHERE rowid IN (SELECT rowid FROM receipts ORDER BY rowid LIMIT ?) AND ended_at < ?",
  putDelivery: "INSERT OR REPLACE INTO outbox VALUES (?, ?, ?)",
  deleteDelivery: "DELETE FROM outbox WHERE position = ?",
  putChange: "INSERT INTO changes VALUES (?, ?)",
  deleteChange: "DELETE FROM changes WHERE id = ?",
  deleteChangesThrough: "DELETE FROM changes WHERE id <= ?",
} as const;

export type Statement = [name: keyof typeof WRITES, ...params: SQLInputValue[]];

export interface WorkerData {
  path: string;
  sql: Record<string, string>;
}

export interface WorkerRequest {
  statements: readonly Statement[];
  insist?: boolean;
  close?: boolean;
}

export interface WorkerReply {
  count: number;
  error?: string;
}

/** 0 for a new file. */
export function formatOf(db: DatabaseSync): number {
  const version = Number(db.prepare("PRAGMA user_version").get()?.user_version);
  if (version > FORMAT_VERSION) throw new Error(`it has format ${version}, from a newer Laneway. Upgrade to open it`);
  return version;
}

export function unreadableJournal(path: string, cause: unknown): StoreError {
  const advice = "It holds the messages that have not been answered yet, so it was left as it is.";
  return new StoreError("UNREADABLE", `cannot open ${path}: ${(cause as Error).message}. ${advice}`, { cause });
}

export function openDatabase(path: string): DatabaseSync {
  // SQLite gives its side files the mode of this one.
  closeSync(openSync(path, "a", FILE_MODE));
  // A static import would keep an old Node from loading the package at all, and so from saying what it needs.
  const db = new (process.getBuiltinModule("node:sqlite").DatabaseSync)(path, { timeout: 5000 });
  try {
    if (formatOf(db) === 0) db.exec(SCHEMA);
    return db;
  } catch (cause) {
    db.close();
    throw unreadableJournal(path, cause);
  }
}

/** The SQLite file of work in flight. Writes are synced, in groups, on a worker; reads never wait for them. */
export class Journal {
  readonly #path: string;
  readonly #assertOwner: () => void;
  readonly #reader: DatabaseSync;
  readonly #queries = new Map<string, StatementSync>();
  readonly #worker: Worker;
  readonly #waiting: PromiseWithResolvers<void>[] = [];
  readonly #unsent: WorkerRequest[] = [];
  #stopped: string | undefined;

  /** `assertOwner` throws once another process may have opened the file. */
  constructor(path: string, assertOwner: () => void) {
    this.#path = path;
    this.#assertOwner = assertOwner;
    this.#reader = openDatabase(path);
    const workerData: WorkerData = { path, sql: WRITES };
    this.#worker = new Worker(new URL("./journal-worker.js", import.meta.url), { workerData, execArgv: [] });
    this.#worker.on("message", (reply: WorkerReply) => this.#finish(reply));
    this.#worker.on("error", ({ message }: Error) => {
      this.#stopped = message;
      this.#finish({ count: this.#waiting.length, error: message });
    });
  }

  query(sql: string): StatementSync {
    let statement = this.#queries.get(sql);
    if (!statement) {
      statement = this.#reader.prepare(sql);
      this.#queries.set(sql, statement);
    }
    return statement;
  }

  assertOwner(): void {
    this.#assertOwner();
  }

  /** Resolves when the statements are durable. Writes take effect, and resolve, in the order of these calls. */
  write(statements: readonly Statement[]): Promise<void> {
    return this.#send({ statements });
  }

  /** Takes back an earlier write. If the disk refuses even this, it is repeated ahead of each later write. */
  async undo(statements: readonly Statement[]): Promise<void> {
    await this.#send({ statements, insist: true }).catch(() => {});
  }

  async close(): Promise<void> {
    this.#reader.close();
    if (this.#stopped) return;
    const exited = once(this.#worker, "exit");
    const sent = this.#send({ statements: [], close: true });
    this.#stopped = "the store is closed";
    await Promise.allSettled([sent, exited]);
  }

  #send(request: WorkerRequest): Promise<void> {
    if (this.#stopped) return Promise.reject(this.#failure(this.#stopped));
    try {
      if (this.#unsent.length === 0 && !request.close) this.#assertOwner();
    } catch (error) {
      return Promise.reject(error);
    }
    const waiter = Promise.withResolvers<void>();
    this.#waiting.push(waiter);
    // Sent together, the writes of one call share a sync however soon the worker wakes.
    // While it is busy, those of a whole round of the event loop go together.
    const soon = this.#waiting.length === 1 ? queueMicrotask : setImmediate;
    if (this.#unsent.push(request) === 1) soon(() => this.#worker.postMessage(this.#unsent.splice(0)));
    return waiter.promise;
  }

  #finish({ count, error }: WorkerReply): void {
    for (const waiter of this.#waiting.splice(0, count)) {
      if (error === undefined) waiter.resolve();
      else waiter.reject(this.#failure(error));
    }
  }

  #failure(reason: string): StoreError {
    return new StoreError("WRITE_FAILED", `cannot write ${this.#path}: ${reason}`);
  }
}

/** The journal's part in a commit: what to write, how to take it back, and what changes in memory once it holds. */
export interface Effect {
  statements: Statement[];
  undo(): Statement[];
  apply(): void;
}

export function combineEffects(...effects: Effect[]): Effect {
  return {
    statements: effects.flatMap(({ statements }) => statements),
    undo: () => effects.flatMap((effect) => effect.undo()),
    apply() {
      for (const effect of effects) effect.apply();
    },
  };
}
