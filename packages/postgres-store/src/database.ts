import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "@laneway/transcript-store";
import { storeClosed } from "@laneway/transcript-store/backend";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 5000;
const STATEMENT_TIMEOUT_MS = 30_000;
const RETRY_MS = 100;

// Every statement has an index. Without the last two settings, a plan made while a table was empty outlives its growth.
const SESSION_SETTINGS = `
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
  SET statement_timeout = ${STATEMENT_TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = 5000;
  SET default_transaction_isolation = 'read committed';
  SET enable_seqscan = off;
  SET jit = off`;

const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);

export class DatabaseFailure extends StoreError {
  /** The statement was sent and no answer came, so it may have been committed. */
  readonly inDoubt: boolean;

  constructor(message: string, inDoubt: boolean) {
    super("WRITE_FAILED", message);
    this.inDoubt = inDoubt;
  }
}

/** Classes 08 and 57P end the connection, which can happen after the commit. Any other error rolled it back. */
function wasRefused(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !/^(08|57P)/.test(error.code ?? "");
}

/** The URL without its password and parameters. */
function locationOf(text: string): string {
  const url = URL.parse(text);
  // A "/", "?" or "#" in the password ends the host early, and the start of the password would be shown in its place.
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || `${url.pathname || url.search}${url.hash}`.includes("@")) {
    throw new StoreError(
      "UNREADABLE",
      "the database URL must look like postgres://user:password@host:5432/name, with any @ : / ? # in the password percent-encoded",
    );
  }
  return `postgres://${url.host}${url.pathname}`;
}

/** A pool of connections. Each statement is its own transaction and is safe to repeat, so a frozen node holds no lock. */
export class Database {
  /** Safe to show. */
  readonly location: string;
  /** How many statements have been sent. */
  statements = 0;
  readonly #config: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #prepared = new WeakSet<pg.ClientBase>();
  readonly #closed = new AbortController();
  #answers = 0;

  constructor(url: string, poolSize = 10) {
    this.location = locationOf(url);
    this.#config = {
      connectionString: url,
      fallback_application_name: "laneway",
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: STATEMENT_TIMEOUT_MS + CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      types: TYPES,
    };
    this.#pool = new pg.Pool({ ...this.#config, max: poolSize, idleTimeoutMillis: 60_000 });
    // The pool drops an idle connection that broke, and a busy one fails its statement.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  /** Tries once more if the connection is cut. */
  async query<R>(sql: string, values?: unknown[]): Promise<R[]> {
    try {
      return await this.#attempt<R>(sql, values);
    } catch (error) {
      if (!(error instanceof DatabaseFailure && error.inDoubt)) throw error;
      return this.#attempt<R>(sql, values).catch(() => Promise.reject(error));
    }
  }

  /** The first column of the first row. */
  async value<V>(sql: string, values?: unknown[]): Promise<V> {
    const [row] = await this.query<object>(sql, values);
    return (row && Object.values(row)[0]) as V;
  }

  /** As `value`, but once the outcome is in doubt it repeats the statement until the database answers. */
  async insist<V>(sql: string, values: unknown[], signal?: AbortSignal): Promise<V> {
    for (let inDoubt = false; ; await sleep(RETRY_MS)) {
      try {
        return await this.value<V>(sql, values);
      } catch (error) {
        inDoubt ||= error instanceof DatabaseFailure && error.inDoubt;
        if (!inDoubt) throw error;
        signal?.throwIfAborted();
        this.closed.throwIfAborted();
      }
    }
  }

  /** A connection outside the pool. The caller ends it. */
  async connect(queryTimeoutMs?: number): Promise<pg.Client> {
    const client = new pg.Client({ ...this.#config, query_timeout: queryTimeoutMs });
    client.on("error", () => {});
    try {
      await client.connect();
      await client.query(SESSION_SETTINGS);
      return client;
    } catch (error) {
      void client.end();
      throw this.failure(error, false);
    }
  }

  /** It keeps no `cause`, because the driver's errors can carry the connection's settings into a log. */
  failure(error: unknown, inDoubt: boolean): DatabaseFailure {
    const { message, code } = error as NodeJS.ErrnoException;
    return new DatabaseFailure(`cannot use the database ${this.location}: ${message || code}`, inDoubt);
  }

  async close(): Promise<void> {
    if (this.closed.aborted) return;
    this.#closed.abort(storeClosed());
    // A statement on a dead link would hold this up until its timeout.
    await Promise.race([this.#pool.end(), sleep(1000, undefined, { ref: false })]);
  }

  /** The pool's timeout also counts the wait for a free connection. While the database answers, that is only a burst. */
  async #borrow(): Promise<pg.PoolClient> {
    for (;;) {
      const [answers, askedAt] = [this.#answers, performance.now()];
      try {
        return await this.#pool.connect();
      } catch (error) {
        const timedOut = performance.now() - askedAt > CONNECT_TIMEOUT_MS * 0.9;
        if (!timedOut || this.#answers === answers) throw this.failure(error, false);
      }
    }
  }

  async #attempt<R>(sql: string, values: unknown[] | undefined): Promise<R[]> {
    this.closed.throwIfAborted();
    const client = await this.#borrow();
    try {
      if (!this.#prepared.has(client)) await client.query(SESSION_SETTINGS);
      this.#prepared.add(client);
      this.statements++;
      const { rows } = await client.query(sql, values);
      this.#answers++;
      client.release();
      return rows;
    } catch (error) {
      // After any error: a server that has turned read-only is left behind this way too.
      client.release(true);
      throw this.failure(error, !wasRefused(error));
    }
  }
}
