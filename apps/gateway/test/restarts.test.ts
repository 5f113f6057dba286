import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, test } from "vitest";
import { startBusyRig, terminalEvents } from "./busy.ts";
import { gate } from "./rig.ts";

describe("a restart in process", () => {
  test("takes the turn up again, however often, with no error and nothing stored twice", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    await rig.say("m2");
    for (let restarts = 0; restarts < 5; restarts++)
      await Promise.all([rig.model.nextRequest(), rig.gateway.restart()]);
    expect(await rig.model.requests[0].closed).toBe("cancelled");
    rig.release();
    await rig.ended("m2");
    expect(terminalEvents(rig).map(({ outcome }) => outcome)).toEqual(["answered", "answered"]);
    expect(await rig.transcript()).toEqual(["user: m1 hold", "assistant: re m1", "user: m2", "assistant: re m2"]);
  });

  test("tells the model that a tool's result is unknown, and does not run it again", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 tool");
    await rig.gateway.restart();
    expect((await rig.ended("m1")).outcome).toBe("answered");
    expect(rig.toolCalls).toHaveLength(1);
    expect(rig.model.requests[1].messages.at(-1)).toMatchObject({
      role: "tool",
      text: expect.stringMatching(/unknown|may/),
    });
  });
});

describe("a shutdown", () => {
  test("refuses new work, does not wait for a hung turn, and leaves all ten for the next start", async () => {
    const clock = new ManualClock();
    const rig = await startBusyRig({ clock, queue: { mode: "followup" } });
    const waiting = Array.from({ length: 10 }, (_, n) => `m${n + 2}`);
    await rig.begin("m1 hold");
    await rig.sayAll(waiting);
    const stopping = rig.stop();
    await expect.poll(() => rig.say("m2").catch((error) => error.details.code)).toBe("GATEWAY_DRAINING");
    clock.advance(2000);
    await stopping;
    expect(terminalEvents(rig)).toEqual([]);
    rig.release();
    await rig.start();
    await rig.outcomes("m11");
    expect(rig.calls()).toEqual(["m1", "m1", ...waiting]);
    expect(await rig.history()).toHaveLength(22);
  });

  test("lets a turn finish within the grace, and starts no other", async () => {
    const rig = await startBusyRig({ clock: new ManualClock() });
    await rig.begin("m1 hold");
    await rig.say("m2");
    const stopping = rig.stop();
    await expect.poll(() => rig.say("m2").catch((error) => error.details.code)).toBe("GATEWAY_DRAINING");
    rig.release();
    await stopping;
    expect(terminalEvents(rig)).toMatchObject([{ runId: "m1", outcome: "answered" }]);
    expect(rig.calls()).toEqual(["m1"]);
    await rig.start();
    expect(await rig.outcomes("m2")).toEqual(["answered"]);
  });
});

describe("changes during a turn", () => {
  test("a patch is not undone when the turn ends, and all patches outlive a restart", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    const keys = Array.from({ length: 50 }, (_, n) => `key-${n}`);
    await Promise.all(
      ["main", ...keys].map((key) => rig.call("sessions.patch", { key, model: "mock/m2", label: key })),
    );
    rig.release();
    await rig.ended("m1");
    await rig.reopen();
    await rig.ask("m2");
    expect(rig.model.requests.map(({ model }) => model)).toEqual(["m1", "m2"]);
    for (const key of keys) expect(await rig.row(key)).toMatchObject({ label: key, model: "m2" });
  });

  test.each([
    ["sessions.reset", (rig) => rig.call("sessions.reset", { key: "main" })],
    ["/new", (rig) => rig.ask("/new")],
  ])("after %s the old run cannot touch the new session", async (_, reset) => {
    const [called, late] = [gate(), gate()];
    const runner = async ({ onText }) => {
      called.open();
      await late.opened;
      onText("late text");
      return { text: "late text", usage: { input: 500, output: 50 } };
    };
    const rig = await startBusyRig({ runner });
    await rig.sayAll(["m1", "m2"]);
    await called.opened;
    await reset(rig);
    const before = [await rig.row(), await rig.history()];
    late.open();
    expect(await rig.outcomes("m1", "m2")).toEqual(["cancelled", "cancelled"]);
    await rig.ask("m3", { sessionKey: "other" });
    expect(await rig.history()).toEqual(before[1]);
    const { sessionId, status, inputTokens, totalTokens } = await rig.row();
    expect([sessionId, status, inputTokens || 0, totalTokens || 0]).toEqual([before[0].sessionId, undefined, 0, 0]);
    expect(rig.seen.chat.filter(({ runId, state }) => runId === "m1" && state === "delta")).toEqual([]);
  });
});
