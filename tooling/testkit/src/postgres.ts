// Real PostgreSQL for tests. Guard a suite with `describe.skipIf(!hasPostgres)`.
import { mkdirSync, readdirSync, readFileSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { tempDir } from "./folders.ts";
import {
  createDatabase,
  findPostgres,
  isPostgresAvailable,
  type PostgresServer,
  sql,
  startPostgres,
} from "./postgres-server.ts";

export { cutConnections, DATABASE_PASSWORD, type PostgresServer, sql } from "./postgres-server.ts";

/** `ownServer` needs the binaries, where `freshDatabase` also works with LANEWAY_TEST_DATABASE_URL. */
export const canStartPostgres: boolean = findPostgres() !== undefined;
export const hasPostgres: boolean = isPostgresAvailable();

async function sharedServerUrl(): Promise<string> {
  const { LANEWAY_TEST_DATABASE_URL: given, LANEWAY_TEST_POSTGRES_DIR: folder } = process.env;
  if (given) return given;
  if (!folder) throw new Error("run the tests with the repository's vitest.config.ts");
  const [dir, urlFile] = [join(folder, "data"), join(folder, "url")];
  try {
    // Of the workers that come here together, one makes the folder.
    mkdirSync(dir);
  } catch {
    return vi.waitFor(() => readFileSync(urlFile, "utf8"), { timeout: 25_000 });
  }
  const { url } = await startPostgres({ dir });
  writeFileSync(`${urlFile}.new`, url);
  renameSync(`${urlFile}.new`, urlFile);
  return url;
}

/** The URL of an empty database on the run's server. It is dropped when the test ends. */
export async function freshDatabase(): Promise<string> {
  const server = await sharedServerUrl();
  const url = await createDatabase(server);
  onTestFinished(async () => {
    await sql(server, `DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`);
  });
  return url;
}

// The counts go last, since deleting sessions writes to them.
const EMPTY_TABLES = `
  SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend';
  DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'laneway' AND tablename <> 'migrations'
    ORDER BY tablename IN ('session_counts', 'backlogs', 'backlog_bytes') LOOP
      EXECUTE format('DELETE FROM laneway.%I', name);
    END LOOP;
  END $$`;

/** Whoever removes a spare's file has that database. */
function takeSpare(spares: string): string | undefined {
  for (const name of readdirSync(spares)) {
    try {
      unlinkSync(join(spares, name));
      return name;
    } catch {}
  }
  return undefined;
}

/** As `freshDatabase` at a fraction of the cost: it may have Laneway's tables, all empty, from an earlier test. */
export async function emptyDatabase(): Promise<string> {
  const server = await sharedServerUrl();
  const spares = join(process.env.LANEWAY_TEST_POSTGRES_DIR ?? "", "spares");
  const spare = takeSpare(spares);
  const url = spare ? Object.assign(new URL(server), { pathname: `/${spare}` }).href : await createDatabase(server);
  onTestFinished(async () => {
    await sql(url, EMPTY_TABLES);
    writeFileSync(join(spares, new URL(url).pathname), "");
  });
  return url;
}

/** A server for this test alone, to stop and start. */
export async function ownServer(): Promise<PostgresServer> {
  const server = await startPostgres({ dir: tempDir() });
  onTestFinished(() => server.close());
  return server;
}
