import { StoreError } from "@laneway/transcript-store";
import type { Database } from "../database.ts";
import { FUNCTIONS } from "./functions.ts";
import { TABLES } from "./tables.ts";

/** Version n is the first n of these. One that has been released is never edited. */
const MIGRATIONS: readonly string[] = [TABLES + FUNCTIONS];
const OLDEST_SERVER = 150_000;

const SERVER = `
  SELECT current_setting('server_version_num')::int AS version, current_setting('server_encoding') AS encoding,
    to_regclass('laneway.migrations') IS NOT NULL AS installed, to_regnamespace('laneway') IS NOT NULL AS "hasSchema"`;

interface Server {
  version: number;
  encoding: string;
  installed: boolean;
  hasSchema: boolean;
}

/** Sent as one message, so it is one transaction that never waits for the node. */
function script(version: number, sql: string, { hasSchema }: Server): string {
  return `
    SET LOCAL statement_timeout = 0;
    SELECT pg_advisory_xact_lock(1818324583, 0);
    ${hasSchema ? "" : "CREATE SCHEMA IF NOT EXISTS laneway;"}
    CREATE TABLE IF NOT EXISTS laneway.migrations (version int PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now());
    INSERT INTO laneway.migrations (version) VALUES (${version});
    ${sql}`;
}

/** Brings the schema up to date, and resolves with when it was first installed. Nodes may do so at the same moment. */
export async function migrateSchema(db: Database): Promise<number> {
  const refuse = (why: string): StoreError => new StoreError("UNREADABLE", `cannot use ${db.location}: ${why}`);
  const client = await db.connect();
  const failed = (error: unknown): Promise<never> => Promise.reject(db.failure(error, false));
  try {
    for (let failure: { version: number; error: unknown } | undefined; ; ) {
      const server: Server = (await client.query(SERVER).catch(failed)).rows[0];
      if (server.version < OLDEST_SERVER) throw refuse("it needs PostgreSQL 15 or later");
      if (server.encoding !== "UTF8")
        throw refuse(`its encoding is ${server.encoding}; create the database with ENCODING 'UTF8'`);
      const applied: { version: number; applied_at: Date }[] = server.installed
        ? (await client.query("SELECT * FROM laneway.migrations ORDER BY version").catch(failed)).rows
        : [];
      const version = applied.at(-1)?.version ?? 0;
      if (version > MIGRATIONS.length)
        throw refuse(`its schema has version ${version}, from a newer Laneway. Upgrade to open it`);
      const sql = MIGRATIONS[version];
      if (sql === undefined) return Number(applied[0]?.applied_at);
      // A step fails harmlessly when another node has just applied it. Then the version has moved.
      if (failure?.version === version) return await failed(failure.error);
      await client.query(script(version + 1, sql, server)).catch((error) => {
        failure = { version, error };
      });
    }
  } finally {
    await client.end();
  }
}
