import { LIMITS, methods } from "@laneway/protocol";
import { expect, test } from "vitest";
import { gate, textOf } from "./rig.ts";
import { refusal, signIn, startCheckedRig, TWO_AGENTS } from "./wire.ts";

const hang = () => gate().opened;
const isHeld = ({ lastUserText }) => lastUserText.endsWith("take your time");

/** Resolves with the run id once the model has the message and holds its answer. */
async function holdTurn(rig, params) {
  rig.model.respond((request) => (isHeld(request) ? hang() : "ok"));
  // The memory flush of an earlier reset may reach the model first.
  const asked = rig.model.nextRequest(isHeld);
  const runId = await rig.send("take your time", params);
  await asked;
  rig.model.respond(() => "ok");
  return runId;
}

test("sessions.create makes a session with its settings, and can start a turn", async () => {
  const rig = await startCheckedRig({ config: TWO_AGENTS });
  const blank = await rig.call("sessions.create", { agentId: "work" });
  expect(blank).toMatchObject({ key: expect.stringMatching(/^agent:work:dashboard:/), runStarted: false });
  const params = { key: "Trip", label: "Trip", model: "m2", parentSessionKey: blank.key, emitCommandHooks: true };
  await rig.ended((await rig.call("sessions.create", { ...params, message: "plan it" })).runId);
  expect(await rig.row("trip")).toMatchObject({ label: "Trip", model: "m2", parentSessionKey: blank.key });
  expect(rig.model.requests[0].model).toBe("m2");
  const tasked = await rig.call("sessions.create", { task: "do it" });
  await rig.ended(tasked.runId);
  expect(await rig.transcript(tasked.key)).toEqual(["user: do it", "assistant: reply 2"]);
});

test.each([
  ["sessions.create", { label: "Taken" }, "label already in use"],
  ["sessions.create", { model: "m9" }, 'unknown model "m9"'],
  ["sessions.create", { agentId: "ghost" }, 'unknown agent id "ghost"'],
  ["sessions.create", { parentSessionKey: "nothing" }, "session not found"],
  ["sessions.create", { message: "a", task: "b" }, "not both"],
  ["sessions.create", { message: " " }, "message or attachment required"],
  ["sessions.patch", { key: "new", label: "Taken" }, "label already in use"],
  ["sessions.patch", { key: "new", authProfile: "none" }, 'no key named "none"'],
  ["sessions.patch", { key: "new", thinkingLevel: "bogus" }, "at thinkingLevel"],
  ["sessions.patch", { key: "agent:ghost:x", label: "x" }, "no longer exists"],
  ["sessions.patch", { key: "a\nb" }, "control characters"],
  ["sessions.send", { key: "new", message: "x" }, "session not found"],
  ["sessions.steer", { key: "new", message: "x" }, "session not found"],
  ["sessions.abort", {}, "give key, runId or both"],
  ["sessions.fork", { key: "new" }, "session not found"],
  ["sessions.fork", { key: "main", entryId: "none" }, "none"],
  ["sessions.delete", { key: "main" }, "Cannot delete the main session"],
  ["sessions.delete", { key: "new", deleteTranscript: false }, "always archived"],
  ["sessions.pluginPatch", { key: "new", pluginId: "p", namespace: "n", value: 1 }, "session not found"],
  ["sessions.pluginPatch", { key: "main", pluginId: "p", namespace: "n" }, "either value or unset"],
  ["chat.inject", { sessionKey: "new", message: "x" }, "session not found"],
  ["chat.send", { sessionKey: "new", message: "x", deliver: true }, "at deliver"],
  ["agent", { sessionKey: "new", message: "x", provider: "mock" }, "needs model"],
  ["agent", { sessionKey: "new", message: "", label: "Fresh" }, "message or attachment required"],
])("%s refuses %j and changes nothing", async (method, params, message) => {
  const rig = await startCheckedRig();
  await rig.call("sessions.patch", { key: "main", label: "Taken" });
  const { sessions } = await rig.call("sessions.list");
  await expect(rig.call(method, params)).rejects.toMatchObject({
    code: "INVALID_REQUEST",
    message: expect.stringContaining(message),
  });
  expect((await rig.call("sessions.list")).sessions).toEqual(sessions);
});

test("each of OpenClaw's parameters that cannot be honoured is refused by name", async () => {
  const rig = await startCheckedRig();
  const required = { "chat.send": { sessionKey: "main", message: "x" }, agent: { message: "x" } };
  for (const [method, { unsupported = [], params }] of Object.entries(methods)) {
    if (!/^(sessions|chat|agent)\b/.test(method)) continue;
    for (const name of unsupported) {
      const given = { ...(required[method] ?? (params.shape.key && { key: "main" })), [name]: true };
      expect((await refusal(rig.call(method, given))).message).toMatch(`'${name}' is not supported`);
    }
  }
});

test("sessions.patch sets each setting for good, and null clears it", async () => {
  const config = { models: { providers: { mock: { apiKeys: { spare: "spare-key" } } } } };
  const rig = await startCheckedRig({
    config,
    model: { reasoning: true },
    respond: () => ({ thinking: "hm", text: "ok" }),
  });
  const plain = {
    label: "Garden",
    thinkingLevel: "high",
    verboseLevel: "on",
    reasoningLevel: "on",
    elevatedLevel: "on",
    sendPolicy: "deny",
    queueMode: "followup",
    queueDebounceMs: 0,
    queueCap: 3,
    queueDrop: "old",
  };
  const all = { ...plain, model: "mock/m2", authProfile: "spare" };
  expect((await rig.call("sessions.patch", { key: "main", ...all })).resolved.model).toBe("m2");
  await rig.reopen();
  expect(await rig.row()).toMatchObject({ ...plain, model: "m2", thinkingOptions: expect.arrayContaining(["high"]) });
  await rig.ask("hi");
  expect(rig.model.requests[0]).toMatchObject({ model: "m2", apiKey: "spare-key", body: { reasoning_effort: "high" } });
  expect((await rig.history())[1].content[0]).toEqual({ type: "thinking", thinking: "hm" });

  await rig.call("sessions.patch", {
    key: "main",
    ...Object.fromEntries(Object.keys(all).map((name) => [name, null])),
  });
  const row = await rig.row();
  for (const name of Object.keys(plain)) expect(row).not.toHaveProperty(name);
  await rig.ask("hi");
  expect(rig.model.requests[1]).toMatchObject({ model: "m1", apiKey: "mock-key" });
  expect((await rig.history())[1].content).toEqual([{ type: "text", text: "ok" }]);
});

test("sessions.pluginPatch keeps values apart, loses no concurrent one, and has limits", async () => {
  const rig = await startCheckedRig();
  await rig.ask("hi");
  const patch = (pluginId, namespace, fields) =>
    rig.call("sessions.pluginPatch", { key: "main", pluginId, namespace, ...fields });
  await Promise.all([
    patch("a", "x", { value: { n: 1 } }),
    patch("a", "y", { value: null }),
    patch("constructor", "x", { value: 2 }),
  ]);
  await rig.call("sessions.reset", { key: "main" });
  await rig.reopen();
  expect(JSON.stringify((await rig.row()).pluginExtensions)).toBe('{"a":{"x":{"n":1},"y":null},"constructor":{"x":2}}');
  for (const [plugin, namespace] of [
    ["a", "x"],
    ["a", "y"],
    ["constructor", "x"],
  ])
    await patch(plugin, namespace, { unset: true });
  expect(await rig.row()).not.toHaveProperty("pluginExtensions");

  const value = "x".repeat(LIMITS.pluginValueBytes - 2);
  expect((await refusal(patch("a", "x", { value: `${value}x` }))).code).toBe("VALUE_TOO_LARGE");
  for (const namespace of ["1", "2", "3"]) await patch("a", namespace, { value });
  expect((await refusal(patch("a", "4", { value }))).code).toBe("VALUE_TOO_LARGE");
  expect(Object.keys((await rig.row()).pluginExtensions.a)).toEqual(["1", "2", "3"]);
});

test("chat.inject stores an assistant message that clients and the model see", async () => {
  const rig = await startCheckedRig();
  await rig.ask("hi");
  const { messageId } = await rig.call("chat.inject", { sessionKey: "main", message: "closes at six", label: "note" });
  expect(textOf((await rig.ended(`inject-${messageId}`)).message)).toBe("[note]\n\ncloses at six");
  expect((await rig.history()).at(-1)).toMatchObject({ role: "assistant", __openclaw: { id: messageId, seq: 3 } });
  expect(rig.model.requestCount).toBe(1);
  await rig.ask("when?");
  expect(JSON.stringify(rig.model.requests[1].messages)).toMatch("closes at six");
});

test("chat.inject does not wait for a running turn", async () => {
  const rig = await startCheckedRig();
  const runId = await holdTurn(rig);
  await rig.call("chat.inject", { sessionKey: "main", message: "meanwhile" });
  expect(await rig.transcript()).toEqual(["user: take your time", "assistant: meanwhile"]);
  expect((await rig.call("chat.abort", { sessionKey: "main" })).runIds).toEqual([runId]);
});

test("sessions.send and sessions.steer pass on a turn's options, and steer replaces the running turn", async () => {
  const rig = await startCheckedRig({ model: { reasoning: true, input: ["text", "image"] } });
  const running = await holdTurn(rig);
  const options = {
    key: "main",
    thinking: "low",
    timeoutMs: 0,
    attachments: [{ mimeType: "image/png", content: "AAAA" }],
  };
  const steered = await rig.call("sessions.steer", { ...options, message: "instead", idempotencyKey: "steer" });
  expect(steered).toMatchObject({ runId: "steer", interruptedActiveRun: true });
  expect((await rig.ended(running)).state).toBe("aborted");
  await rig.ended("steer");
  await rig.ended((await rig.call("sessions.send", { ...options, message: "more", queueMode: "followup" })).runId);
  for (const { body, messages } of rig.model.requests.slice(1))
    expect([body.reasoning_effort, messages.at(-1).images.length]).toEqual(["low", 1]);
  rig.model.respond(hang);
  const late = await rig.call("sessions.steer", { key: "main", message: "slow", timeoutMs: 1 });
  expect(late.interruptedActiveRun).toBe(false);
  expect(await rig.ended(late.runId)).toMatchObject({ state: "error", errorKind: "timeout" });
});

test("sessions.abort finds a run by key, by id or by both", async () => {
  const rig = await startCheckedRig({ config: TWO_AGENTS });
  for (const paramsOf of [
    () => ({ key: "trip", agentId: "work" }),
    (runId) => ({ runId }),
    (runId) => ({ key: "agent:work:trip", runId }),
  ]) {
    const runId = await holdTurn(rig, { sessionKey: "agent:work:trip" });
    expect((await rig.call("sessions.abort", { key: "main", runId })).status).toBe("no-active-run");
    expect((await refusal(rig.call("sessions.abort", { runId, agentId: "main" }))).message).toMatch("not belong");
    expect(await rig.call("sessions.abort", paramsOf(runId))).toEqual({
      ok: true,
      abortedRunId: runId,
      status: "aborted",
    });
    expect(await rig.call("agent.wait", { runId })).toMatchObject({ outcome: "cancelled", stopReason: "rpc" });
  }
});

test("a reset and a delete cancel the session's work and keep its transcript readable", async () => {
  const rig = await startCheckedRig();
  await rig.call("sessions.subscribe");
  for (const [method, params, reason] of [
    ["sessions.reset", { reason: "new" }, "new"],
    ["sessions.delete", { deleteTranscript: true, emitLifecycleHooks: false }, "delete"],
  ]) {
    const runIds = [await holdTurn(rig, { sessionKey: "trip" }), await rig.send("waits", { sessionKey: "trip" })];
    const { sessionId } = await rig.row("trip");
    await rig.call(method, { key: "trip", ...params });
    for (const runId of runIds) expect((await rig.ended(runId)).outcome).toBe("cancelled");
    await rig.event("sessions.changed", (event) => event.reason === reason);
    expect(await rig.history("trip")).toEqual([]);
    expect(textOf((await rig.history("trip", { sessionId }))[0])).toBe("take your time");
  }
  expect(await rig.row("trip")).toBeNull();
  expect(await rig.call("sessions.delete", { key: "trip" })).toMatchObject({ deleted: false, archived: [] });
});

test("a fork copies the conversation, whole or in part, and then goes its own way", async () => {
  const rig = await startCheckedRig();
  await rig.call("sessions.patch", { key: "main", model: "m2", elevatedLevel: "on" });
  for (const text of ["a", "b"]) await rig.ask(text);
  const before = await rig.transcript();
  const whole = await rig.call("sessions.fork", { key: "main" });
  expect(await rig.transcript(whole.key)).toEqual(before);
  const { key } = await rig.call("sessions.fork", { key: "main", entryId: (await rig.history())[1].__openclaw.id });
  await rig.ask("c", { sessionKey: key });
  expect(await rig.transcript(key)).toEqual(["user: a", "assistant: reply 1", "user: c", "assistant: reply 3"]);
  expect(await rig.row(key)).toMatchObject({ model: "m2", parentSessionKey: "agent:main:main" });
  expect(await rig.row(key)).not.toHaveProperty("elevatedLevel");
  expect(await rig.transcript()).toEqual(before);
});

test("chat.send takes the session id that OpenClaw's clients add, unless it is another session's", async () => {
  const rig = await startCheckedRig();
  await rig.ask("hi");
  const { sessionId } = await rig.row();
  expect((await refusal(rig.send("x", { sessionKey: "other", sessionId }))).message).toMatch("different sessions");
  expect((await rig.ask("current", { sessionId, deliver: false })).outcome).toBe("answered");
  await rig.ask("/new");
  expect((await rig.ask("stale", { sessionId })).outcome).toBe("answered");
});

test("agent answers twice, with options for that turn alone, and a repeat gives the same reply", async () => {
  const rig = await startCheckedRig({ config: TWO_AGENTS });
  const { request, frame } = await signIn(rig.gateway.url);
  const params = {
    agentId: "work",
    message: "hi",
    idempotencyKey: "one",
    label: "Work",
    provider: "mock",
    model: "m2",
    extraSystemPrompt: "Be brief.",
    timeout: 0,
    deliver: false,
    bestEffortDeliver: false,
    channel: "webchat",
  };
  const { id, payload } = await request("agent", params);
  expect(payload).toMatchObject({ runId: "one", sessionKey: "agent:work:main", status: "accepted" });
  const { result } = (await frame((each) => each.id === id && each.payload.status === "ok")).payload;
  expect(result.payloads).toEqual([{ text: "reply 1", mediaUrl: null }]);
  await rig.reopen();
  expect((await rig.call("agent", params)).result.payloads).toEqual(result.payloads);
  await rig.call("agent", { sessionId: result.meta.agentMeta.sessionId, message: "again" });
  expect(rig.model.requests.map(({ model, system }) => [model, system.includes("Be brief.")])).toEqual([
    ["m2", true],
    ["m1", false],
  ]);
  expect((await rig.row("agent:work:main")).label).toBe("Work");

  rig.model.respond(() => ({ status: 500, error: "on fire" }));
  expect((await refusal(rig.call("agent", { message: "hi", idempotencyKey: "two" }))).code).toBe("RUN_FAILED");
  expect(await rig.call("agent.wait", { runId: "two" })).toMatchObject({
    status: "error",
    error: expect.stringMatching("on fire"),
  });
});
