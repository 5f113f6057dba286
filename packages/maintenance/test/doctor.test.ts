import { chmodSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { runDoctor } from "@laneway/maintenance";
import { tempDir } from "@laneway/testkit/folders";
import { readContext } from "@laneway/transcript-store";
import { expect, test } from "vitest";
import {
  ago,
  fingerprint,
  keysOf,
  line,
  namesIn,
  openStore,
  put,
  say,
  seed,
  sessionsIn,
  textsOf,
  transcript,
} from "./folder.ts";

const KEY = "agent:main:a";
const kindsOf = ({ findings }) => findings.map(({ kind }) => kind).sort();

/** Checks that looking changes nothing, and that one fix leaves nothing to find. */
async function cure(root, kinds) {
  const store = await openStore(root);
  const before = fingerprint(sessionsIn(root));
  expect(kindsOf(await runDoctor(store))).toEqual(kinds);
  expect(fingerprint(sessionsIn(root))).toEqual(before);
  expect((await runDoctor(store, { fix: true })).findings.filter(({ fixed }) => !fixed)).toEqual([]);
  expect((await runDoctor(store)).findings).toEqual([]);
  return store;
}

test("a store in use, with resets, forks and files saved by an editor, is healthy", async () => {
  const root = seed(tempDir(), [{ name: "a" }]);
  put(
    join(sessionsIn(root), "a.jsonl"),
    `\uFEFF${transcript("a", ["one", "two"]).replaceAll("\n", "\r\n\r\n").trim()}`,
  );
  const store = await openStore(root);
  await say(store, "agent:main:b", "one", { restart: "empty" });
  await using _running = await store.claim("agent:main:b");
  const forks = [..."wxyz"].map((name) => store.fork(KEY, `agent:main:${name}`, {}, {}));
  expect((await runDoctor(store, { fix: true })).findings).toEqual([]);
  await Promise.all(forks);
});

const header = transcript("a", [], KEY);
const bare = (text) => JSON.stringify({ message: { role: "user", content: text } });
test.each([
  [
    "a damaged line in the middle",
    `${header}${line("1", null, "one")}\n{"type":"mess\n${line("3", "2", "two")}\n`,
    ["broken-chain", "damaged-lines"],
  ],
  ["a torn last line", `${transcript("a", ["one", "two"], KEY)}{"type":"mess`, ["damaged-lines"]],
  ["a damaged header", `\0\0\0\n${line("1", null, "one")}\n${line("2", "1", "two")}\n`, ["damaged-lines"]],
  ["a lost beginning", `${line("8", "7", "one")}\n${line("9", "8", "two")}\n`, ["broken-chain"]],
  ["a second root", `${header}${line("1", null, "one")}\n${line("2", null, "two")}\n`, ["broken-chain"]],
  ["a cycle", `${header}${line("1", "2", "one")}\n${line("2", "1", "two")}\n`, ["broken-chain"]],
  ["damage before an entry without an id", `junk\n${bare("one")}\n${line("2", "at-5", "two")}\n`, ["damaged-lines"]],
])("%s is mended, and the original kept", async (_, text, kinds) => {
  const root = seed(tempDir(), [{ name: "a", days: 3 }]);
  const path = join(sessionsIn(root), "a.jsonl");
  put(path, text);
  const store = await cure(root, kinds);
  const original = namesIn(root).find((name) => name.startsWith("a.jsonl.bak."));
  expect(readFileSync(join(sessionsIn(root), original), "utf8")).toBe(text);
  expect((await store.row(KEY)).updatedAt).toBeLessThan(ago(2));
  await say(store, KEY, "three");
  expect(await textsOf(store, KEY)).toEqual(["one", "two", "three"]);
  expect(await readContext(path, (problem) => expect.fail(problem))).toHaveLength(3);
});

test("a transcript is not mended under a running turn", async () => {
  const root = seed(tempDir(), [{ name: "a" }]);
  put(join(sessionsIn(root), "a.jsonl"), `${header}junk\n`);
  const store = await openStore(root);
  await using _running = await store.claim(KEY);
  expect((await runDoctor(store, { fix: true })).findings).toMatchObject([
    { notFixed: "the session has work in progress" },
  ]);
  expect(readFileSync(join(sessionsIn(root), "a.jsonl"), "utf8")).toContain("junk");
});

test("a row without a file gets the file that has its id, or else an empty one", async () => {
  const root = seed(tempDir(), [{ name: "a" }, { name: "b", row: { label: "Kept" } }]);
  renameSync(join(sessionsIn(root), "a.jsonl"), join(sessionsIn(root), "a-topic-7.jsonl"));
  rmSync(join(sessionsIn(root), "b.jsonl"));
  const store = await cure(root, ["missing-file", "missing-file"]);
  expect(await textsOf(store, KEY)).toEqual(["a"]);
  expect((await store.row("agent:main:b")).label).toBe("Kept");
});

test("a file without a row gets one, and never takes a key that is in use", async () => {
  const root = seed(tempDir(), [{ name: "a" }]);
  const add = (id, texts, key?) => put(join(sessionsIn(root), `${id}.jsonl`), transcript(id, texts, key));
  add("free", ["free"], "agent:main:free");
  add("rival", ["rival"], KEY);
  add("empty", []);
  put(join(sessionsIn(root), "nameless.jsonl"), `${transcript("nameless", ["nameless"])}junk\n`);
  const store = await cure(root, Array(4).fill("orphan-file"));
  expect(await keysOf(store)).toEqual(["a", "free", "recovered:nameless", "recovered:rival"]);
  expect(await textsOf(store, KEY)).toEqual(["a"]);
  expect(await textsOf(store, "agent:main:recovered:nameless")).toEqual(["nameless"]);
});

test("stale locks and wrong modes are put right, and a live lock stays", async () => {
  const root = seed(tempDir(), [{ name: "a" }, { name: "b" }]);
  const lock = (name, holder) =>
    put(join(sessionsIn(root), name), JSON.stringify({ createdAt: new Date(), ...holder }));
  lock("a.jsonl.lock", { pid: 2 ** 22 + 1 });
  lock("b.jsonl.lock", { pid: process.ppid });
  chmodSync(join(sessionsIn(root), "a.jsonl"), 0o644);
  chmodSync(sessionsIn(root), 0o755);
  await cure(root, ["stale-lock", "wrong-mode", "wrong-mode"]);
  expect(namesIn(root)).toEqual(["a.jsonl", "b.jsonl", "b.jsonl.lock", "sessions.json"]);
});
