import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, test } from "vitest";
import { asked, startBusyRig, terminalEvents } from "./busy.ts";
import { message } from "./channel-rig.ts";
import { textOf } from "./rig.ts";

const TOKENS = {
  gateway: { auth: { tokens: { ann: { token: "ann-token-0123456789", scopes: ["operator.write"] } } } },
};

describe("messages that arrive during a tool call", () => {
  test.each([
    ["collect", ["m1", "", "m2+m3+m4"]],
    ["followup", ["m1", "", "m2", "m3", "m4"]],
    ["steer", ["m1", "m2+m3+m4"]],
    ["queue", ["m1", "m2", "m3", "m4"]],
    ["steer-backlog", ["m1", "m2+m3+m4", "m2", "m3", "m4"]],
    ["steer+backlog", ["m1", "m2+m3+m4", "m2", "m3", "m4"]],
  ])("in mode %s reach the model as %j, and are stored once each", async (mode, calls) => {
    const rig = await startBusyRig({ queue: { mode } });
    await rig.begin("m1 tool");
    await rig.sayAll(["m2", "m3", "m4"]);
    rig.release();
    expect(await rig.outcomes("m1", "m2", "m3", "m4")).toEqual(Array(4).fill("answered"));
    expect(rig.calls()).toEqual(calls);
    const stored = (await rig.transcript()).filter((line) => line.startsWith("user"));
    expect(stored).toEqual(["user: m1 tool", "user: m2", "user: m3", "user: m4"]);
    expect(terminalEvents(rig)).toHaveLength(4);
  });
});

describe("collect", () => {
  test("frames the batch for the model, and the newest message carries the reply", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    rig.release();
    expect(textOf((await rig.ended("m3")).message)).toBe("re m2+m3");
    expect(await rig.ended("m2")).toMatchObject({ state: "final", answeredBy: "m3" });
    expect((await rig.ended("m2")).message).toBeUndefined();
    expect(await rig.receipt("m2")).toMatchObject({ state: "answered", answeredBy: "m3" });
    expect(rig.model.requests[1].lastUserText).toMatch(/---\nQueued #1 \(from .+\)\nm2\n\n---\nQueued #2 .+\nm3$/);
  });

  test.each([20, 1])("merges only equal senders, permissions and options, with a cap of %i", async (cap) => {
    const rig = await startBusyRig({ config: TOKENS, queue: { cap } });
    const ann = await rig.connect({ token: "ann-token-0123456789" });
    const lesser = await rig.connect({ scopes: ["operator.write"] });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    await rig.say("m4", {}, ann);
    await rig.say("m5", {}, lesser);
    await rig.sayAll(["m6", "m7"], { thinking: "low" });
    await rig.say("m8");
    rig.release();
    await rig.ended("m8");
    expect(rig.calls()).toEqual(["m1", "m2+m3", "m4", "m5", "m6+m7", "m8"]);
  });

  test("waits for quiet, but a free session starts at once", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock, queue: { debounceMs: 1000 } });
    await rig.begin("m1 hold");
    await rig.say("m2");
    rig.release();
    await rig.ended("m1");
    clock.advance(999);
    await rig.say("m3");
    clock.advance(999);
    await expect.poll(() => rig.receipt("m2")).toMatchObject({ reason: "waiting for the sender to pause" });
    clock.advance(1);
    await rig.ended("m3");
    for (const text of ["m4", "m5"]) await rig.ended(await rig.say(text));
    expect(rig.calls()).toEqual(["m1", "m2+m3", "m4", "m5"]);
  });

  test("answers a steady talker after the longest wait, also when the wall clock is set back", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock, queue: { debounceMs: 1000, maxWaitMs: 2000 } });
    await rig.begin("m1 hold");
    await rig.say("m2");
    rig.release();
    await rig.ended("m1");
    clock.setWallClock(clock.now() - 3_600_000);
    for (const text of ["m3", "m4", "m5"]) {
      clock.advance(500);
      await rig.say(text);
    }
    clock.advance(500);
    await rig.ended("m5");
    expect(rig.calls()).toEqual(["m1", "m2+m3+m4+m5"]);
  });
});

describe("steer", () => {
  test("a message that misses the last model call, or is another sender's, gets its own turn", async () => {
    const rig = await startBusyRig({ config: TOKENS, queue: { mode: "steer" } });
    const ann = await rig.connect({ token: "ann-token-0123456789" });
    await rig.begin("m1 tool");
    await rig.say("m2", {}, ann);
    await rig.begin("m3 hold", { sessionKey: "other" });
    await rig.say("m4", { sessionKey: "other" });
    rig.release();
    expect(textOf((await rig.ended("m2")).message)).toBe("re m2");
    expect(textOf((await rig.ended("m4")).message)).toBe("re m4");
  });

  test("a message sent after /new with text does not steer the old session", async () => {
    const rig = await startBusyRig({ queue: { mode: "steer" } });
    await rig.begin("m1 tool");
    await rig.send("/new m2");
    await rig.say("m3");
    rig.release();
    await rig.ended("m3");
    expect(await rig.transcript()).toEqual(["user: m2", "assistant: re m2", "user: m3", "assistant: re m3"]);
  });

  test("no message falls between a turn's last look at the queue and its end", async () => {
    const rig = await startBusyRig({ queue: { cap: 1000 } });
    rig.release();
    await Promise.all(
      ["steer", "queue", "collect", "followup"].map(async (queueMode, lane) => {
        const ids = [];
        for (let n = 0; n < 30; n++) {
          ids.push(await rig.say(`m${lane + 1}0${n}${n % 3 ? "" : " tool"}`, { queueMode, sessionKey: queueMode }));
          // Each gap is a little longer than the last, so that arrivals sweep over the steps of a turn.
          for (let tick = 0; tick < n * 10; tick++) await new Promise(setImmediate);
        }
        await rig.ended(ids.at(-1));
        expect(rig.model.requests.flatMap(asked).filter((id) => ids.includes(id))).toEqual(ids);
      }),
    );
  });
});

describe("interrupt", () => {
  test("keeps the partial reply, runs the new message once, and resends nothing", async () => {
    const rig = await startBusyRig({ queue: { mode: "interrupt" } });
    async function* stalls() {
      yield "tw";
      await new Promise(() => {});
    }
    const replies = ["one", { chunks: stalls() }, "three"];
    rig.model.respond(() => replies.shift());
    await rig.ended(await rig.say("m1"));
    await rig.say("m2");
    await rig.event("chat", ({ deltaText }) => deltaText === "tw");
    await rig.say("m3");
    await rig.ended("m3");
    expect(terminalEvents(rig).map(({ state, message }) => `${state} ${textOf(message)}`)).toEqual([
      "final one",
      "aborted tw",
      "final three",
    ]);
    expect((await rig.history())[3]).toMatchObject({ stopReason: "aborted", content: [{ text: "tw" }] });
    expect(rig.model.requests.at(-1).messages.map(({ text }) => text)).toContain("tw");
    expect(await rig.model.requests[1].closed).toBe("cancelled");
  });

  test("takes the overtaken messages along, without waiting for a tool that will not stop", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 tool");
    await rig.say("m2");
    await rig.say("m3", { queueMode: "interrupt" });
    expect(await rig.outcomes("m1", "m2", "m3")).toEqual(["cancelled", "answered", "answered"]);
    expect(rig.calls()).toEqual(["m1", "m2+m3"]);
  });
});

describe("in a group", () => {
  async function startGroup(mode) {
    const rig = await startBusyRig({ queue: { mode }, config: { commands: { ownerAllowFrom: ["chat:boss"] } } });
    const from = async (senderId, text) =>
      (await rig.call("messages.ingest", message(text, { chatType: "group", peerId: "team", senderId }))).runId;
    const [first] = await Promise.all([from("ann", "m1 hold"), rig.model.nextRequest()]);
    return { rig, from, first };
  }

  test.each([
    ["the same sender", "ann", "cancelled"],
    ["an owner", "boss", "cancelled"],
    ["another guest", "bob", "answered"],
  ])("an interrupt by %s leaves the turn %s", async (_, sender, outcome) => {
    const { rig, from, first } = await startGroup("interrupt");
    const second = await from(sender, "m2");
    if (outcome === "cancelled") await rig.ended(second);
    else await expect.poll(() => rig.receipt(second)).toMatchObject({ reason: "a turn is running" });
    rig.release();
    expect(await rig.outcomes(first, second)).toEqual([outcome, "answered"]);
  });

  test("a guest's /stop cancels that guest's messages alone", async () => {
    const { rig, from, first } = await startGroup("followup");
    const [bobs, anns] = [await from("bob", "m2"), await from("ann", "m3")];
    await rig.ended(await from("bob", "/stop"));
    rig.release();
    expect(await rig.outcomes(first, bobs, anns)).toEqual(["answered", "cancelled", "answered"]);
  });
});

describe("past the cap", () => {
  const waiting = ["m2", "m3", "m4", "m5", "m6", "m7", "m8"];
  test.each([
    ["old", ["m6", "m7", "m8"]],
    ["new", ["m2", "m3", "m4"]],
    ["summarize", waiting],
  ])("drop:%s answers %j, and says what became of the others", async (drop, kept) => {
    const rig = await startBusyRig({ queue: { cap: 3, drop } });
    await rig.begin("m1 hold");
    await rig.sayAll(waiting);
    const dropped = waiting.filter((id) => !kept.includes(id));
    for (const id of dropped) {
      expect(await rig.ended(id)).toMatchObject({ outcome: "dropped", stopReason: expect.stringContaining(drop) });
    }
    rig.release();
    expect(await rig.outcomes("m1", ...kept)).toEqual(Array(kept.length + 1).fill("answered"));
    expect(rig.calls()).toEqual(["m1", kept.join("+")]);
    expect(rig.model.requests[1].lastUserText.includes("[Queue overflow: 4 ")).toBe(drop === "summarize");
  });
});

test("an overflow too large for the context is shortened for the model, and whole in history", async () => {
  const rig = await startBusyRig({ queue: { cap: 1 }, model: { contextWindow: 16_000 } });
  const texts = ["m2", "m3", "m4", "m5"].map((id) => `${id} ${"word ".repeat(2500)}end`);
  await rig.begin("m1 hold");
  await rig.sayAll([...texts, "m6"]);
  rig.release();
  expect(await rig.outcomes("m2", "m5", "m6")).toEqual(Array(3).fill("answered"));
  expect(rig.calls()[1]).toBe("m2+m3+m4+m5");
  expect(rig.model.requests[1].lastUserText).not.toContain("word end");
  const history = (await rig.history("main", { maxChars: 20_000 })).map(textOf);
  expect(texts.filter((text) => !history.includes(text))).toHaveLength(0);
});

describe("settings", () => {
  const apart = ["m1", "m2", "m3"];
  const merged = ["m1", "m2+m3"];
  const byChannel = { mode: "followup", byChannel: { webchat: "collect" } };
  test.each([
    ["the config over the default", { mode: "followup" }, undefined, undefined, apart],
    ["the channel over the config", byChannel, undefined, undefined, merged],
    ["the session over the channel", byChannel, "followup", undefined, apart],
    ["the call over the session", byChannel, "followup", "collect", merged],
  ])("put %s", async (_, queue, ofSession, queueMode, calls) => {
    const rig = await startBusyRig({ queue });
    await rig.call("sessions.patch", { key: "main", queueMode: ofSession });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"], { queueMode });
    rig.release();
    await rig.ended("m3");
    expect(rig.calls()).toEqual(calls);
  });

  test("/queue acts during a turn, outlives a restart, and can be reset", async () => {
    const rig = await startBusyRig();
    const initial = textOf((await rig.ask("/queue")).message);
    await rig.begin("m1 hold");
    const changed = textOf((await rig.ask("/queue followup debounce:2s cap:5 drop:old")).message);
    expect(changed).toMatch(/followup.*5.*old/);
    await rig.sayAll(["m2", "m3"]);
    rig.release();
    await rig.ended("m3");
    expect(rig.calls()).toEqual(apart);
    await rig.reopen();
    expect(textOf((await rig.ask("/queue")).message)).toBe(changed);
    expect(textOf((await rig.ask("/queue reset")).message)).toBe(initial);
  });

  test("/queue refuses a bad value, and a sender who is no owner", async () => {
    const rig = await startBusyRig();
    const member = await rig.connect({ scopes: ["operator.write"] });
    expect((await rig.ask("/queue followup cap:0")).errorMessage).toContain("cap must be");
    expect((await member.ask("/queue followup")).errorMessage).toContain("only for an owner");
    expect((await rig.row()).queueMode).toBeUndefined();
  });

  test.each(["/etc/hosts", "/stop that", "/constructor"])("%s is text for the model", async (text) => {
    const rig = await startBusyRig();
    await rig.ask(text);
    expect(rig.model.requests[0].lastUserText).toContain(text);
  });
});

describe("a backlog too long for one commit", () => {
  async function startBacklog() {
    const rig = await startBusyRig({ queue: { cap: 1000, drop: "old" } });
    const runIds = Array.from({ length: 510 }, (_, n) => `m${n + 2}`);
    await rig.begin("m1 hold");
    await Promise.all(runIds.map((runId) => rig.say(runId)));
    return { rig, runIds };
  }

  test("is cancelled whole and in order", async () => {
    const { rig, runIds } = await startBacklog();
    expect((await rig.call("chat.abort", { sessionKey: "main" })).runIds).toEqual(["m1", ...runIds]);
    expect(terminalEvents(rig).map(({ runId }) => runId)).toEqual(["m1", ...runIds]);
    expect((await rig.call("queue.list", {})).totalCount).toBe(0);
  });

  test("is cut down to a lowered cap", async () => {
    const { rig, runIds } = await startBacklog();
    await rig.call("sessions.patch", { key: "main", queueCap: 1 });
    expect(await rig.outcomes("m2", "m510")).toEqual(["dropped", "dropped"]);
    expect((await rig.call("queue.list", {})).items.map(({ runId }) => runId)).toEqual(["m1", runIds.at(-1)]);
  });
});
