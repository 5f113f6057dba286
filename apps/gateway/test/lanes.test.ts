import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, test } from "vitest";
import { startBusyRig } from "./busy.ts";
import { post } from "./channel-rig.ts";
import { gate } from "./rig.ts";

const slots = (maxConcurrent, more) => ({ agents: { defaults: { maxConcurrent, ...more } } });

describe("the main lane", () => {
  test("is shared fairly by agents", async () => {
    const rig = await startBusyRig({
      config: { agents: { ...slots(1).agents, list: [{ id: "main" }, { id: "ops" }] } },
    });
    await rig.begin("m1 hold");
    const crowd = ["m2", "m3", "m4", "m5", "m6"];
    for (const id of crowd) await rig.say(id, { sessionKey: id });
    await rig.say("m7", { sessionKey: "agent:ops:main" });
    rig.release();
    await rig.outcomes(...crowd, "m7");
    expect(rig.calls().indexOf("m7")).toBeLessThanOrEqual(2);
  });

  test("lets a session with a backlog take turns with the others", async () => {
    const rig = await startBusyRig({ config: slots(1), queue: { mode: "followup" } });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    await rig.say("m4", { sessionKey: "other" });
    rig.release();
    await rig.ended("m3");
    expect(rig.calls()).toEqual(["m1", "m4", "m2", "m3"]);
  });

  test("puts people first, and gives background work every fifth start", async () => {
    const hooks = { enabled: true, token: "the-token-of-the-hooks" };
    const rig = await startBusyRig({ config: { ...slots(1), hooks } });
    await rig.begin("m1 hold");
    for (const message of ["m101", "m102"]) await post(rig, "/hooks/agent", { message }, hooks.token);
    const people = Array.from({ length: 10 }, (_, n) => `m${n + 2}`);
    for (const id of people) await rig.say(id, { sessionKey: id });
    await expect.poll(() => rig.receipt("m11")).toMatchObject({ reason: "the main lane is full" });
    rig.release();
    await rig.outcomes(...people);
    expect(rig.calls().join(" ")).toBe("m1 m2 m3 m4 m5 m101 m6 m7 m8 m9 m102 m10 m11");
  });

  test("is empty again after a hundred sessions have been answered or cancelled", async () => {
    const rig = await startBusyRig({ config: slots(1) });
    const mainLane = async () => (await rig.call("status")).lanes.find(({ lane }) => lane === "main");
    await rig.begin("m1 hold");
    const ids = Array.from({ length: 100 }, (_, n) => `m${n + 2}`);
    await Promise.all(ids.map((id) => rig.say(id, { sessionKey: id })));
    await expect.poll(mainLane, { timeout: 10_000 }).toMatchObject({ running: 1, waiting: 100 });
    await Promise.all(ids.slice(5).map((sessionKey) => rig.call("chat.abort", { sessionKey })));
    await expect.poll(mainLane).toMatchObject({ running: 1, waiting: 5 });
    rig.release();
    expect(await rig.outcomes(...ids)).toEqual([...Array(5).fill("answered"), ...Array(95).fill("cancelled")]);
    await expect.poll(mainLane).toMatchObject({ running: 0, waiting: 0, completed: 6 });
  });

  test("keeps no place for a cancelled message", async () => {
    const rig = await startBusyRig({ config: slots(1) });
    await rig.begin("m1 hold");
    await rig.say("m2", { sessionKey: "a" });
    await rig.say("m3", { sessionKey: "b" });
    await rig.call("chat.abort", { sessionKey: "a" });
    await rig.say("m4", { sessionKey: "a" });
    rig.release();
    await rig.outcomes("m3", "m4");
    expect(rig.calls()).toEqual(["m1", "m3", "m4"]);
  });

  test("with one slot has room for a compaction between two turns", async () => {
    const rig = await startBusyRig({ config: slots(1, { compaction: { keepRecentTokens: 1 } }) });
    await rig.ask("m1");
    await rig.begin(`m2 hold ${"word ".repeat(2000)}`);
    await rig.say("m3", { queueMode: "followup" });
    const compact = await rig.send("/compact");
    await rig.say("m4");
    rig.release();
    expect(await rig.outcomes("m3", compact, "m4")).toEqual(["answered", "answered", "answered"]);
    expect((await rig.row()).compactionCount).toBe(1);
  });
});

describe("time limits", () => {
  test("turns whose tools ignore cancellation are failed at the limit, and free their slots", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock, config: slots(2, { timeoutSeconds: 30 }) });
    for (const id of ["m1", "m2"]) await rig.begin(`${id} tool`, { sessionKey: id });
    await rig.say("m3");
    clock.advance(30_000);
    expect(await rig.outcomes("m1", "m2", "m3")).toEqual(["failed", "failed", "answered"]);
    expect(await rig.ended("m1")).toMatchObject({
      errorKind: "timeout",
      errorMessage: expect.stringMatching(/30000 ms/),
    });
    rig.release();
    expect(await rig.row("m1")).toMatchObject({ status: "timeout", runtimeMs: 30_000 });
    expect((await rig.transcript("m1")).join()).not.toContain("late result");
  });

  test("a call's own limit cancels the model request", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock });
    await rig.begin("m1 hold", { timeoutMs: 5000 });
    clock.advance(5000);
    expect(await rig.ended("m1")).toMatchObject({ state: "error", errorKind: "timeout" });
    expect(await rig.model.requests[0].closed).toBe("cancelled");
  });

  test("a turn with no sign of progress is failed, and the next one runs", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock });
    await rig.begin("m1 hold");
    await rig.say("m2");
    clock.advance(6 * 60_000);
    expect(await rig.outcomes("m1", "m2")).toEqual(["failed", "answered"]);
    expect(await rig.ended("m1")).toMatchObject({ errorKind: "timeout" });
  });

  test("a stalled turn that wakes up after its successor writes nothing", async () => {
    const [clock, called, woken] = [new ManualClock(), gate(), gate()];
    const stalled = async ({ onText }) => {
      called.open();
      await woken.opened;
      onText("stale");
      return "stale";
    };
    const runners = [stalled];
    const rig = await startBusyRig({ clock, runner: async (call) => runners.shift()?.(call) ?? "fresh" });
    await rig.say("m1");
    await called.opened;
    clock.advance(6 * 60_000);
    await rig.ended("m1");
    await rig.ended(await rig.say("m2"));
    woken.open();
    await rig.ended(await rig.say("m3"));
    expect(await rig.outcomes("m1", "m2", "m3")).toEqual(["failed", "answered", "answered"]);
    expect(JSON.stringify([await rig.history(), rig.seen.chat])).not.toContain("stale");
  });

  test("a reply that streams for 32 minutes is left alone", async () => {
    const [clock, called, finished] = [new ManualClock(), gate(), gate()];
    const runner = async ({ onText }) => {
      called.open(onText);
      return finished.opened;
    };
    const rig = await startBusyRig({ clock, runner });
    await rig.say("m1");
    const onText = await called.opened;
    for (let n = 0; n < 8; n++) {
      onText("a");
      clock.advance(4 * 60_000);
    }
    await rig.say("m2");
    finished.open("a".repeat(8));
    expect(await rig.outcomes("m1", "m2")).toEqual(["answered", "answered"]);
  });

  test("a turn of 31 minutes whose tool is within its limit is left alone", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock, config: { tools: { timeoutMs: 3_600_000 } } });
    await rig.begin("m1 tool");
    clock.advance(31 * 60_000);
    await rig.say("m2");
    expect(await rig.receipt("m2")).toMatchObject({ state: "queued" });
    rig.release();
    expect(await rig.outcomes("m1", "m2")).toEqual(["answered", "answered"]);
  });

  test("a model that calls tools for ever is stopped", async () => {
    const rig = await startBusyRig({ config: slots(1, { maxModelCalls: 3 }) });
    rig.model.respond(() => ({ toolCalls: [{ name: "none", arguments: {} }] }));
    expect((await rig.ask("m1")).errorMessage).toContain("maxModelCalls");
    expect(rig.model.requestCount).toBe(3);
  });
});
