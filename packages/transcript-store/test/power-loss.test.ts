// The plain files go through a simulated disk. SQLite does its own I/O, so the journal is modelled: a write that has
// resolved is durable (syncs.test.ts checks that), and of one in flight any first part may have reached the WAL.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { commit, historyTexts, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { FileStore, nodeDisk } from "@laneway/transcript-store";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { SimulatedDisk, survivors } from "./support/simulated-disk.ts";

const RANDOM_CUTS = Number(process.env.POWER_LOSS_CUTS ?? 1);
const STATE = "home/state";
const [DATABASE, WAL] = ["journal.sqlite", "journal.sqlite-wal"];
const FORK = "agent:work:fork";
const KEYS = [KEY, OTHER_KEY, FORK];

/** Everything that a user of the store can see. */
async function viewOf(store) {
  const view = { keys: (await store.list({ limit: 99 })).sessions.map(({ key }) => key).sort() };
  for (const key of KEYS) {
    const transcripts = [];
    for (const { sessionId } of await store.generations(key))
      transcripts.push(await historyTexts(store, key, sessionId));
    view[key] = { row: await store.row(key), inbox: await store.inbox(key), transcripts };
  }
  view.receipts = await Promise.all(["m1", "m2"].map((runId) => store.receipt(runId)));
  view.outbox = (await store.outbox.list({ limit: 99 })).deliveries;
  return view;
}

/** Runs the actions, noting before every disk operation and after every acknowledgement what the disk holds. */
async function record(actions) {
  const root = tempDir();
  const stateDir = join(root, STATE);
  const [steps, views] = [[], []];
  const note = (name) => {
    const files = [DATABASE, WAL].filter((file) => existsSync(join(stateDir, file)));
    const journal = Object.fromEntries(files.map((file) => [file, readFileSync(join(stateDir, file))]));
    steps.push({ name, disk: disk.state(), journal, acknowledged: views.length - 1 });
  };
  const disk = new SimulatedDisk(root, (step) => views.length > 0 && note(`before: ${step}`));
  const clock = new ManualClock();
  const open = () => FileStore.open({ stateDir, disk, clock, onWarning: () => {} });
  const run = {
    disk,
    store: await open(),
    async reopen() {
      await run.store.close();
      disk.syncsFail = false;
      run.store = await open();
    },
  };
  for (const action of [() => {}, ...actions]) {
    clock.setWallClock(clock.now() + 10);
    await action(run);
    views.push(await viewOf(run.store));
    note("acknowledged");
  }
  const recorded = [...steps];
  await run.store.close();
  return { steps: recorded, views };
}

function* cutsOf(steps) {
  for (const [index, step] of steps.entries()) {
    const name = `step ${index} (${step.name})`;
    yield { ...step, name: `${name}, nothing unsynced kept`, luck: () => 0 };
    for (let round = 0; round < RANDOM_CUTS; round++) {
      const seed = index * 1000 + round;
      const share = fc.oneof(fc.constantFrom(0, 100), fc.noBias(fc.integer({ min: 1, max: 99 })));
      const draws = Array.from(fc.sample(share, { seed, numRuns: 200 }));
      yield { ...step, name: `${name}, seed ${seed}`, luck: () => draws.pop() / 100 };
    }
    const [wal, nextWal] = [step.journal[WAL], steps[index + 1]?.journal[WAL]];
    if (!(nextWal?.length > wal?.length)) continue;
    const journal = { ...step.journal, [WAL]: nextWal.subarray(0, nextWal.length - 1000) };
    yield { ...step, name: `${name}, the next journal write torn`, journal, luck: () => 1 };
  }
}

/** Many cuts leave the same bytes after the same acknowledgement, and one recovery speaks for them all. */
function distinctCuts(steps) {
  const cuts = Array.from(cutsOf(steps), (cut) => ({ ...cut, left: survivors(cut.disk, cut.luck) }));
  const outcomeOf = ({ acknowledged, left, journal }) =>
    [
      acknowledged,
      ...[...left, ...Object.entries(journal)].map(([path, bytes]) => [path, bytes && hash("sha1", bytes)]),
    ].join();
  return Array.from(Map.groupBy(cuts, outcomeOf).values(), ([first]) => first);
}

async function checkRecovery({ name, left, journal, acknowledged }, views, root) {
  const stateDir = join(root, STATE);
  for (const [path, bytes] of left) {
    if (bytes) writeFileSync(join(root, path), bytes);
    else mkdirSync(join(root, path));
  }
  if (existsSync(stateDir))
    for (const [file, bytes] of Object.entries(journal)) writeFileSync(join(stateDir, file), bytes);
  const warnings = [];
  const options = { stateDir, disk: { ...nodeDisk, sync: async () => {} }, onWarning: (text) => warnings.push(text) };
  await using store = await FileStore.open(options);
  // The action that was under way is there whole, or not at all.
  expect(await viewOf(store), name).toBeOneOf(views.slice(acknowledged, acknowledged + 2));
  expect(warnings, name).toEqual([]);
  // Reading follows parents, so it would not show an entry that was stored twice.
  for (const file of readdirSync(stateDir, { recursive: true }).filter((path) => path.includes(".jsonl"))) {
    const lines = readFileSync(join(stateDir, file), "utf8").split("\n").filter(Boolean);
    expect(new Set(lines).size, `${name}: ${file}`).toBe(lines.length);
  }
  await store.close();
  rmSync(root, { recursive: true });
}

/** Cuts the power at every step of the actions. Resolves with the final view. */
async function survivesEveryCut(actions) {
  const { steps, views } = await record(actions);
  const cuts = distinctCuts(steps);
  const [queue, scratch] = [cuts.entries(), tempDir()];
  const check = async () => {
    for (const [index, cut] of queue) await checkRecovery(cut, views, join(scratch, String(index)));
  };
  for (const result of await Promise.allSettled([check(), check()])) if (result.reason) throw result.reason;
  if (process.env.POWER_LOSS_CUTS) console.log(`${cuts.length} distinct cuts over ${steps.length} steps`);
  return views.at(-1);
}

const fold = ({ store }) => store.flush();
const timeout = 60_000 * RANDOM_CUTS;

it("keeps accepts, commits and deliveries through a power cut at any step", { timeout }, async () => {
  const answer = (runId) => ({
    append: [said(runId), said(`reply to ${runId}`)],
    patch: { label: runId },
    settle: [{ runId, state: "answered" }],
    deliver: [{ id: runId, route: "chat", payload: runId }],
  });
  const view = await survivesEveryCut([
    ({ store }) => store.accept({ runId: "m1", key: KEY, payload: "m1" }),
    ({ store }) => store.accept({ runId: "m2", key: KEY, payload: "m2" }),
    ({ store }) => commit(store, KEY, answer("m1")),
    fold,
    ({ store }) => commit(store, KEY, answer("m2")),
    ({ store }) => store.outbox.remove("m1"),
    fold,
  ]);
  expect(view).toMatchObject({
    [KEY]: { row: { label: "m2" }, inbox: [], transcripts: [["m1", "reply to m1", "m2", "reply to m2"]] },
    receipts: [{ state: "answered" }, { state: "answered" }],
    outbox: [{ id: "m2" }],
  });
});

it("keeps resets and deletions through a power cut at any step", { timeout }, async () => {
  const view = await survivesEveryCut([
    ({ store }) => store.patch(KEY, {}),
    fold,
    ({ store }) => say(store, KEY, "a"),
    ({ store }) => commit(store, KEY, { restart: "empty", append: [said("b")] }),
    async ({ store }) => (await store.claim(KEY)).remove(),
    fold,
  ]);
  expect(view).toMatchObject({ keys: [], [KEY]: { transcripts: [["b"], ["a"]] } });
});

it("keeps forks and restores through a power cut at any step", { timeout }, async () => {
  const view = await survivesEveryCut([
    ({ store }) => store.patch(KEY, {}),
    ({ store }) => say(store, KEY, "a"),
    ({ store }) => store.fork(KEY, FORK, {}, { label: "fork" }),
    ({ store }) => commit(store, FORK, { restart: {}, append: [said("b")] }),
  ]);
  expect(view).toMatchObject({ [FORK]: { row: { label: "fork" }, transcripts: [["a", "b"], ["a"]] } });
});

it("trusts no sync that follows a failed one, in the same process or in recovery", { timeout }, async () => {
  const failedFold = async ({ store, disk }) => {
    disk.syncsFail = true;
    await expect(store.flush()).rejects.toMatchObject({ code: "WRITE_FAILED" });
  };
  const view = await survivesEveryCut([
    ({ store }) => store.patch(KEY, {}),
    ({ store }) => say(store, KEY, "a"),
    failedFold,
    ({ store, disk }) => {
      disk.syncsFail = false;
      return store.flush();
    },
    ({ store }) => say(store, KEY, "b"),
    failedFold,
    ({ reopen }) => reopen(),
  ]);
  expect(view[KEY].transcripts).toEqual([["a", "b"]]);
});
