import { appendFileSync, chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PostgresStore } from "@laneway/postgres-store";
import { migrateStore } from "@laneway/postgres-store/migration";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { DATABASE_PASSWORD, freshDatabase, hasPostgres, sql } from "@laneway/testkit/postgres";
import { historyTexts, KEY, OTHER_KEY, say } from "@laneway/testkit/store-fixtures";
import { FileStore } from "@laneway/transcript-store";
import { describe, expect, test } from "vitest";
import { filesIn, folderView, fullFolder, migrate, plainFolder, put, viewOf } from "./migration-scene.ts";
import { open } from "./open.ts";

const openclaw = referenceData("openclaw/state-2026.5.22");
const NOT_THE_JOURNAL = /^(?!journal)/;

async function databaseView(url) {
  await using store = await PostgresStore.open({ url });
  return await viewOf(store, store.jobs);
}

/** Calls `act` once, when the phase has come so far through the transcripts. */
function at(phase, share, act) {
  let done = false;
  return (progress) => {
    if (done || progress.phase !== phase || progress.kind !== "transcripts") return;
    done = progress.doneBytes >= share * progress.totalBytes;
    if (done) act();
  };
}

const stopAt = (phase, share) =>
  at(phase, share, () => {
    throw new Error("interrupted");
  });

describe.skipIf(!hasPostgres)("a migration", () => {
  test("takes everything to PostgreSQL and back, and changes neither source", async () => {
    const [stateDir, url, back] = [await fullFolder(), await freshDatabase(), join(tempDir(), "new")];
    const [expected, before] = [await folderView(stateDir), filesIn(stateDir)];

    const report = await migrate("postgres", stateDir, url);
    const counts = { sessions: 3, transcripts: 5, messages: 3, receipts: 1, deliveries: 3, jobs: 2, notes: 2 };
    expect(report).toMatchObject({ outcome: "copied", verified: counts, leftOut: [] });
    expect(JSON.stringify(report)).not.toContain(DATABASE_PASSWORD);
    expect(filesIn(stateDir)).toEqual(before);
    expect(await databaseView(url)).toEqual(expected);

    expect((await migrate("files", back, url)).verified).toEqual(report.verified);
    expect(await databaseView(url)).toEqual(expected);
    expect(filesIn(back, NOT_THE_JOURNAL)).toMatchObject(filesIn(stateDir, NOT_THE_JOURNAL));
    expect(await folderView(back)).toEqual(expected);
  });

  test("leaves a database that finds old messages, knows their keys and labels, and takes new ones", async () => {
    const url = await freshDatabase();
    await migrate("postgres", await fullFolder(), url);
    const [store, usual] = [await open(url), await freshDatabase()];
    await open(usual);
    const indexes = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'laneway' ORDER BY 1";
    expect(await sql(url, indexes)).toEqual(await sql(usual, indexes));
    expect((await store.search.search({ query: "reset", limit: 5 })).hits).toMatchObject([{ key: KEY, seq: 1 }]);
    expect((await store.find({ label: "Garden" })).key).toBe(KEY);
    for (const runId of ["answered", "running"])
      expect((await store.accept({ runId, key: OTHER_KEY, payload: { text: runId } })).duplicate).toBe(true);
    await store.accept({ runId: "new", key: OTHER_KEY, payload: {} });
    expect((await store.inbox(OTHER_KEY)).at(-1).runId).toBe("new");
    expect((await say(store, KEY, "afterwards")).entries[0].seq).toBe(4);
    expect((await historyTexts(store, KEY)).slice(1)).toEqual(["kept", "so far", "afterwards"]);
  });

  test.skipIf(!openclaw)("gives back the rows and transcripts of an OpenClaw folder, byte for byte", async () => {
    const [stateDir, url, back] = [tempDir(), await freshDatabase(), tempDir()];
    cpSync(openclaw, stateDir, { recursive: true });
    for (const path of [".", ...readdirSync(stateDir, { recursive: true })]) chmodSync(join(stateDir, path), 0o700);
    const report = await migrate("postgres", stateDir, url);
    expect(filesIn(stateDir)).toEqual(filesIn(openclaw));
    expect(report.leftOut).toHaveLength(2);
    await migrate("files", back, url);

    const transcripts = /^(?!.*\.(trajectory|checkpoint)).*\.jsonl/;
    expect(Object.keys(filesIn(back, transcripts))).toHaveLength(10);
    expect(filesIn(back, transcripts)).toEqual(filesIn(openclaw, transcripts));
    for (const agent of ["main", "work"]) {
      const rowsIn = (dir) => JSON.parse(readFileSync(join(dir, "agents", agent, "sessions/sessions.json"), "utf8"));
      expect(rowsIn(back)).toEqual(rowsIn(openclaw));
    }
    const expected = await folderView(stateDir);
    expect(await databaseView(url)).toEqual(expected);
    expect(await folderView(back)).toEqual(expected);
  });

  test("keeps damaged lines, orphans, legacy keys and rows without a file, and names what it leaves", async () => {
    const [{ stateDir, dir, rows }, url, back] = [plainFolder(2, 2), await freshDatabase(), tempDir()];
    appendFileSync(join(dir, "id0.jsonl"), Buffer.from('\xff\0 damaged\r\n{"type":"mess', "latin1"));
    cpSync(join(dir, "id0.jsonl"), join(dir, "orphan.jsonl"));
    put(join(dir, "notes.txt"), "mine");
    const index = { ...rows, main: { sessionId: "no-file", updatedAt: 7 }, stray: 5 };
    writeFileSync(join(dir, "sessions.json"), JSON.stringify(index));

    const { leftOut } = await migrate("postgres", stateDir, url);
    expect(leftOut).toEqual([expect.stringContaining("notes.txt"), expect.stringContaining('"stray"')]);
    await migrate("files", back, url);
    expect(filesIn(back, /jsonl$/)).toMatchObject(filesIn(stateDir, /jsonl$/));
    expect(await databaseView(url)).toEqual(await folderView(stateDir));
    expect(await folderView(back)).toEqual(await folderView(stateDir));
  });

  test("gives a file each to sessions that shared one and have grown apart", async () => {
    const [{ stateDir, dir, rows }, url, back] = [plainFolder(1, 1, 0), await freshDatabase(), tempDir()];
    const row = rows["agent:main:s0"];
    writeFileSync(join(dir, "sessions.json"), JSON.stringify({ [KEY]: row, [OTHER_KEY]: row }));
    await migrate("postgres", stateDir, url);
    const database = await open(url);
    await say(database, KEY, "left");
    await say(database, OTHER_KEY, "rite");
    await database.close();

    await migrate("files", back, url);
    await using store = await FileStore.open({ stateDir: back });
    expect(await historyTexts(store, KEY)).toEqual(["message0 ", "left"]);
    expect(await historyTexts(store, OTHER_KEY)).toEqual(["message0 ", "rite"]);
  });

  test("goes on after an interruption, in both directions, and takes in what changed meanwhile", async () => {
    const [{ stateDir, dir, rows }, url, back] = [plainFolder(12, 60, 10_000), await freshDatabase(), tempDir()];
    const large = plainFolder(1, 500, 10_000);
    cpSync(join(large.dir, "id0.jsonl"), join(dir, "id11.jsonl"));
    await expect(migrate("postgres", stateDir, url, stopAt("copying", 1))).rejects.toThrow("interrupted");
    await expect(PostgresStore.open({ url })).rejects.toThrow("has not finished");
    await expect(migrate("files", tempDir(), url)).rejects.toThrow("holds only part of");
    await expect(migrate("postgres", large.stateDir, url)).rejects.toThrow(`unfinished migration from ${stateDir}`);
    const storedAt = () => sql(url, "SELECT created_at FROM laneway.transcripts WHERE session_id = 'id2'");
    const first = await storedAt();
    expect(first).toHaveLength(1);

    delete rows["agent:main:s1"];
    rmSync(join(dir, "id1.jsonl"));
    writeFileSync(join(dir, "sessions.json"), JSON.stringify(rows));
    appendFileSync(join(dir, "id0.jsonl"), '{"type":"custom","id":"late","parentId":"e59"}\n');
    expect(await migrate("postgres", stateDir, url)).toMatchObject({ outcome: "resumed", verified: { sessions: 11 } });
    expect(await storedAt()).toEqual(first);

    await expect(migrate("files", back, url, stopAt("copying", 0.8))).rejects.toThrow("interrupted");
    await expect(FileStore.open({ stateDir: back })).rejects.toThrow("has not finished");
    expect((await migrate("files", back, url)).outcome).toBe("resumed");
    expect(filesIn(back, /jsonl$/)).toEqual(filesIn(stateDir, /jsonl$/));
    expect(await databaseView(url)).toEqual(await folderView(back));
  });

  test.for([
    ["bytes", "UPDATE laneway.chunks SET bytes = set_byte(bytes, 20, 35)"],
    ["rows", "UPDATE laneway.sessions SET doc = replace(doc, 'Garden', 'Warden')"],
  ])("fails its check when the copy's %s differ, and copies them again next time", async ([, damage]) => {
    const [stateDir, url] = [await fullFolder(), await freshDatabase()];
    await expect(migrate("postgres", stateDir, url, stopAt("verifying", 0))).rejects.toThrow("interrupted");
    await sql(url, damage);
    await expect(migrate("postgres", stateDir, url)).rejects.toThrow(/failed its check: .*transcripts differ/);
    await expect(PostgresStore.open({ url })).rejects.toThrow("has not finished");
    await migrate("postgres", stateDir, url);
    expect(await databaseView(url)).toEqual(await folderView(stateDir));
  });

  test("fails its check when the source changes under it", async () => {
    const [{ stateDir, dir }, url] = [plainFolder(2, 2), await freshDatabase()];
    const edit = at("copying", 1, () => appendFileSync(join(dir, "id0.jsonl"), "\n"));
    await expect(migrate("postgres", stateDir, url, edit)).rejects.toThrow("failed its check");
  });

  test("repeated, changes nothing, and refuses a target that differs in any kind of data", async () => {
    const [stateDir, url] = [await fullFolder(), await freshDatabase()];
    await migrate("postgres", stateDir, url);
    expect((await migrate("postgres", stateDir, url)).outcome).toBe("unchanged");
    const before = filesIn(stateDir);
    // Last checked first, since only the first difference is named.
    for (const [kind, change] of [
      ["sessions and transcripts", "DELETE FROM laneway.transcripts WHERE state = 'deleted'"],
      ["receipts", "UPDATE laneway.receipts SET digest = 'other' WHERE receipt IS NOT NULL"],
      ["undelivered replies", "UPDATE laneway.outbox SET position = -position"],
      ["waiting messages", "UPDATE laneway.inbox SET position = -position"],
      ["cron jobs", "UPDATE laneway.runs SET position = -position"],
      ["memory notes", "UPDATE laneway.notes SET bytes = 'other'"],
    ]) {
      await sql(url, change);
      for (const to of ["postgres", "files"])
        await expect(migrate(to, stateDir, url)).rejects.toThrow(`holds other data: its ${kind} differ`);
    }
    expect(filesIn(stateDir)).toEqual(before);
    await open(url);
  });

  test("back to files needs a workspace of its own for each agent that has notes", async () => {
    const [url, stateDir] = [await freshDatabase(), tempDir()];
    await migrate("postgres", await fullFolder(), url);
    const withAgents = (...ids) =>
      migrateStore({ to: "files", stateDir, url, noteFolders: new Map(ids.map((id) => [id, join(stateDir, "one")])) });
    await expect(withAgents()).rejects.toThrow('the agent "main" has notes, but no workspace');
    await expect(withAgents("main", "work")).rejects.toThrow("Give each its own workspace");
    expect((await migrate("files", stateDir, url)).verified.notes).toBe(2);
  });

  test("is refused while a gateway has either side open", async () => {
    const [{ stateDir }, url] = [plainFolder(1, 1), await freshDatabase()];
    const files = await FileStore.open({ stateDir, owner: "a gateway" });
    for (const to of ["postgres", "files"])
      await expect(migrate(to, stateDir, url)).rejects.toThrow(`${stateDir} is in use by a gateway`);
    await files.close();
    const database = await open(url);
    for (const to of ["postgres", "files"])
      await expect(migrate(to, stateDir, url)).rejects.toThrow(`is in use by a gateway (pid ${process.pid}`);
    await database.close();
    expect((await migrate("postgres", stateDir, url)).outcome).toBe("copied");
  });

  test("is refused, with nothing changed, for a source that is empty or needs recovery", async () => {
    const [url, crashed, { stateDir, dir }] = [await freshDatabase(), tempDir(), plainFolder(1, 1)];
    await expect(migrate("files", tempDir(), url)).rejects.toThrow("holds nothing to migrate");
    await expect(migrate("postgres", tempDir(), url)).rejects.toThrow("holds nothing to migrate");
    await expect(migrate("postgres", join(crashed, "absent"), url)).rejects.toThrow("there is no state folder");

    await using store = await FileStore.open({ stateDir: tempDir() });
    await say(store, KEY, "only in the journal so far");
    cpSync(store.stateDir, crashed, { recursive: true, filter: (path) => !path.endsWith(".lock") });
    const before = filesIn(crashed);
    await expect(migrate("postgres", crashed, url)).rejects.toThrow("did not stop cleanly");
    expect(filesIn(crashed)).toEqual(before);

    writeFileSync(join(dir, "sessions.json"), "{");
    await expect(migrate("postgres", stateDir, url)).rejects.toThrow(/cannot read .*sessions.json/);
    rmSync(join(dir, "sessions.json"));
    await expect(migrate("postgres", stateDir, url)).rejects.toThrow("sessions.json: it is missing");
    expect(await sql(url, "SELECT FROM pg_namespace WHERE nspname = 'laneway'")).toEqual([]);
  });
});
