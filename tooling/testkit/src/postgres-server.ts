// A throwaway PostgreSQL from the system's binaries. It needs no test runner, so scripts use it too.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, chownSync, existsSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { lastingPort } from "./loopback.ts";

/** In every throwaway server's URL, so that a test can look for it where it must not be. */
export const DATABASE_PASSWORD = "password-of-the-test-database";

const NOBODY = 65_534;
const OWNER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

export interface PostgresServer {
  /** Of the `postgres` database. */
  url: string;
  /** Makes an empty database, and resolves with its URL. */
  createDatabase(): Promise<string>;
  /** `immediate` is a crash: the next start replays the log. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  /** On the same port. */
  start(): Promise<void>;
  restart(mode?: "fast" | "immediate"): Promise<void>;
  /** Stops the server and removes its files. */
  close(): Promise<void>;
}

/** The folder that holds `initdb` and `pg_ctl`. */
export function findPostgres(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "initdb"));
  const installed = globSync(["/usr/lib/postgresql/*/bin/initdb", "/usr/pgsql-*/bin/initdb"]).sort().reverse();
  const initdb = [...onPath, ...installed].find((path) => existsSync(path));
  return initdb && dirname(initdb);
}

/** Whether tests have a server to use, given or of their own. */
export function isPostgresAvailable(): boolean {
  return Boolean(process.env.LANEWAY_TEST_DATABASE_URL || findPostgres());
}

/** Runs one statement on a connection of its own. */
export async function sql<R = Record<string, unknown>>(url: string, text: string, values?: unknown[]): Promise<R[]> {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `laneway_test_${randomUUID().replaceAll("-", "")}`;
  await sql(serverUrl, `CREATE DATABASE ${name}`);
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}

/** Ends every other connection to the database, and resolves with how many there were. */
export async function cutConnections(url: string): Promise<number> {
  const others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
  return (await sql(url, `SELECT pg_terminate_backend(pid) ${others} AND backend_type = 'client backend'`)).length;
}

async function run(program: string, ...args: string[]): Promise<void> {
  const folder = findPostgres();
  if (!folder) throw new Error("PostgreSQL is not installed: initdb is neither on PATH nor in /usr/lib/postgresql");
  // PostgreSQL refuses to run as root.
  await promisify(execFile)(join(folder, program), args, { ...OWNER, cwd: "/" });
}

export async function stopPostgres(dir: string, mode = "immediate"): Promise<void> {
  if (existsSync(join(dir, "postmaster.pid"))) await run("pg_ctl", "stop", "-D", dir, "-m", mode);
}

/** Without `fsync` the data survives a crash of the server, though not of the machine. `dir` must be empty. */
export async function startPostgres({
  fsync = false,
  dir = mkdtempSync(join(tmpdir(), "laneway-postgres-")),
} = {}): Promise<PostgresServer> {
  if (OWNER) chownSync(dir, OWNER.uid, OWNER.gid);
  await run("initdb", "-D", dir, "-U", "laneway", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const port = await lastingPort();
  const settings = {
    port,
    fsync,
    full_page_writes: fsync,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = '${value}'\n`);
  appendFileSync(join(dir, "postgresql.conf"), lines.join(""));
  const log = join(dir, "server.log");
  const server: PostgresServer = {
    url: `postgres://laneway:${DATABASE_PASSWORD}@127.0.0.1:${port}/postgres`,
    createDatabase: () => createDatabase(server.url),
    start: () =>
      run("pg_ctl", "start", "-D", dir, "-l", log).catch((cause) => {
        throw new Error(`PostgreSQL did not start:\n${readFileSync(log, "utf8").slice(-2000)}`, { cause });
      }),
    stop: (mode = "fast") => stopPostgres(dir, mode),
    restart: (mode) => server.stop(mode).then(server.start),
    close: () => stopPostgres(dir).then(() => rmSync(dir, { recursive: true, force: true })),
  };
  await server.start();
  return server;
}
