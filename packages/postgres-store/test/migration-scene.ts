import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { migrateStore } from "@laneway/postgres-store/migration";
import { tempDir } from "@laneway/testkit/folders";
import { commit, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { FileStore } from "@laneway/transcript-store";
import { FileJobStore } from "@laneway/transcript-store/jobs";

const AWKWARD = 'nul \0, half \ud83d, 中文, \\ and "';
const WORK_KEY = `agent:work:${AWKWARD}`;
const GONE_KEY = "agent:main:gone";
const RUN_IDS = ["answered", "running", AWKWARD, "x".repeat(3000)];

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function migrate(to, stateDir, url, onProgress) {
  const noteFolders = new Map(["main", "work"].map((id) => [id, join(stateDir, `workspace-${id}`, "memory")]));
  return migrateStore({ to, stateDir, url, noteFolders, onProgress });
}

/** Every file's hash, by its path in the folder. */
export function filesIn(dir, wanted = /./) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(dir, join(parentPath, name)));
  return Object.fromEntries(
    paths.filter((path) => wanted.test(path)).map((path) => [path, hash("sha256", readFileSync(join(dir, path)))]),
  );
}

/** A folder with some of everything that a store can hold. */
export async function fullFolder() {
  const stateDir = tempDir();
  await using store = await FileStore.open({ stateDir });
  await say(store, KEY, "before the reset");
  await commit(store, KEY, { restart: "empty", append: [said(AWKWARD), { type: "unheard_of", extra: [1] }] });
  const { entries } = await say(store, KEY, "kept");
  const compaction = { type: "compaction", summary: "so far", firstKeptEntryId: entries[0].id, tokensBefore: 9 };
  await commit(store, KEY, { append: [compaction], patch: { label: "Garden", unknown: { deep: [AWKWARD] } } });
  await say(store, WORK_KEY, "at work");
  await say(store, GONE_KEY, "deleted since");
  await (await store.claim(GONE_KEY)).remove();
  for (const runId of RUN_IDS) await store.accept({ runId, key: OTHER_KEY, payload: { text: runId } });
  await commit(store, OTHER_KEY, {
    settle: [{ runId: "answered", state: "answered" }],
    advance: [{ runId: "running", progress: { turnId: "running", sessionId: "s", attempts: 1 } }],
    deliver: ["z", "m", "a"].map((id) => ({ id, route: AWKWARD, payload: { text: id } })),
  });
  await store.outbox.update("z", { state: "failed", attempts: 3, lastError: "refused" });
  const jobs = new FileJobStore({ stateDir });
  for (const runId of ["first", "second", AWKWARD])
    await jobs.update("tidy", () => ({ job: { id: "tidy", unknown: AWKWARD }, run: { runId } }));
  await jobs.update("a/later one", () => ({ job: { id: "a/later one" } }));
  put(join(stateDir, "workspace-main/memory/2026-01-02.md"), "likes tea\n");
  put(join(stateDir, "workspace-work/memory/sessions/desk-0a/2026-01-03.md"), Buffer.from([0, 255, 10]));
  return stateDir;
}

/** All that a store says of itself through its public interface. */
export async function viewOf(store, jobs) {
  const { sessions, total } = await store.list({ limit: Infinity });
  const keys = [...sessions.map(({ key }) => key), GONE_KEY].sort();
  const view = { total, sessions: sessions.toSorted((a, b) => (a.key < b.key ? -1 : 1)), transcripts: [], inboxes: [] };
  for (const key of keys) {
    view.inboxes.push(await store.inbox(key));
    for (const generation of await store.generations(key)) {
      const { sessionId } = generation;
      const history = await store.history(key, { limit: Infinity, sessionId });
      view.transcripts.push({ key, generation, history, context: await store.context(key, sessionId) });
    }
  }
  return {
    ...view,
    receipts: await Promise.all(RUN_IDS.map((runId) => store.receipt(runId))),
    outbox: await store.outbox.list({ limit: Infinity }),
    nextDelivery: await store.outbox.next(AWKWARD),
    jobs: await jobs.list(),
    runs: await jobs.runs("tidy"),
  };
}

export async function folderView(stateDir) {
  await using store = await FileStore.open({ stateDir, onWarning() {} });
  return await viewOf(store, new FileJobStore({ stateDir }));
}

/** Writes `count` sessions of `messages` lines straight into the files. */
export function plainFolder(count, messages, padding = 100) {
  const stateDir = tempDir();
  const dir = join(stateDir, "agents/main/sessions");
  const rows = {};
  for (let n = 0; n < count; n++) {
    const lines = Array.from({ length: messages }, (_, m) =>
      JSON.stringify({ id: `e${m}`, ...said(`message${m} ${".".repeat(padding)}`), parentId: m ? `e${m - 1}` : null }),
    );
    rows[`agent:main:s${n}`] = { sessionId: `id${n}`, updatedAt: n };
    put(join(dir, `id${n}.jsonl`), `{"type":"session","version":3,"id":"id${n}"}\n${lines.join("\n")}\n`);
  }
  put(join(dir, "sessions.json"), `${JSON.stringify(rows, null, 2)}\n`);
  return { stateDir, dir, rows };
}
