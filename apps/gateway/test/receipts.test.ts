import { LIMITS } from "@laneway/protocol";
import { describe, expect, test } from "vitest";
import { startBusyRig, terminalEvents } from "./busy.ts";
import { textOf } from "./rig.ts";

const ONE_SLOT = { agents: { defaults: { maxConcurrent: 1 } } };

describe("receipts", () => {
  test("show what runs, what waits, in which place and why", async () => {
    const rig = await startBusyRig({ config: ONE_SLOT });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    await rig.say("m4", { sessionKey: "other" });
    expect((await rig.call("queue.list", { key: "main" })).items).toMatchObject([
      { runId: "m1", state: "running", text: "m1 hold" },
      { runId: "m2", state: "queued", position: 1, reason: "a turn is running" },
      { runId: "m3", state: "queued", position: 2 },
    ]);
    expect(await rig.receipt("m3")).toMatchObject({ state: "queued", position: 2, text: "m3" });
    expect(await rig.receipt("m4")).toMatchObject({ position: 1, reason: "the main lane is full" });
    expect(await rig.call("queue.list", { limit: 1 })).toMatchObject({ items: [{}], totalCount: 4 });
    await expect(rig.receipt("unknown")).rejects.toThrow("receipt not found");
    rig.release();
    await rig.outcomes("m3", "m4");
    expect(await rig.call("queue.list", {})).toEqual({ items: [], totalCount: 0 });
  });

  test.each([
    ["an error status", { status: 400, error: "no credit" }, "error", "failed"],
    ["a stream that breaks off", { text: "half", cut: true }, "error", "failed"],
    ["an empty reply", { text: "" }, "error", "failed"],
    ["a silent reply", "NO_REPLY", "final", "silent"],
  ])("after %s, each message of the batch has one terminal event", async (_, reply, state, outcome) => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    rig.model.respond(() => reply);
    rig.release();
    await rig.ended("m3");
    rig.model.respond(() => "fine");
    await rig.ended(await rig.say("m4"));
    expect(terminalEvents(rig)).toMatchObject([
      { runId: "m1" },
      { runId: "m2", state, outcome },
      { runId: "m3", state, outcome },
      { runId: "m4", outcome: "answered" },
    ]);
    await rig.reopen();
    expect(await rig.receipt("m2")).toMatchObject({ state: outcome, reason: expect.any(String) });
  });
});

describe("an idempotency key", () => {
  test("makes one turn, whether it is repeated while queued, running, ended or after a restart", async () => {
    const rig = await startBusyRig();
    const repeat = async (message, idempotencyKey) =>
      (await rig.call("chat.send", { sessionKey: "main", message, idempotencyKey })).status;
    await rig.begin("m1 hold");
    expect(await Promise.all([repeat("m2", "m2"), repeat("m2", "m2")])).toEqual(["started", "in_flight"]);
    expect(await repeat("m1 hold", "m1")).toBe("in_flight");
    rig.release();
    await rig.ended("m2");
    const receipt = await rig.receipt("m2");
    expect(await repeat("m2", "m2")).toBe("ok");
    await rig.reopen();
    expect(await repeat("m2", "m2")).toBe("ok");
    expect(await rig.receipt("m2")).toEqual(receipt);
    await rig.ask("m3");
    await rig.ask("m3");
    expect(rig.calls()).toEqual(["m1", "m2", "m3", "m3"]);
  });

  test("is refused for other text or another session", async () => {
    const rig = await startBusyRig();
    await rig.say("m1");
    await expect(rig.say("m1 changed")).rejects.toThrow("already used for a different message");
    await expect(rig.say("m1", { sessionKey: "other" })).rejects.toThrow("already used for a different message");
  });
});

describe("cancelling", () => {
  test.each([
    ["m2", ["m1", "m3"]],
    // The model has seen it, so it stays in the context.
    ["m1", ["m1", "m1+m2+m3"]],
  ])("%s alone leaves the others to run", async (runId, calls) => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    const abort = () => rig.call("chat.abort", { sessionKey: "main", runId });
    expect(await abort()).toMatchObject({ aborted: true, runIds: [runId] });
    expect(await rig.ended(runId)).toMatchObject({ state: "aborted", outcome: "cancelled" });
    expect(await abort()).toMatchObject({ aborted: false });
    rig.release();
    await rig.ended("m3");
    expect(rig.calls()).toEqual(calls);
  });

  test("one message of a cut turn ends that whole turn, as it does for a running one", async () => {
    const rig = await startBusyRig({ config: ONE_SLOT });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3 hold"]);
    await rig.call("chat.abort", { sessionKey: "main", runId: "m1" });
    await expect.poll(rig.calls).toContain("m1+m2+m3");
    await rig.say("m4 hold", { sessionKey: "other" });
    await rig.gateway.restart();
    await expect.poll(rig.calls).toContain("m4");
    const { runIds } = await rig.call("chat.abort", { sessionKey: "main", runId: "m3" });
    expect(runIds).toEqual(["m2", "m3"]);
    expect(await rig.row()).toMatchObject({ status: "killed" });
  });

  test("/stop acts at once though the model hangs and the lane is full", async () => {
    const rig = await startBusyRig({ config: ONE_SLOT });
    await rig.begin("m1 hold");
    await rig.sayAll(["m2", "m3"]);
    await rig.say("m4", { sessionKey: "other" });
    expect(textOf((await rig.ask("/stop", { sessionKey: "other" })).message)).toContain("1 message(s) cancelled");
    const [stopped] = await Promise.all([rig.ask("/stop"), rig.say("m5")]);
    expect(textOf(stopped.message)).toContain("3 message(s) cancelled");
    expect(await rig.model.requests[0].closed).toBe("cancelled");
    expect(await rig.outcomes("m1", "m2", "m3", "m4", "m5")).toEqual([...Array(4).fill("cancelled"), "answered"]);
    expect(await rig.receipt("m2")).toMatchObject({ reason: "stop" });
    expect(rig.calls()).toEqual(["m1", "m1+m5"]);
  });

  test("a turn in a tool call frees the session at once, and the tool's late result is not stored", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 tool");
    await rig.call("chat.abort", { sessionKey: "main" });
    expect(rig.toolCalls[0].signal.aborted).toBe(true);
    expect(await rig.row()).toMatchObject({ status: "killed", abortedLastRun: true });
    await rig.ended(await rig.say("m2"));
    rig.release();
    await rig.ended(await rig.say("m3"));
    expect((await rig.transcript()).join()).not.toContain("late result");
    expect(await rig.row()).toMatchObject({ status: "done", abortedLastRun: false });
  });
});

describe("limits", () => {
  test("a message that is too large or blank is refused, and gets no receipt", async () => {
    const rig = await startBusyRig();
    await expect(rig.say(`m1 ${"é".repeat(LIMITS.messageBytes / 2)}`)).rejects.toThrow("send it in parts");
    await expect(rig.send(" \n")).rejects.toThrow("message or attachment required");
    await expect(rig.receipt("m1")).rejects.toThrow("not found");
  });

  test("a session full of bytes refuses more, lets other sessions go on, and can still be stopped", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    const attachments = [{ mimeType: "image/png", content: "A".repeat(LIMITS.waitingBytes / 4) }];
    await rig.sayAll(["m2", "m3", "m4"], { attachments });
    const full = { retryable: true, details: { code: "INBOX_FULL" } };
    await expect(rig.say("m5", { attachments })).rejects.toMatchObject(full);
    const big = "x".repeat(LIMITS.messageBytes);
    await Promise.all(Array.from({ length: LIMITS.waitingBytes / 4 / big.length - 1 }, () => rig.send(big)));
    await expect(rig.send(big)).rejects.toMatchObject(full);
    expect((await rig.ask("m6", { sessionKey: "other" })).outcome).toBe("answered");
    await rig.ask("/stop");
    expect((await rig.call("queue.list")).totalCount).toBe(0);
  });

  test("a session full of messages refuses more, but takes /stop, which ends them all", async () => {
    const rig = await startBusyRig();
    await rig.begin("m1 hold");
    for (let sent = 1; sent < LIMITS.waitingMessages; sent += 1111)
      await Promise.all(Array.from({ length: 1111 }, (_, n) => rig.say(`m${sent + n + 1}`)));
    await expect(rig.say("m0")).rejects.toThrow("10000 messages waiting");
    expect(await rig.receipt("m10000")).toMatchObject({ position: 9999 });
    expect(textOf((await rig.ask("/stop")).message)).toContain("10000 message(s) cancelled");
    expect(terminalEvents(rig)).toHaveLength(10_001);
  });
});
