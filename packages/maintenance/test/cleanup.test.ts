import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  applyCleanup,
  planCleanup,
  previewCleanup,
  resolveCleanupSettings,
  runDoctor,
  takeSnapshot,
} from "@laneway/maintenance";
import { tempDir } from "@laneway/testkit/folders";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  ago,
  DAY,
  dated,
  fingerprint,
  keysOf,
  namesIn,
  openStore,
  put,
  say,
  seed,
  sessionsIn,
  textsOf,
  transcript,
} from "./folder.ts";

const preview = (store, config, options?) => previewCleanup(store, "main", resolveCleanupSettings(config), options);
const listed = ({ items }) => items.map((item) => `${item.action} ${item.reason} ${item.key?.slice(11) ?? item.file}`);
const queue = (store, name) => store.accept({ runId: name, key: `agent:main:${name}`, payload: "hello" });
const padding = (kb) => ["x".repeat(kb * 1024)];

async function enforce(store, config, options?) {
  const plan = await preview(store, config, options);
  expect((await applyCleanup(store, plan, options)).skipped).toEqual([]);
  return plan;
}

function putArchive(root, id, days, { suffix = "reset", texts = [id], key = "agent:main:a" } = {}) {
  const name = dated(`${id}.jsonl`, suffix, ago(days));
  put(join(sessionsIn(root), name), transcript(id, texts, key));
  return name;
}

test("the count limit takes finished machine runs first, spares live work, and archives conversations", async () => {
  const people = [6, 5, 4, 3, 2, 1].map((days) => ({ name: `p${days}`, days }));
  const store = await openStore(seed(tempDir(), [...people, { name: "cron:live", days: 9 }, { name: "hook:done" }]));
  await queue(store, "p6");
  await using _running = await store.claim("agent:main:cron:live");
  const plan = await enforce(store, { maxEntries: 5 });
  expect(listed(plan)).toEqual([
    "archive-session count hook:done",
    "archive-session count p5",
    "archive-session count p4",
  ]);
  expect(await keysOf(store)).toEqual(["cron:live", "p1", "p2", "p3", "p6"]);
  expect(await textsOf(store, "agent:main:p5", "p5")).toEqual(["p5"]);

  const tight = await enforce(
    store,
    { maxEntries: 1, maxDiskBytes: "1kb", highWaterBytes: "1kb" },
    { isBusy: (key) => key.endsWith("p1") },
  );
  expect(await keysOf(store)).toEqual(["cron:live", "p1", "p6"]);
  expect(tight.warnings).toEqual([
    expect.stringContaining("maxEntries (1) cannot be met: 3"),
    expect.stringContaining("disk budget"),
  ]);
});

test("what comes into use between the plan and its application is skipped", async () => {
  const root = seed(
    tempDir(),
    [..."abcdef"].map((name) => ({ name, days: 40 })),
  );
  const archive = putArchive(root, "past", 40);
  const store = await openStore(root);
  const plan = await preview(store, {});
  await store.patch("agent:main:a", { restoredFrom: ["past"] });
  await queue(store, "b");
  await using _running = await store.claim("agent:main:c");
  await say(store, "agent:main:d", "again", { restart: "empty" });
  await (await store.claim("agent:main:e")).remove();
  const { done, skipped } = await applyCleanup(store, plan);
  expect(listed({ items: done })).toEqual(["archive-session age f"]);
  expect(skipped).toHaveLength(6);
  expect(await keysOf(store)).toEqual(["a", "b", "c", "d"]);
  expect(namesIn(root)).toContain(archive);
});

test("past generations, topic files and a file still being created are not litter", async () => {
  const root = seed(tempDir(), [{ name: "telegram:group:1:topic:7", id: "t", file: "t-topic-7.jsonl", days: 2 }]);
  const store = await openStore(root);
  for (const text of ["one", "two", "three"]) await say(store, "agent:main:main", text, { restart: "empty" });
  put(join(sessionsIn(root), "forking.jsonl"), transcript("forking", padding(8)));
  const [plan] = await Promise.all([enforce(store, {}), say(store, "agent:main:new", "hello")]);
  expect(plan.items).toEqual([]);
  expect(await store.generations("agent:main:main")).toHaveLength(4);
  await enforce(store, { maxDiskBytes: "1kb" });
  expect(namesIn(root)).toEqual(["forking.jsonl", "sessions.json"]);
});

test.each([
  ["empty", (path) => writeFileSync(path, "")],
  ["followed by junk", (path) => writeFileSync(path, "junk", { flag: "a" })],
  ["missing", (path) => rmSync(path)],
])("after an index that was %s nothing is removed, until the doctor's fix accepts the rows", async (_, damage) => {
  const root = seed(tempDir(), [{ name: "a", days: 40 }]);
  const archive = putArchive(root, "past", 40);
  damage(join(sessionsIn(root), "sessions.json"));
  await (await openStore(root)).close();
  const store = await openStore(root);
  expect(await preview(store, { maxDiskBytes: "1kb" })).toMatchObject({
    items: [],
    warnings: [expect.stringContaining("doctor --fix")],
  });
  await runDoctor(store, { fix: true });
  expect(listed(await preview(store, {}))).toEqual(["archive-session age a", `delete-file retention ${archive}`]);
});

test("an index that is damaged while the store is open stops cleanup too", async () => {
  const root = seed(tempDir(), [{ name: "a", days: 40 }]);
  const store = await openStore(root);
  writeFileSync(join(sessionsIn(root), "sessions.json"), "{");
  expect(await preview(store, {})).toMatchObject({ items: [], warnings: [expect.stringContaining("unreadable")] });
});

test("a preview changes nothing, and archives go only when retention says so", async () => {
  const root = seed(tempDir(), [{ name: "a" }, { name: "stale", days: 31 }]);
  const [expired, recent] = [putArchive(root, "x", 31), putArchive(root, "y", 29)];
  const store = await openStore(root);
  const before = fingerprint(sessionsIn(root));
  expect(listed(await preview(store, {}))).toEqual(["archive-session age stale", `delete-file retention ${expired}`]);
  expect(fingerprint(sessionsIn(root))).toEqual(before);
  await enforce(store, { resetArchiveRetention: false });
  expect(namesIn(root)).toContain(expired);
  await enforce(store, {});
  expect(namesIn(root)).toEqual([
    "a.jsonl",
    "sessions.json",
    expect.stringMatching(/^stale\.jsonl\.deleted\./),
    recent,
  ]);
});

test("past transcripts that a row needs outlast retention and the budget", async () => {
  const root = seed(tempDir(), [{ name: "a", days: 90, row: { memoryFlushPending: ["x"], restoredFrom: ["y"] } }]);
  const [x, y] = ["x", "y", "z"].map((id) => putArchive(root, id, 90, { texts: padding(2) }));
  await enforce(await openStore(root), { maxDiskBytes: "1kb" });
  expect(namesIn(root)).toEqual(["a.jsonl", "sessions.json", x, y]);
});

test("a transcript that two rows share is left alone", async () => {
  const store = await openStore(
    seed(tempDir(), [
      { name: "old", id: "s", days: 90 },
      { name: "new", id: "s" },
    ]),
  );
  expect((await preview(store, {})).items).toEqual([]);
});

test("the disk budget takes spare files oldest first, then the oldest sessions, down to the high-water mark", async () => {
  const root = seed(
    tempDir(),
    [9, 8, 7].map((days) => ({ name: `s${days}`, days, texts: padding(10) })),
  );
  put(join(sessionsIn(root), "s9.trajectory.jsonl"), padding(10)[0], ago(3));
  const archive = putArchive(root, "x", 2, { texts: padding(10) });
  put(join(sessionsIn(root), "orphan.jsonl"), transcript("orphan", padding(10)), ago(1));
  put(join(sessionsIn(root), "notes.txt"), "the operator's", ago(99));
  const store = await openStore(root);
  expect((await preview(store, { maxDiskBytes: "64kb" })).items).toEqual([]);
  expect(listed(await enforce(store, { maxDiskBytes: "60kb", highWaterBytes: "25kb" }))).toEqual([
    "delete-file disk s9.trajectory.jsonl",
    `delete-file disk ${archive}`,
    "delete-file disk orphan.jsonl",
    "delete-session disk s9",
  ]);
  expect(namesIn(root)).toEqual(["notes.txt", "s7.jsonl", "s8.jsonl", "sessions.json"]);
});

test("rotation copies a large index at most once a day, loses no row, and keeps three copies", async () => {
  const root = seed(
    tempDir(),
    [..."abcdefghijkl"].map((name) => ({ name })),
  );
  const store = await openStore(root);
  const config = { rotateBytes: "1kb" };
  const copies = () => namesIn(root).filter((name) => name.startsWith("sessions.json.bak."));
  for (const days of [8, 6, 4, 2]) {
    expect(listed(await enforce(store, config, { now: () => ago(days) }))).toContain(
      "copy-index rotation sessions.json",
    );
    expect((await preview(store, config, { now: () => ago(days - 0.9) })).items).toEqual([]);
  }
  expect(copies()).toHaveLength(3);
  const newest = join(sessionsIn(root), copies()[2]);
  expect(Object.keys(JSON.parse(readFileSync(newest, "utf8")))).toHaveLength(12);
  expect(statSync(newest).mode & 0o777).toBe(0o600);
  expect(await keysOf(store)).toHaveLength(12);

  await enforce(store, config, { now: () => ago(-0.01) });
  expect((await preview(store, config, { now: () => ago(-5) })).items).toEqual([]);
});

test("thousands of machine runs make way for an old conversation", async () => {
  const runs = Array.from({ length: 3000 }, (_, index) => ({
    name: index % 3 ? `cron:job:run:${index}` : `hook:${index}`,
    days: index / 1000,
  }));
  const store = await openStore(seed(tempDir(), [{ name: "main", days: 20 }, ...runs]));
  const settings = resolveCleanupSettings();
  const plan = await previewCleanup(store, "main", settings);
  expect(plan.sessions).toEqual({ before: 3001, after: 500 });
  expect(plan.items.map(({ key }) => key)).toEqual(
    runs
      .slice(499)
      .map(({ name }) => `agent:main:${name}`)
      .reverse(),
  );
  expect(planCleanup(await takeSnapshot(store, "main"), settings, Date.now())).toEqual(plan);
});

test("enforcing does exactly what the dry run listed", { timeout: 60_000 }, async () => {
  const sized = { days: fc.nat(60), kb: fc.nat(4) };
  const scenario = fc.record({
    sessions: fc.array(fc.record({ ...sized, kind: fc.constantFrom("p", "cron:", "hook:"), busy: fc.nat(4) }), {
      minLength: 1,
      maxLength: 20,
      size: "max",
    }),
    files: fc.array(
      fc.record({ ...sized, kind: fc.constantFrom("reset", "deleted", "bak", "index", "jsonl", "trajectory.jsonl") }),
      { maxLength: 8 },
    ),
    config: fc.record(
      {
        pruneAfter: fc.integer({ min: 1, max: 60 }).map((days) => `${days}d`),
        maxEntries: fc.integer({ min: 1, max: 20 }),
        rotateBytes: fc.constant("1kb"),
        resetArchiveRetention: fc.constantFrom(false, "5d"),
        maxDiskBytes: fc.integer({ min: 1, max: 80 }).map((kb) => `${kb}kb`),
      },
      { requiredKeys: [] },
    ),
  });
  const actions = new Set();
  const property = fc.asyncProperty(scenario, async ({ sessions, files, config }) => {
    const named = sessions.map((session, index) => ({
      ...session,
      name: `${session.kind}${index}`,
      texts: padding(session.kb),
    }));
    const root = seed(tempDir(), named);
    for (const [index, { kind, days, kb }] of files.entries()) {
      const at = ago(days) - index;
      const name =
        kind === "index"
          ? dated("sessions.json", "bak", at)
          : kind.endsWith("jsonl")
            ? `f${index}.${kind}`
            : dated(`f${index}.jsonl`, kind, at);
      put(join(sessionsIn(root), name), transcript(`f${index}`, padding(kb)), at);
    }
    await using store = await openStore(root);
    const busy = named.filter((session) => session.busy === 0).map(({ name }) => name);
    await Promise.all(busy.map((name) => queue(store, name)));
    const nowMs = Date.now() + DAY / 2;
    const options = { now: () => nowMs };
    const [keysBefore, before] = [await keysOf(store), fingerprint(sessionsIn(root))];

    const dryRun = await preview(store, config, options);
    expect(fingerprint(sessionsIn(root))).toEqual(before);
    expect(await enforce(store, config, options)).toEqual(dryRun);

    const { "sessions.json": _, ...expected } = before;
    for (const { action, file } of dryRun.items) {
      actions.add(action);
      if (action === "archive-session") expected[`${file}.deleted`] = expected[file];
      if (action === "copy-index") expected[dated(file, "bak", nowMs)] = expect.any(String);
      else delete expected[file];
    }
    const after = Object.entries(fingerprint(sessionsIn(root))).filter(([name]) => name !== "sessions.json");
    expect(
      Object.fromEntries(
        after.map(([name, print]) => [name in before ? name : name.replace(/(\.deleted).*/, "$1"), print]),
      ),
    ).toEqual(expected);
    const removed = dryRun.items.map(({ key }) => key?.slice(11));
    expect(await keysOf(store)).toEqual(keysBefore.filter((key) => !removed.includes(key)));
    expect(await keysOf(store)).toEqual(expect.arrayContaining(busy));
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
  expect(actions.size).toBe(4);
});
