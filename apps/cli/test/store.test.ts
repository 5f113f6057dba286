import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { launch, runCommand } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { DATABASE_PASSWORD, freshDatabase, hasPostgres, sql } from "@laneway/testkit/postgres";
import { describe, expect, test, vi } from "vitest";
import { setUp } from "./setup.ts";

const migrate = (to, ...more) => ["store", "migrate", "--to", to, ...more];

test("store migrate names what is missing", async () => {
  expect(await runCommand(["store", "migrate"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--to") });
  const { code, stderr } = await runCommand(migrate("postgres"));
  expect([code, stderr]).toEqual([2, expect.stringContaining("set LANEWAY_DATABASE_URL")]);
});

describe.skipIf(!hasPostgres)("store migrate", () => {
  test("moves a conversation to PostgreSQL and back, and it goes on after each move", async () => {
    const { stateDir, model, run, daemon } = await setUp();
    const [env, back] = [{ LANEWAY_DATABASE_URL: await freshDatabase() }, tempDir()];
    const gateway = await daemon();
    await run("send", "one");
    const busy = await runCommand(migrate("postgres"), { stateDir, env });
    expect([busy.code, busy.stderr]).toEqual([3, expect.stringContaining(`a Laneway gateway (pid ${gateway.pid})`)]);
    await gateway.stop();

    const there = await runCommand(migrate("postgres"), { stateDir, env });
    expect(there.stdout).toContain("Both hold the same 1 session, 1 transcript, 0 waiting messages, 1 receipt");
    expect(there.stdout + there.stderr).not.toContain(DATABASE_PASSWORD);
    await runCommand(["send", "two"], { stateDir, env });
    const other = await runCommand(migrate("files", "--json"), { stateDir, env });
    expect(other).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("holds other data") });

    copyFileSync(join(stateDir, "laneway.json"), join(back, "laneway.json"));
    const { stdout } = await runCommand(migrate("files", "--json"), { stateDir: back, env });
    expect(JSON.parse(stdout)).toMatchObject({ to: back, outcome: "copied", verified: { sessions: 1, receipts: 2 } });
    await runCommand(["send", "three"], { stateDir: back });
    const texts = model.requests.at(-1).messages.map(({ text }) => text.split("\n").at(-1));
    expect(texts).toEqual(["one", "re: one", "two", "re: two", "three"]);
  });

  test("goes on after SIGKILL, and until then no gateway opens the database", async () => {
    const [stateDir, url] = [tempDir(), await freshDatabase()];
    const env = { LANEWAY_DATABASE_URL: url };
    await runCommand(["send", "one"], { stateDir });
    await runCommand(["status"], { env });
    // This holds the migration in the middle of storing its transcripts, for as long as the table has a row.
    await sql(
      url,
      `CREATE TABLE hold AS SELECT 1;
       CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         WHILE EXISTS (SELECT FROM hold) LOOP PERFORM pg_sleep(0.02); END LOOP; RETURN NEW; END $$;
       CREATE TRIGGER held BEFORE INSERT ON laneway.chunks FOR EACH ROW EXECUTE FUNCTION wait()`,
    );
    const killed = launch(migrate("postgres"), { stateDir, env });
    const sleeping = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    await vi.waitFor(async () => expect(await sql(url, sleeping)).toHaveLength(1), { timeout: 20_000 });
    await killed.stop("SIGKILL");
    const refused = await runCommand(["sessions"], { stateDir, env });
    expect([refused.code, refused.stderr]).toEqual([3, expect.stringContaining("has not finished")]);

    await sql(url, "DELETE FROM hold");
    const { stdout } = await runCommand(migrate("postgres", "--json"), { stateDir, env });
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "resumed", verified: { sessions: 1 } });
  });
});

test.skipIf(!hasPostgres)("status names PostgreSQL before anything is stored there", async () => {
  const { stdout } = await runCommand(["status"], { env: { LANEWAY_DATABASE_URL: await freshDatabase() } });
  expect(stdout).toMatch(/^Store +PostgreSQL$/m);
});
