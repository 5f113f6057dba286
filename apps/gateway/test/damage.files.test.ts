import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { expect, onTestFinished, test } from "vitest";
import { startRig } from "./rig.ts";
import { startCheckedRig, TWO_AGENTS } from "./wire.ts";

const warnings = async (rig) => (await rig.call("status")).warnings.join("\n");
const filesIn = (dir) => readdirSync(dir).map((name) => readFileSync(join(dir, name), "utf8"));

/** Five turns, and then `damage` is done to the transcript's lines while the gateway is stopped. */
async function startDamaged(damage) {
  const rig = await startCheckedRig();
  for (const text of ["q1", "q2", "q3", "q4", "q5"]) await rig.ask(text);
  const [before, { sessionId }] = [await rig.transcript(), await rig.row()];
  await rig.stop();
  const path = join(rig.sessionsDir, `${sessionId}.jsonl`);
  const lines = readFileSync(path, "utf8").split("\n");
  damage(lines);
  const bytes = lines.join("\n");
  writeFileSync(path, bytes);
  await rig.start();
  expect(await rig.transcript()).toEqual(before);
  expect(readFileSync(path, "utf8")).toBe(bytes);

  await rig.ask("q6");
  expect(rig.model.requests.at(-1).messages).toHaveLength(11);
  expect(await rig.transcript()).toEqual([...before, "user: q6", "assistant: reply 6"]);
  expect(readFileSync(path, "utf8").startsWith(bytes)).toBe(true);
  return rig;
}

test.each([
  ["is empty", () => ""],
  ["has junk after its end", (text) => `${text}junk`],
])("an index that %s is set aside and rebuilt, with a warning", async (_, damage) => {
  const rig = await startCheckedRig();
  for (const sessionKey of ["a", "b", "c"]) await rig.ask(`in ${sessionKey}`, { sessionKey });
  await rig.stop();
  const path = join(rig.sessionsDir, "sessions.json");
  const bad = damage(readFileSync(path, "utf8"));
  writeFileSync(path, bad);
  await rig.start();
  await rig.ask("in d", { sessionKey: "d" });
  for (const key of ["a", "b", "c", "d"]) expect((await rig.transcript(key))[0]).toBe(`user: in ${key}`);
  expect((await rig.call("sessions.list")).totalCount).toBe(4);
  expect(await warnings(rig)).toMatch("sessions.json");
  expect(filesIn(rig.sessionsDir)).toContain(bad);
});

test("a cut header costs no message", async () => {
  await startDamaged((lines) => lines.splice(0, 1, lines[0].slice(0, 15)));
});

test.each([
  ["an unknown parent", () => "nowhere"],
  ["no parent", () => null],
  ["its own child as parent", (lines) => JSON.parse(lines[7]).id],
])("an entry with %s keeps the earlier history in context, and is reported", async (_, parentOf) => {
  const rig = await startDamaged((lines) => {
    lines[6] = JSON.stringify({ ...JSON.parse(lines[6]), parentId: parentOf(lines) });
  });
  expect(await warnings(rig)).toMatch(/parent/);
});

test("a moved state folder carries on, no id forms a path, and every file is private", async () => {
  const umask = process.umask(0o022);
  onTestFinished(() => void process.umask(umask));
  const root = tempDir();
  const keys = ["agent:work:telegram:group:-1:topic:7", "agent:work:slack:channel:C1:thread:../../../../x", "../../x"];
  const first = await startRig({ config: TWO_AGENTS });
  for (const sessionKey of keys) await first.ask("before", { sessionKey });
  await first.call("sessions.fork", { key: keys[0] });
  await first.call("sessions.reset", { key: "main" });
  await first.stop();
  const stateDir = join(root, "moved");
  renameSync(first.stateDir, stateDir);

  const second = await startRig({ stateDir, config: TWO_AGENTS });
  for (const sessionKey of keys) {
    await second.ask("after", { sessionKey });
    expect(second.model.requests.at(-1).messages).toHaveLength(3);
  }
  await second.stop();
  expect(readdirSync(root)).toEqual(["moved"]);
  expect(statSync(first.stateDir, { throwIfNoEntry: false })).toBeUndefined();
  for (const name of readdirSync(stateDir, { recursive: true }).filter((each) => each !== "laneway.json")) {
    const stats = statSync(join(stateDir, name));
    expect(stats.mode & 0o777, name).toBe(stats.isDirectory() ? 0o700 : 0o600);
    if (name.includes(".jsonl")) expect(name).toMatch(/^agents\/\w+\/sessions\/[^/]+$/);
  }
});
