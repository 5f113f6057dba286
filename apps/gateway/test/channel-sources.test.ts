// Channels, hooks, cron and subagents at work together.
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { lastWord, post, startBridgeRig } from "./channel-rig.ts";
import { eventually, HOUR, MINUTE, START, startCron } from "./cron-rig.ts";
import { gate } from "./rig.ts";

const hooks = { enabled: true, token: "hook-token" };
const hook = async (rig, body) => (await post(rig, "/hooks/agent", body, hooks.token)).json();
const spawn = (task, wait) => ({ toolCalls: [{ name: "sessions_spawn", arguments: { task, wait } }] });

/** For a clock that jumps, whose webhooks a receiver would refuse. */
function pager() {
  const sent = [];
  return { sent, channels: [{ name: "pager", send: async ({ text }) => void sent.push(text) }] };
}

test.each([20, 1])("threads and senders of a group are answered apart, with a cap of %i", async (cap) => {
  const held = gate();
  const rig = await startBridgeRig({
    config: { messages: { queue: { cap } }, commands: { ownerAllowFrom: ["chat:boss"] } },
    respond: (request) => held.opened.then(() => lastWord(request)),
  });
  const write = (text, senderId, threadId) =>
    rig.ingest(text, { chatType: "group", peerId: "g", senderId, threadId, messageId: text });
  await write("busy", "boss");
  await rig.model.waitForRequest(() => true);
  const accepted = [
    await write("one", "boss", "1"),
    await write("two", "boss", "2"),
    await write("order", "boss"),
    await write("plea", "guest"),
  ];
  held.open();
  for (const { runId } of accepted) await rig.ended(runId);
  await rig.outboxEmptied();
  expect(
    rig.receiver.taken.map(({ threadId = "-", inReplyTo, text }) => `${threadId} ${inReplyTo} ${text}`).sort(),
  ).toEqual(["- busy re busy", "- order re order", "- plea re plea", "1 one re one", "2 two re two"]);
});

test("the notice of a dropped message goes to the person who wrote it", async () => {
  const held = gate();
  const rig = await startBridgeRig({
    config: { session: { dmScope: "main" }, messages: { queue: { cap: 1, drop: "old" } } },
    respond: (request) => held.opened.then(() => lastWord(request)),
  });
  await rig.ingest("busy", { peerId: "zed" });
  await rig.model.waitForRequest(() => true);
  const [dropped, kept] = [await rig.ingest("early"), await rig.ingest("late", { peerId: "bob" })];
  await rig.ended(dropped.runId);
  held.open();
  await rig.ended(kept.runId);
  await rig.outboxEmptied();
  expect(["ann", "bob", "zed"].map(rig.receiver.texts)).toEqual([
    [expect.stringContaining("not answered")],
    ["re late"],
    ["re busy"],
  ]);
});

test("a person waits for neither a backlog of hooks nor two agents that answer each other", async () => {
  const held = gate();
  const bindings = ["left", "right"].map((id) => ({ agentId: id, match: { channel: "chat", accountId: id } }));
  const agents = { defaults: { maxConcurrent: 1 }, list: ["main", "left", "right"].map((id) => ({ id })) };
  const said = [];
  let isHeld = false;
  const rig = await startBridgeRig({
    config: { hooks, bindings, agents },
    async respond(request) {
      said.push(lastWord(request).slice(3));
      if (isHeld) await held.opened;
      return "rally";
    },
  });
  let talking = true;
  rig.receiver.answer = async ({ accountId }) => {
    if (accountId && talking) await rig.ingest("rally", { accountId: accountId === "left" ? "right" : "left" });
    return 204;
  };
  await rig.ingest("rally", { accountId: "left" });
  await rig.receiver.until(() => rig.receiver.taken.length > 1);
  isHeld = true;
  const backlog = await Promise.all(Array.from({ length: 30 }, () => hook(rig, { message: "hook" })));
  await rig.ingest("person");
  await eventually(async () =>
    expect((await rig.call("status")).lanes.find(({ lane }) => lane === "main").waiting).toBe(31),
  );
  const before = said.length;
  held.open();
  await Promise.all(backlog.map(({ runId }) => rig.ended(runId)));
  await rig.receiver.until(() => said.slice(before).includes("rally"));
  talking = false;
  expect(said.indexOf("person") - before).toBeOneOf([0, 1]);
  expect(said.filter((word) => word === "hook")).toHaveLength(30);
});

test("hooks in a person's session neither cause nor delay its idle reset", async () => {
  const clock = new ManualClock(START);
  const key = "agent:main:pager:direct:ann";
  const { sent, channels } = pager();
  const rig = await startBridgeRig({
    clock,
    channels,
    config: {
      hooks: { ...hooks, allowRequestSessionKey: true, allowedSessionKeyPrefixes: [key] },
      session: { reset: { mode: "idle", idleMinutes: 60 } },
    },
  });
  await rig.say("hello", { channel: "pager" });
  const { sessionId } = await rig.row(key);
  for (let minutes = 30; minutes <= 180; minutes += 30) {
    clock.setWallClock(START + minutes * MINUTE);
    await rig.ended((await hook(rig, { message: "tick", sessionKey: key })).runId);
  }
  expect(await rig.row(key)).toMatchObject({ sessionId, lastInteractionAt: START });
  await rig.say("back", { channel: "pager" });
  expect((await rig.row(key)).sessionId).not.toBe(sessionId);
  await rig.outboxEmptied();
  expect(sent).toEqual(["re hello", "re back"]);
});

test("one-shot hooks keep rows small, and cleanup takes them before older conversations", async () => {
  const agents = { defaults: { systemPrompt: "Be brief. ".repeat(2000) } };
  const rig = await startBridgeRig({ config: { hooks, agents, session: { maintenance: { maxEntries: 2 } } } });
  const people = [await rig.say("hi"), await rig.say("hi", { peerId: "bob" })];
  const runs = await Promise.all(Array.from({ length: 20 }, () => hook(rig, { message: "build failed" })));
  await Promise.all(runs.map(({ runId }) => rig.ended(runId)));
  const rows = async () => (await rig.call("sessions.list")).sessions;
  expect(Math.max(...(await rows()).map((row) => JSON.stringify(row).length))).toBeLessThan(1500);
  expect((await rig.call("status")).warnings.join()).toMatch(/maxEntries|cleanup/);
  await eventually(async () => expect((await rig.call("status")).lanes.filter(({ running }) => running)).toEqual([]));
  await rig.call("sessions.cleanup", { enforce: true });
  expect((await rows()).map(({ key }) => key).sort()).toEqual(people.map(({ sessionKey }) => sessionKey));
});

test("a report waits out a parent that is busy for ten minutes, and its answer reaches the person's chat", async () => {
  const [clock, busy] = [new ManualClock(), gate()];
  const { sent, channels } = pager();
  const rig = await startBridgeRig({
    clock,
    channels,
    config: { session: { writeLock: { maxHoldMs: HOUR } }, agents: { defaults: { timeoutSeconds: 3600 } } },
    respond(request) {
      if (request.lastUserText.startsWith("[From subagent")) return lastWord(request);
      if (request.lastUserText.endsWith("count")) return "42";
      return request.messages.at(-1).role === "tool" ? busy.opened : spawn("count");
    },
  });
  const { sessionKey: key } = await rig.ingest("go", { channel: "pager" });
  await eventually(async () => expect((await rig.call("queue.list", { key })).items).toHaveLength(2));
  clock.advance(10 * MINUTE);
  busy.open("started");
  await eventually(() => expect(sent).toEqual(["started", "re 42"]));
  expect([(await rig.call("queue.list", { key })).items, rig.model.requestCount]).toEqual([[], 4]);
});

test("with every limit at 1, an isolated run flushes and compacts between the subagents that it awaits", async () => {
  const defaults = { maxConcurrent: 1, subagents: { maxConcurrent: 1 }, compaction: { keepRecentTokens: 100 } };
  const { sent, channels } = pager();
  const steps = [];
  const turn = [
    { ...spawn("count sheep", true), text: "first ".repeat(1000) },
    { ...spawn("count sheep", true), text: "second ".repeat(1000), usage: { input: 19_000 } },
    spawn("count sheep", true),
    "126 sheep",
  ];
  const rig = await startCron({
    config: { agents: { defaults }, cron: { maxConcurrentRuns: 1 } },
    model: { contextWindow: 20_000 },
    channels,
    respond({ lastUserText, tools }) {
      const isFlush = lastUserText.includes("about to be shortened");
      const step = isFlush
        ? "flush"
        : tools.length === 0
          ? "summary"
          : lastUserText.endsWith("count sheep")
            ? "child"
            : "turn";
      steps.push(step);
      return step === "turn" ? turn.shift() : { flush: "NO_REPLY", summary: "A summary.", child: "42 sheep" }[step];
    },
  });
  const { id } = await rig.add({ delivery: { mode: "announce", channel: "pager", to: "ops" } });
  rig.jumpTo(START + HOUR);
  expect(await rig.ran(id, 1)).toMatchObject([{ status: "ok" }]);
  expect(steps).toEqual(["turn", "child", "turn", "child", "flush", "summary", "turn", "child", "turn"]);
  expect((await rig.row(`cron:${id}`)).compactionCount).toBe(1);
  await eventually(() => expect(sent).toEqual([expect.stringContaining("126 sheep")]));
});
