import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { describeJobStoreContract } from "@laneway/testkit/job-store-contract";
import { nodeDisk } from "@laneway/transcript-store";
import { FileJobStore, KEPT_RUNS } from "@laneway/transcript-store/jobs";
import { expect, test } from "vitest";

describeJobStoreContract(() => {
  const stateDir = tempDir();
  return () => new FileJobStore({ stateDir });
});

function setUp(disk = {}) {
  const stateDir = tempDir();
  const store = new FileJobStore({ stateDir, disk: { ...nodeDisk, ...disk } });
  const write = (text) => {
    mkdirSync(join(stateDir, "cron"), { recursive: true });
    writeFileSync(store.location, text);
  };
  const record = (runId, more = {}) => store.update("a", () => ({ job: { id: "a", runId }, run: { runId, ...more } }));
  return { stateDir, store, write, record, runsDir: join(stateDir, "cron/runs") };
}

test("reading makes no file, and a write is private and synced before it replaces the old one", async () => {
  const steps = [];
  const { stateDir, store, record, runsDir } = setUp({
    sync: async (path) => void steps.push(relative(stateDir, path)),
    rename(from, to) {
      steps.push("rename");
      nodeDisk.rename(from, to);
    },
  });
  await store.list();
  expect(readdirSync(stateDir)).toEqual([]);
  await record("1");
  expect(steps).toEqual(["", "cron", "cron/runs/a.jsonl", "cron/runs", "cron/jobs.json.tmp", "rename", "cron"]);
  const modes = [store.location, join(runsDir, "a.jsonl"), runsDir].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o700]);
});

test("a file as an editor saves it is read, and an edit during a write is kept", async () => {
  let edits = 0;
  const { store, write, record } = setUp({
    async sync(path) {
      if (path.endsWith(".tmp") && edits++ === 0) write('{"version":1,"jobs":[{"id":"late"}]}');
    },
  });
  write('\ufeff{\r\n"version": 1,\r\n\r\n"jobs": [{"id": "early"}]}');
  expect(await store.list()).toEqual([{ id: "early" }]);
  await record("1");
  expect([await store.list(), await store.runs("a")]).toEqual([
    [{ id: "late" }, { id: "a", runId: "1" }],
    [{ runId: "1" }],
  ]);
});

test.each([
  "",
  '{"version":1,"jobs":[',
  "[]",
  '{"version":1,"jobs":[{}]}',
  '{"version":1,"jobs":[{"id":"a"},{"id":"a"}]}',
])("the unreadable file %j is neither empty nor replaced", async (text) => {
  const { store, write, record } = setUp();
  write(text);
  const refusal = { code: "UNREADABLE", message: expect.stringContaining(store.location) };
  await expect(store.list()).rejects.toMatchObject(refusal);
  await expect(record("1")).rejects.toMatchObject(refusal);
  expect(readFileSync(store.location, "utf8")).toBe(text);
});

test("a failed write leaves the job as it was, and a torn line costs no other run", async () => {
  let full = false;
  const { store, record, runsDir } = setUp({
    write: (path, content) => (full ? Promise.reject(new Error("ENOSPC")) : nodeDisk.write(path, content)),
  });
  await record("1");
  appendFileSync(join(runsDir, "a.jsonl"), '{"runId":"to');
  full = true;
  await expect(record("2")).rejects.toMatchObject({ code: "WRITE_FAILED" });
  expect(await store.get("a")).toEqual({ id: "a", runId: "1" });
  full = false;
  await record("2");
  expect(await store.runs("a")).toEqual([{ runId: "2" }, { runId: "1" }]);
});

test("the run log stays bounded, and no run is written twice", async () => {
  let written = 0;
  const { store, record, runsDir } = setUp({
    sync: async () => {},
    append(path, bytes) {
      written += bytes.length;
      nodeDisk.append(path, bytes);
    },
  });
  for (let index = 0; index < 700; index++) await record(String(index), { summary: "x".repeat(4900) });
  const sizes = readdirSync(runsDir).map((name) => statSync(join(runsDir, name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(1_060_000);
  expect(written).toBeLessThan(700 * 5000);
  const runs = await store.runs("a");
  expect([runs.length, runs[0].runId, runs.at(-1).runId]).toEqual([KEPT_RUNS, "699", "500"]);
});
