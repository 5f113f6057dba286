import { describe, expect, test, vi } from "vitest";
import { gate } from "./rig.ts";
import { call, chinese, kindOf, lastOf, saving, startUpkeepRig, using, wordsOf } from "./upkeep-rig.ts";

const flushed = (rig, key) =>
  vi.waitFor(async () => expect((await rig.row(key)).memoryFlushOutcome).toBe("done"), 10_000);

test("each cycle has one flush of unsummarized history, however it ends, and so has a reset", async () => {
  const rig = await startUpkeepRig();
  const cycles = async () => (await rig.row())?.compactionCount ?? 0;
  for (let n = 0; (await cycles()) < 2; n++) await rig.say(`gradual ${n} ${chinese(500)}`);
  await rig.say(`jump ${chinese(8000)}`);
  await rig.say("calm");
  expect(await cycles()).toBe(3);
  let overflows = 1;
  rig.script.turn = () => (overflows-- > 0 ? { status: 400, error: "prompt is too long" } : "ok");
  await rig.say("overflow");
  expect(await cycles()).toBe(4);
  await rig.call("sessions.reset", { key: "main" });
  await flushed(rig);

  const upkeep = rig.kinds().filter((kind) => kind !== "turn");
  expect(upkeep.join(" ")).toMatch(/^(flush (summary )+){4}flush$/);
  const flushes = rig.requests("flush").map(wordsOf);
  expect(flushes[0]).toContain("gradual 0 ");
  expect(flushes[4]).toContain("overflow");
});

describe("a flush's outcome is recorded", () => {
  test.each([
    [{ agents: { defaults: { sandbox: { workspaceAccess: "ro" } } } }, undefined, /^skipped: the workspace/],
    [{ agents: { defaults: { sandbox: { workspaceAccess: "none" } } } }, undefined, /^skipped: the workspace/],
    [{ tools: { deny: ["memory_*"] } }, undefined, /^skipped: memory_append/],
    [{}, () => ({ status: 500, error: "down" }), /^failed: .*down/],
    [{}, using(["memory_append", {}], ["memory_append", { text: "fine" }]), /^failed: memory_append/],
    [{}, () => call("memory_recall"), /^failed: not finished/],
  ])("with %j, and the compaction goes ahead", async (config, flush, outcome) => {
    const rig = await startUpkeepRig({ config, script: flush && { flush } });
    await rig.fill(3, 100);
    expect((await rig.compact()).compacted).toBe(true);
    expect((await rig.row()).memoryFlushOutcome).toMatch(outcome);
    expect(rig.seen.chat.filter(({ state }) => state !== "delta")).toHaveLength(3);
  });
});

test("a flush that a reset skips is recorded as such", async () => {
  const rig = await startUpkeepRig({ config: { tools: { deny: ["memory_*"] } } });
  await rig.say("I like tea");
  await rig.say("/new");
  expect((await rig.row()).memoryFlushOutcome).toMatch(/^skipped: memory_append/);
});

test("a question during a flush gets its own answer, and nothing of the flush is shown", async () => {
  const { opened, open } = gate();
  const rig = await startUpkeepRig({ script: { flush: () => opened } });
  await rig.fill(10, 1000);
  await rig.model.waitForRequest((request) => kindOf(request) === "flush");
  rig.script.turn = () => "Paris.";
  const answer = rig.say("The capital of France?");
  await expect.poll(async () => JSON.stringify(await rig.call("queue.list", { key: "main" }))).toContain("queued");
  open("Saved!");
  expect(await answer).toBe("Paris.");
  expect(JSON.stringify([rig.seen, await rig.history(), rig.lastTurn().messages])).not.toContain("Saved!");
});

test("the flush before a reset holds up no reply, and its notes reach the new session", async () => {
  const { opened, open } = gate();
  const rig = await startUpkeepRig({ script: { flush: (request) => opened.then(() => saving("likes tea")(request)) } });
  await rig.say("I like tea");
  await rig.say("/new");
  await rig.say("hello");
  open();
  await flushed(rig);
  await rig.say("what do I like?");
  await rig.say("sure?");
  expect(wordsOf(rig.lastTurn()).match(/likes tea|I like tea/g)).toEqual(["likes tea"]);
});

test("a reset's flush that a stop cut short runs after the next start", async () => {
  const rig = await startUpkeepRig({ script: { flush: () => gate().opened } });
  await rig.say("I like tea");
  await rig.say("/new");
  await rig.model.waitForRequest((request) => kindOf(request) === "flush");
  await rig.stop();
  rig.script.flush = saving("likes tea");
  await rig.start();
  await flushed(rig);
  await rig.say("hi");
  expect(wordsOf(rig.lastTurn())).toContain("likes tea");
});

test("a thread's notes and words reach neither its chat, another thread, a subagent nor a hook", async () => {
  const group = "agent:main:slack:group:G1";
  const rig = await startUpkeepRig({ script: { turn: using(["memory_append", { text: "The PIN is zq4711" }]) } });
  await rig.say("the PIN is zq4711", { sessionKey: `${group}:thread:1` });
  await vi.waitFor(
    async () => expect((await rig.call("sessions.search", { query: "PIN" })).hits).not.toEqual([]),
    10_000,
  );
  rig.script.turn = using(["memory_recall", {}], ["session_search", { query: "PIN" }]);
  for (const sessionKey of [group, `${group}:thread:10`, "subagent:1", "hook:1"]) {
    await rig.say("what do you know?", { sessionKey });
    expect([lastOf(rig.lastTurn()).role, wordsOf(rig.lastTurn()).includes("zq4711")]).toEqual(["tool", false]);
  }
});

test("one person's notes and history reach neither another person nor a group", async () => {
  const [alice, ...others] = ["direct:Alice", "direct:alice", "direct:bob", "group:Alice"].map(
    (rest) => `agent:main:telegram:${rest}`,
  );
  const rig = await startUpkeepRig({ script: { flush: saving("The PIN is 4711") } });
  await rig.say("my PIN is 4711", { sessionKey: alice });
  await rig.call("sessions.reset", { key: alice });
  await flushed(rig, alice);
  await vi.waitFor(
    async () => expect((await rig.call("sessions.search", { query: "PIN" })).hits).not.toEqual([]),
    10_000,
  );
  rig.script.turn = using(
    ["memory_recall", {}],
    ["memory_recall", { query: "pin" }],
    ["session_search", { query: "PIN" }],
  );

  for (const sessionKey of [...others, "main"]) {
    await rig.say("what do you know?", { sessionKey });
    expect(lastOf(rig.lastTurn())).toMatchObject({ role: "tool", text: expect.stringMatching(/^Nothing found/) });
    expect(wordsOf(rig.lastTurn())).not.toContain("4711");
  }
  await rig.say("what do you know?", { sessionKey: alice });
  const knowing = rig.lastTurn().messages.filter(({ text }) => text.includes("4711"));
  expect(knowing.map(({ role }) => role)).toEqual(["user", "tool", "tool", "tool"]);
});
