import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { importOpenClaw, openSource, runDoctor } from "@laneway/maintenance";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { expect, test } from "vitest";
import {
  ago,
  dated,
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

const MAIN = "agent:main:main";
const ARCHIVE = dated("past.jsonl", "reset", ago(1));
const run = async (store, dir, options?) => importOpenClaw(store, await openSource(dir, store.stateDir), options);
const why = ({ leftOut }, what) => leftOut.find((item) => item.what.endsWith(what))?.why;
const foreign = (sessions) => seed(tempDir(), sessions, { foreign: true });

function sample() {
  const dir = foreign([
    {
      name: "main",
      id: "m",
      days: 2,
      row: { label: "Home", status: "running", skillsSnapshot: { prompt: "long" }, custom: 1 },
    },
    { name: "telegram:group:1:topic:7", id: "t", file: "t-topic-7.jsonl" },
  ]);
  put(join(sessionsIn(dir), ARCHIVE), transcript("past", ["before"]));
  put(join(sessionsIn(dir), "past.trajectory.jsonl"), `${JSON.stringify({ sessionKey: MAIN })}\n`);
  put(join(dir, "cron", "jobs.json"), "{}");
  return dir;
}

async function expectSample(store) {
  expect(await keysOf(store)).toEqual(["main", "telegram:group:1:topic:7"]);
  expect(namesIn(store.stateDir)).toEqual(["m.jsonl", ARCHIVE, "sessions.json", "t-topic-7.jsonl"]);
  expect(await textsOf(store, "agent:main:telegram:group:1:topic:7")).toEqual(["telegram:group:1:topic:7"]);
  expect(await textsOf(store, MAIN, "past")).toEqual(["before"]);
  expect(await store.row(MAIN)).toEqual({
    sessionId: "m",
    sessionFile: join(sessionsIn(store.stateDir), "m.jsonl"),
    updatedAt: expect.closeTo(ago(2), -6),
    sessionStartedAt: expect.any(Number),
    label: "Home",
    status: "killed",
    abortedLastRun: true,
    custom: 1,
  });
  expect((await runDoctor(store)).findings).toEqual([]);
}

test("rows, transcripts and archives are copied, the rest is listed, and the source stays as it was", async () => {
  const [dir, store] = [sample(), await openStore(tempDir())];
  const before = fingerprint(dir);
  const report = await run(store, dir);
  expect(report.imported).toEqual({ sessions: 2, archives: 1, notes: 0 });
  expect(report.leftOut.map(({ what }) => what)).toEqual(["agents/main/sessions/past.trajectory.jsonl"]);
  await expectSample(store);
  await say(store, MAIN, "continued");
  expect(fingerprint(dir)).toEqual(before);
});

test("a second run changes nothing, after conversations were continued, reset or deleted", async () => {
  const [dir, store] = [foreign([..."abc"].map((name) => ({ name }))), await openStore(tempDir())];
  await run(store, dir);
  await say(store, "agent:main:a", "continued");
  await say(store, "agent:main:b", "anew", { restart: "empty" });
  await (await store.claim("agent:main:c")).remove();
  await store.flush();
  const before = fingerprint(sessionsIn(store.stateDir));
  expect(await run(store, dir)).toMatchObject({ imported: { sessions: 0, archives: 0 }, alreadyThere: 3, leftOut: [] });
  appendFileSync(join(sessionsIn(dir), "a.jsonl"), `${line("later", "a-0", "said to OpenClaw since")}\n`);
  expect(why(await run(store, dir), "agent:main:a")).toContain("differs");
  expect(fingerprint(sessionsIn(store.stateDir))).toEqual(before);
});

test("a run that was killed at any point is completed by the next", { timeout: 120_000 }, async () => {
  const dir = sample();
  for (let step = 1, signal = "SIGKILL"; signal; step += 3) {
    const stateDir = tempDir();
    const child = spawn(process.execPath, [join(import.meta.dirname, "killed-import.ts"), stateDir, dir, `${step}`], {
      stdio: "inherit",
    });
    const [code, ended] = await once(child, "exit");
    expect(code ?? 0).toBe(0);
    signal = ended;
    await using store = await openStore(stateDir);
    await run(store, dir);
    await expectSample(store);
  }
});

test("the doctor names an import that was stopped, and tidies up after it", async () => {
  const [dir, store, stop] = [sample(), await openStore(tempDir()), new AbortController()];
  await expect(run(store, dir, { signal: stop.signal, onChanged: () => stop.abort() })).rejects.toThrow("aborted");
  expect((await runDoctor(store, { fix: true })).findings).toMatchObject([{ kind: "unfinished-import" }]);
  expect(namesIn(store.stateDir)).toEqual(["m.jsonl", "sessions.json", "t-topic-7.jsonl"]);
});

test("a conversation of ours keeps its key and its label, and OpenClaw's becomes its past", async () => {
  const dir = foreign([
    { name: "main", id: "m" },
    { name: "b", row: { label: "Home" } },
    { name: "c", id: "other", file: "ours.jsonl" },
  ]);
  const store = await openStore(
    seed(tempDir(), [{ name: "main", id: "ours", texts: ["ours"], row: { label: "Home" } }]),
  );
  const report = await run(store, dir);
  expect([why(report, MAIN), why(report, ":b"), why(report, ":c")]).toEqual(
    ["past transcript", "without one", "has the name ours.jsonl"].map((text) => expect.stringContaining(text)),
  );
  await run(store, dir);
  expect(await textsOf(store, MAIN)).toEqual(["ours"]);
  expect(await textsOf(store, MAIN, "m")).toEqual(["main"]);
  expect(await store.generations(MAIN)).toHaveLength(2);
  expect((await store.find({ label: "Home" })).key).toBe(MAIN);
});

test("a key in an old spelling is found under today's, and is not imported again", async () => {
  const [dir, store] = [foreign([{ name: "telegram:dm:5" }]), await openStore(tempDir())];
  await run(store, dir);
  await say(store, "agent:main:telegram:direct:5", "continued");
  await run(store, dir);
  expect(await keysOf(store)).toEqual(["telegram:direct:5"]);
  expect(await textsOf(store, "agent:main:telegram:direct:5")).toEqual(["telegram:dm:5", "continued"]);
});

test("a damaged index gives the rows before the damage, and the rest once it is mended", async () => {
  const [dir, store] = [foreign([{ name: "a" }, { name: "b" }]), await openStore(tempDir())];
  const index = join(sessionsIn(dir), "sessions.json");
  const text = readFileSync(index, "utf8");
  put(index, text.slice(0, -40));
  expect(why(await run(store, dir), "sessions.json")).toContain("past row 1");
  put(index, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(await run(store, dir)).toMatchObject({ imported: { sessions: 1 }, leftOut: [] });
  expect(await keysOf(store)).toEqual(["a", "b"]);
});

test("transcripts without a row become archives, or sessions where there is no index at all", async () => {
  const dir = foreign([{ name: "a" }]);
  put(join(sessionsIn(dir), "loose.jsonl"), transcript("loose", ["loose"]));
  const store = await openStore(tempDir());
  await run(store, dir);
  expect((await run(store, dir)).alreadyThere).toBe(2);
  expect(await textsOf(store, "agent:main:recovered:loose", "loose")).toEqual(["loose"]);
  rmSync(join(sessionsIn(dir), "sessions.json"));
  const other = await openStore(tempDir());
  await run(other, dir);
  expect(await keysOf(other)).toEqual(["recovered:a", "recovered:loose"]);
});

test("a row's path or a link brings in nothing from outside the folder", async () => {
  const outside = join(tempDir(), "private.jsonl");
  put(outside, transcript("private", ["private"]));
  const dir = foreign([{ name: "a", row: { sessionFile: outside } }, { name: "b" }]);
  rmSync(join(sessionsIn(dir), "b.jsonl"));
  symlinkSync(outside, join(sessionsIn(dir), "b.jsonl"));
  const store = await openStore(tempDir());
  expect(why(await run(store, dir), ":b")).toContain("only its settings");
  expect([await textsOf(store, "agent:main:a"), await textsOf(store, "agent:main:b")]).toEqual([[], []]);
});

test("notes are added to ours once, and a workspace elsewhere is only named", async () => {
  const [dir, store, elsewhere] = [sample(), await openStore(tempDir()), tempDir()];
  const [from, to] = [join(dir, "workspace"), join(store.stateDir, "workspace")];
  put(join(from, "memory", "2027-01-01.md"), "- likes tea\r\n- has a cat");
  put(join(from, "memory", "2027-01-02.md"), "- moved\n");
  put(join(from, "SOUL.md"), "");
  put(join(to, "memory", "2027-01-01.md"), "- ours\n- likes tea");
  const workspaces = [
    { from, to },
    { from: elsewhere, to },
  ];
  const report = await run(store, dir, { workspaces });
  expect([report.imported.notes, (await run(store, dir, { workspaces })).imported.notes]).toEqual([2, 0]);
  expect(readFileSync(join(to, "memory", "2027-01-01.md"), "utf8")).toBe("- ours\n- likes tea\n- has a cat\n");
  expect([why(report, "SOUL.md"), why(report, elsewhere)]).toEqual([
    expect.stringContaining("only the notes"),
    expect.stringContaining("outside"),
  ]);
});

test("a folder that cannot be imported is refused with the reason", async () => {
  const [stateDir, sqlite] = [sample(), tempDir()];
  put(join(sqlite, "agents/main/agent/openclaw-agent.sqlite"), "");
  put(join(sessionsIn(sqlite), "x.jsonl.deleted.2027-01-01T00-00-00.000Z.ab.zst"), "");
  await expect(openSource(sqlite, stateDir)).rejects.toThrow("SQLite");
  await expect(openSource(stateDir, stateDir)).rejects.toThrow("own state folder");
  await expect(openSource(tempDir(), stateDir)).rejects.toThrow("no openclaw.json");
  await expect(openSource(join(sqlite, "typo"), stateDir)).rejects.toThrow("not a folder");
});

const recorded = referenceData("openclaw/state-2026.5.22");
test.skipIf(!recorded)("a folder that OpenClaw wrote arrives with every conversation", async () => {
  const store = await openStore(tempDir());
  expect((await run(store, recorded)).imported).toEqual({ sessions: 8, archives: 2, notes: 0 });
  for (const [key, { sessionId, messages }] of Object.entries(
    JSON.parse(readFileSync(join(recorded, "expected.json"), "utf8")),
  )) {
    const page = await store.history(key, { limit: 100 });
    expect([page.sessionId, page.entries.map(({ message }) => message?.role ?? "system")]).toEqual([
      sessionId,
      messages.map(({ role }) => role),
    ]);
  }
  expect((await runDoctor(store)).findings).toEqual([]);
});
