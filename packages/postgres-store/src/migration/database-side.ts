import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "@laneway/transcript-store";
import { Database } from "../database.ts";
import { migrateSchema } from "../schema/migrate.ts";
import { TERMS_INDEX } from "../schema/tables.ts";
import { Connection } from "./connection.ts";
import { KINDS, type Readers, type Side, type Writers } from "./contents.ts";
import { databaseReaders } from "./database-reader.ts";
import { databaseWriters } from "./database-writer.ts";

/** The server may still be running the last statement of a migration that was killed. */
const LOCK_PATIENCE_MS = 5000;
const RETRY_MS = 50;

const NOTHING = Object.fromEntries(KINDS.map((kind) => [kind, () => []])) as unknown as Readers;

async function lock(connection: Connection, location: string): Promise<void> {
  for (let waitedMs = 0; waitedMs < LOCK_PATIENCE_MS; waitedMs += RETRY_MS) {
    if ((await connection.query("SELECT WHERE pg_try_advisory_lock(1818324583, 1)")).length > 0) return;
    await sleep(RETRY_MS);
  }
  throw new StoreError("STORE_BUSY", `${location} is in use by another migration. Wait for it to end`);
}

/** A database. One without Laneway's schema reads as empty, and gets the schema only as a target. */
export class DatabaseSide implements Side {
  readonly location: string;
  readonly write: Writers;
  readonly #db: Database;
  readonly #connection: Connection;
  #installed: boolean;

  static async open(url: string): Promise<DatabaseSide> {
    await using onFailure = new AsyncDisposableStack();
    const db = onFailure.adopt(new Database(url), (opened) => opened.close());
    const connection = onFailure.adopt(await Connection.open(db), (opened) => opened.close());
    await lock(connection, db.location);
    const installed = (await connection.query("SELECT WHERE to_regclass('laneway.migrations') IS NOT NULL")).length > 0;
    if (installed) await migrateSchema(db);
    onFailure.move();
    return new DatabaseSide(db, connection, installed);
  }

  private constructor(db: Database, connection: Connection, installed: boolean) {
    this.location = db.location;
    this.write = databaseWriters(connection);
    this.#db = db;
    this.#connection = connection;
    this.#installed = installed;
  }

  get read(): Readers {
    return this.#installed ? databaseReaders(this.#connection) : NOTHING;
  }

  async requireUnused(): Promise<void> {
    const nodes = await this.#values<string>("SELECT info AS value FROM laneway.nodes WHERE expires_at > now()");
    if (nodes.length === 0) return;
    const names = nodes.map((info) => JSON.parse(info)).map(({ host, pid }) => `pid ${pid} on ${host}`);
    const advice = "Stop every one; a gateway that was killed counts until its lease ends";
    throw new StoreError("STORE_BUSY", `${this.location} is in use by a gateway (${names.join(", ")}). ${advice}`);
  }

  async unfinishedFrom(): Promise<string | undefined> {
    return (await this.#values<string>("SELECT value FROM laneway.marks WHERE name = 'migrating'"))[0];
  }

  async transcriptBytes(): Promise<number> {
    const sql = "SELECT sum(size)::bigint AS value FROM laneway.transcripts WHERE state <> 'staged'";
    return (await this.#values<number | null>(sql))[0] ?? 0;
  }

  async leftOut(): Promise<string[]> {
    return [];
  }

  async begin(from: string): Promise<void> {
    await migrateSchema(this.#db);
    this.#installed = true;
    await this.#connection.query("INSERT INTO laneway.marks VALUES ('migrating', $1)", [from]);
    // A node joins and then looks for the mark, so one of the two sees the other.
    await this.requireUnused().catch((error) => this.#unmark().then(() => Promise.reject(error)));
  }

  discardTranscripts(): Promise<void> {
    return this.write.transcripts([]);
  }

  async finish(): Promise<void> {
    await this.#connection.query(TERMS_INDEX);
    await this.#connection.query("ANALYZE laneway.sessions, laneway.transcripts, laneway.chunks, laneway.entries");
    await this.#unmark();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#connection.close();
    await this.#db.close();
  }

  async #unmark(): Promise<void> {
    await this.#connection.query("DELETE FROM laneway.marks WHERE name = 'migrating'");
  }

  async #values<V>(sql: string): Promise<V[]> {
    return this.#installed ? (await this.#connection.query<{ value: V }>(sql)).map(({ value }) => value) : [];
  }
}
