// Vitest's global setup. It only sets a folder aside: the first test that needs the run's server starts it there.
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isPostgresAvailable, sql, stopPostgres } from "./postgres-server.ts";
import { scratchRoot } from "./scratch.ts";

export default function setup(): () => Promise<void> {
  if (!isPostgresAvailable()) {
    const problem = "PostgreSQL was not found. Install it, or set LANEWAY_TEST_DATABASE_URL.";
    if (process.env.CI) throw new Error(problem);
    console.warn(`${problem} The tests that need it are skipped.`);
  }
  const dir = mkdtempSync(join(scratchRoot(), "laneway-postgres-"));
  // Under root, the server runs as another user.
  chmodSync(dir, 0o711);
  mkdirSync(join(dir, "spares"));
  process.env.LANEWAY_TEST_POSTGRES_DIR = dir;
  // An interrupted run gets no teardown, and the server would outlive it.
  process.once("exit", () => {
    const pidFile = join(dir, "data/postmaster.pid");
    if (existsSync(pidFile)) process.kill(Number.parseInt(readFileSync(pidFile, "utf8"), 10), "SIGQUIT");
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  return async () => {
    const given = process.env.LANEWAY_TEST_DATABASE_URL;
    if (given)
      for (const name of readdirSync(join(dir, "spares"))) await sql(given, `DROP DATABASE ${name} WITH (FORCE)`);
    await stopPostgres(join(dir, "data"));
  };
}
