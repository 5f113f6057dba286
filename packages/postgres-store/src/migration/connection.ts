import type pg from "pg";
import type { Database } from "../database.ts";

// Other connections are set up for short statements on an index. These read and write whole tables.
const SETTINGS = `
  SET statement_timeout = 0;
  SET enable_seqscan = on;
  SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)`;

/** A migration's one connection. Its lock lasts until the server has ended every statement that was sent on it. */
export class Connection {
  readonly #db: Database;
  readonly #client: pg.Client;
  #last: Promise<unknown> = Promise.resolve();
  #cursors = 0;

  static async open(db: Database): Promise<Connection> {
    const connection = new Connection(db, await db.connect());
    await connection.query(SETTINGS).catch((error) => connection.close().then(() => Promise.reject(error)));
    return connection;
  }

  private constructor(db: Database, client: pg.Client) {
    this.#db = db;
    this.#client = client;
  }

  query<R>(sql: string, values?: unknown[]): Promise<R[]> {
    const rows = this.#last
      .then(() => this.#client.query(sql, values))
      .then(
        (result) => result.rows,
        (error) => Promise.reject(this.#db.failure(error, false)),
      );
    this.#last = rows.catch(() => {});
    return rows;
  }

  /** The result of `sql`, a page at a time. The server keeps the rest. */
  async *pages<R>(sql: string, size: number): AsyncGenerator<R[]> {
    const cursor = `reading_${++this.#cursors}`;
    await this.query(`DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR ${sql}`);
    for (let page: R[] | undefined; !page || page.length === size; yield page)
      page = await this.query<R>(`FETCH ${size} FROM ${cursor}`);
    await this.query(`CLOSE ${cursor}`);
  }

  close(): Promise<void> {
    return this.#client.end();
  }
}
