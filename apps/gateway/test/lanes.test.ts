import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, test } from "vitest";
import { startBusyRig } from "./busy.ts";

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
