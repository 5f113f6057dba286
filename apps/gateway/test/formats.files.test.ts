import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createGateway, migrateStore } from "@laneway/gateway";
import { tempDir } from "@laneway/testkit/folders";
import { freshDatabase, hasPostgres, sql } from "@laneway/testkit/postgres";
import { describe, expect, test } from "vitest";
import { eventually } from "./cron-rig.ts";
import { clockFrom, FORMAT_DIR, WRITTEN_AT } from "./formats/scene.ts";
import { startRig, textOf } from "./rig.ts";

const SCHEMA = `
  SELECT format('%s.%s %s %s', table_name, column_name, data_type, column_default) AS part
  FROM information_schema.columns WHERE table_schema = 'laneway'
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'laneway'
  UNION SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'laneway'::regnamespace ORDER BY 1`;

function folder() {
  const stateDir = tempDir();
  cpSync(join(FORMAT_DIR, "state"), stateDir, { recursive: true });
  return stateDir;
}

async function database() {
  const url = await freshDatabase();
  await sql(url, readFileSync(join(FORMAT_DIR, "database.sql"), "utf8"));
  return url;
}

function start(stateDir, url?) {
  const env = url && { LANEWAY_DATABASE_URL: url };
  return startRig({ stateDir, env, clock: clockFrom(WRITTEN_AT + 120_000), respond: () => "Prune them." });
}

function setUserVersion(path, version) {
  using db = new DatabaseSync(path);
  db.exec(`PRAGMA user_version = ${version}`);
}

const contentsOf = (dir) =>
  globSync("**/*.*", { cwd: dir }).map((name) => [name, readFileSync(join(dir, name), "latin1")]);

async function found(rig, query) {
  return eventually(async () => {
    const { hits, indexing } = await rig.call("sessions.search", { query, key: "main" });
    expect(indexing).toBe(false);
    return hits;
  });
}

async function expectWhole(rig) {
  expect(await rig.call("agent.wait", { runId: "waiting" })).toMatchObject({ status: "ok" });
  const [request, ...others] = rig.model.requests;
  expect(others).toEqual([]);
  expect(request.lastUserText).toContain("What is left to do?");
  for (const part of ["They spoke about roses.", "The gate code is 4711.", "浇水 🌹"])
    expect(JSON.stringify(request.body)).toContain(part);
  expect(JSON.stringify(request.body)).not.toContain("They need sun.");

  const history = await rig.transcript();
  expect(history[0]).toContain("user: Plant roses.");
  expect(history.slice(-2)).toEqual(["user: What is left to do?", "assistant: Prune them."]);
  expect(await rig.row()).toMatchObject({ label: "Garden", queueMode: "followup", compactionCount: 1 });
  expect((await rig.call("sessions.compaction.list", { key: "main" })).checkpoints).toHaveLength(1);
  const { generations } = await rig.call("sessions.generations", { key: "main" });
  expect(generations.map(({ state }) => state)).toEqual(["current", "reset"]);
  const { sessionId } = generations[1];
  expect(textOf((await rig.history("main", { sessionId }))[0])).toBe("Remember the gate code.");
  expect(await found(rig, "remember")).toMatchObject([{ sessionId }]);

  expect(await rig.receipt("first")).toMatchObject({ state: "answered" });
  await expect(rig.send("Something else", { idempotencyKey: "first" })).rejects.toThrow("already used");
  const { jobs } = await rig.call("cron.list", {});
  expect(jobs).toMatchObject([{ name: "digest", schedule: { everyMs: 86_400_000 } }]);
  expect((await rig.call("cron.runs", { id: jobs[0].id })).entries).toMatchObject([{ status: "ok" }]);
  expect((await rig.call("outbox.list", {})).deliveries).toMatchObject([{ state: "failed", preview: "Noted." }]);
  expect((await rig.call("status", {})).warnings).toEqual([expect.stringContaining("could not be delivered")]);
}

describe("format 1", () => {
  test("a state folder opens whole, and its waiting message is answered", async () => {
    await expectWhole(await start(folder()));
  });

  test("the fixtures name no folder of the machine that wrote them", () => {
    const paths = contentsOf(FORMAT_DIR).flatMap(([, text]) => text.match(/"(cwd|sessionFile)": ?"[^"]*/g) ?? []);
    expect(paths.length).toBeGreaterThan(0);
    expect(paths.filter((path) => !/"\/(var\/lib\/laneway|$)/.test(path))).toEqual([]);
  });
});

describe.skipIf(!hasPostgres)("format 1 on PostgreSQL", () => {
  test("a dump opens whole, and ends up with the schema that a new database gets", async () => {
    const [url, fresh] = [await database(), await freshDatabase()];
    const rig = await start(tempDir(), url);
    await start(tempDir(), fresh);
    const advice = "add a schema version; or, if this one is not released, run `pnpm formats`";
    expect(await sql(url, SCHEMA), advice).toEqual(await sql(fresh, SCHEMA));
    await expectWhole(rig);
  });

  test("a migrated folder is continued by a gateway on the database", async () => {
    const url = await freshDatabase();
    await migrateStore({ to: "postgres", stateDir: folder(), url, env: {} });
    await expectWhole(await start(tempDir(), url));
  });

  test("a migrated database is continued by a gateway on files", async () => {
    const stateDir = tempDir();
    await migrateStore({ to: "files", stateDir, url: await database(), env: {} });
    await expectWhole(await start(stateDir));
  });
});

describe("a newer format", () => {
  test("of the journal refuses the start, and nothing changes", async () => {
    const stateDir = folder();
    setUserVersion(join(stateDir, "journal.sqlite"), 2);
    const before = contentsOf(stateDir);
    await expect(createGateway({ stateDir, env: {}, port: 0 })).rejects.toThrow("format 2, from a newer Laneway");
    expect(contentsOf(stateDir)).toEqual(before);
  });

  test("of the search index is rebuilt", async () => {
    const stateDir = folder();
    setUserVersion(join(stateDir, "search.sqlite"), 1000);
    expect(await found(await start(stateDir), "remember")).toHaveLength(1);
  });

  test("of a transcript is neither read, written nor mended, and other sessions go on", async () => {
    const stateDir = folder();
    const dir = join(stateDir, "agents/main/sessions");
    const { sessionId } = JSON.parse(readFileSync(join(dir, "sessions.json"), "utf8"))["agent:main:main"];
    const path = join(dir, `${sessionId}.jsonl`);
    const newer = `\ufeff\r\n${readFileSync(path, "utf8").replace('"version":3', '"version":4')}["a new kind of line"]\n`;
    writeFileSync(path, newer);

    const rig = await start(stateDir);
    const refusal = `${path} has version 4, from a newer program`;
    await expect(rig.send("More")).rejects.toThrow(refusal);
    await expect(rig.history()).rejects.toThrow(refusal);
    await expect(rig.call("sessions.fork", { key: "main" })).rejects.toThrow(refusal);
    const { findings } = await rig.call("store.doctor", { fix: true });
    expect(findings).toContainEqual(expect.objectContaining({ path, detail: expect.stringContaining(refusal) }));
    expect(await rig.ask("Hello", { sessionKey: "other" })).toMatchObject({ state: "final" });
    expect(await rig.receipt("waiting")).toMatchObject({ state: "queued" });
    await rig.stop();
    expect(readFileSync(path, "utf8")).toBe(newer);
  });

  test("of the cron jobs is neither run nor overwritten", async () => {
    const stateDir = folder();
    const path = join(stateDir, "cron/jobs.json");
    const newer = readFileSync(path, "utf8").replace('"version": 1', '"version": 2');
    writeFileSync(path, newer);

    const rig = await start(stateDir);
    const job = {
      name: "new",
      schedule: { kind: "every", everyMs: 60_000 },
      payload: { kind: "systemEvent", text: "x" },
    };
    await expect(rig.call("cron.list", {})).rejects.toThrow("version 2, from a newer Laneway");
    await expect(rig.call("cron.add", job)).rejects.toThrow("version 2, from a newer Laneway");
    await rig.stop();
    expect(readFileSync(path, "utf8")).toBe(newer);
  });

  test.skipIf(!hasPostgres)("of the schema refuses the start and a migration, and nothing changes", async () => {
    const [url, stateDir] = [await database(), tempDir()];
    await sql(url, "INSERT INTO laneway.migrations (version) VALUES (1000)");
    const everything = () => sql(url, "SELECT schema_to_xml('laneway', true, false, '')");
    const before = await everything();
    const refusal = "version 1000, from a newer Laneway";
    await expect(createGateway({ stateDir, env: { LANEWAY_DATABASE_URL: url }, port: 0 })).rejects.toThrow(refusal);
    await expect(migrateStore({ to: "files", stateDir, url, env: {} })).rejects.toThrow(refusal);
    await expect(migrateStore({ to: "postgres", stateDir: folder(), url, env: {} })).rejects.toThrow(refusal);
    expect(await everything()).toEqual(before);
  });

  test.skipIf(!hasPostgres)("of the journal or a transcript is not migrated", async () => {
    const [url, stateDir] = [await freshDatabase(), folder()];
    const migrate = () => migrateStore({ to: "postgres", stateDir, url, env: {} });
    writeFileSync(join(stateDir, "agents/main/sessions/new.jsonl"), '{"type":"session","version":4}');
    await expect(migrate()).rejects.toThrow("new.jsonl has version 4");
    setUserVersion(join(stateDir, "journal.sqlite"), 2);
    await expect(migrate()).rejects.toThrow("format 2, from a newer Laneway");
    expect(await sql(url, "SELECT FROM pg_namespace WHERE nspname = 'laneway'")).toEqual([]);
  });
});
