import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, onTestFinished, test, vi } from "vitest";
import { saving, sizeOf, startUpkeepRig, using, wordsOf } from "./upkeep-rig.ts";

async function withNotes(notes, config) {
  const clock = new ManualClock("2026-05-01T12:00:00Z");
  const rig = await startUpkeepRig({ clock, config });
  const dir = join(rig.stateDir, "workspace/memory");
  mkdirSync(dir, { recursive: true });
  for (const [date, text] of Object.entries(notes)) writeFileSync(join(dir, `${date}.md`), text);
  return { rig, clock, dir };
}

test("flushes only add to the notes, and add each note once", async () => {
  const { rig, clock, dir } = await withNotes({ "2026-05-01": "\uFEFFA\r\n\r\nby hand" });
  const flush = async (notes, ...keys) => {
    for (const sessionKey of keys) await rig.fill(2, 100, sessionKey, { sessionKey });
    rig.script.flush = (request) => saving(notes(wordsOf(request)))(request);
    await Promise.all(keys.map(rig.compact));
  };
  await flush(() => "B", "main");
  await flush((words) => (words.includes("other 1") ? "D" : "C"), "main", "other");
  await flush(() => "A\nE\nE", "main");
  clock.advance(86_400_000);
  await flush(() => "E\n2026-05-01: B\nF", "main");

  expect(readFileSync(join(dir, "2026-05-01.md"), "utf8")).toBe("\uFEFFA\r\n\r\nby hand\nB\nC\nE\n");
  expect(readFileSync(join(dir, "2026-05-02.md"), "utf8")).toBe("F\n");
  const [folder] = readdirSync(join(dir, "sessions"));
  const path = join(dir, "sessions", folder, "2026-05-01.md");
  expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["D\n", 0o600]);
});

test("of many notes a turn gets the newest, reads them again only after a change, and can look up the oldest", async () => {
  const day = (n) => new Date(Date.UTC(2025, 0, n)).toISOString().slice(0, 10);
  const lines = (name, count) => Array.from({ length: count }, (_, n) => `${name} note ${n}\n`).join("");
  const old = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [day(n + 1), lines(`day${n}x`, 3)]));
  const { rig, dir } = await withNotes({ ...old, "2026-04-30": lines("new", 100_000) });
  const spies = [vi.spyOn(files, "open"), vi.spyOn(files, "readdir")];
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  const reads = () => spies.flatMap(({ mock }) => mock.calls).filter(([path]) => String(path).startsWith(dir)).length;

  for (let n = 0; n < 3; n++) await rig.say("hi");
  const [notes] = rig.lastTurn().messages;
  expect(notes.text).toMatch(/new note 99999$/);
  expect(sizeOf([notes])).toBeLessThanOrEqual(16_000 / 16);
  expect(reads()).toBe(2);

  appendFileSync(join(dir, "2026-04-30.md"), "added by hand\n");
  rig.script.turn = using(["memory_recall", { query: "DAY0x" }]);
  await rig.say("look it up");
  expect(wordsOf(rig.lastTurn())).toMatch(/added by hand.*2025-01-01: day0x note 0/s);
});

test.each([
  ["ro", ["memory_recall"], true],
  ["none", [], false],
])("workspaceAccess %s offers %j", async (workspaceAccess, tools, recalls) => {
  const { rig } = await withNotes(
    { "2026-04-30": "likes tea" },
    { agents: { defaults: { sandbox: { workspaceAccess } } } },
  );
  await rig.say("hi");
  expect(rig.lastTurn().tools.filter((name) => name.startsWith("memory_"))).toEqual(tools);
  expect(wordsOf(rig.lastTurn()).includes("likes tea")).toBe(recalls);
});
