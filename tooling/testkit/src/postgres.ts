// Real PostgreSQL for tests. Guard a suite with `describe.skipIf(!hasPostgres)`.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createDatabase, findPostgres, type PostgresServer, sql, startPostgres } from "./postgres-server.ts";

export { cutConnections, DATABASE_PASSWORD, type PostgresServer, sql } from "./postgres-server.ts";

/** `ownServer` needs the binaries, where `freshDatabase` also works with LANEWAY_TEST_DATABASE_URL. */
export const canStartPostgres: boolean = findPostgres() !== undefined;
export const hasPostgres: boolean = canStartPostgres || Boolean(process.env.LANEWAY_TEST_DATABASE_URL);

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

/** A server for this test alone, to stop and start. */
export async function ownServer(): Promise<PostgresServer> {
  const server = await startPostgres();
  onTestFinished(() => server.close());
  return server;
}
