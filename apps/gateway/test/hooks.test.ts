import { expect, test } from "vitest";
import { lastWord, post, promptOf, startBridgeRig } from "./channel-rig.ts";
import { gate, merge, startRig, TOKEN } from "./rig.ts";

async function startHookRig(hooks = {}, { config = {}, ...options } = {}) {
  const enabled = { hooks: { enabled: true, token: "hook-token", ...hooks } };
  const rig = await startBridgeRig({ config: merge(enabled, config), ...options });
  rig.hook = async (body, headers) => {
    const response = await post(rig, "/hooks/agent", body, "hook-token", headers);
    return { status: response.status, ...(await response.json()) };
  };
  return rig;
}

test("each call runs in a new session, and a repeated Idempotency-Key in none, also after a restart", async () => {
  const rig = await startHookRig();
  const once = { "idempotency-key": "build-7" };
  const [first, twin] = await Promise.all([1, 2].map(() => rig.hook({ message: "first-text", name: "CI" }, once)));
  expect(first).toMatchObject({
    status: 200,
    ok: true,
    sessionKey: expect.stringMatching(/^agent:main:hook:[\da-f-]{36}$/),
  });
  await rig.ended(first.runId);
  await rig.reopen();
  expect([twin, await rig.hook({ message: "first-text" }, once)]).toEqual([first, first]);
  expect((await rig.hook({ message: "other" }, once)).status).toBe(409);
  await rig.ended((await rig.hook({ message: "second", model: "mock/m2", wakeMode: "now", deliver: false })).runId);
  expect(rig.model.requests.map(({ model }) => model)).toEqual(["m1", "m2"]);
  expect(promptOf(rig.model.requests[1])).not.toContain("first-text");
  const row = await rig.row(first.sessionKey);
  expect([row.displayName, row.lastInteractionAt]).toEqual(["CI", undefined]);
});

test("hooks are off by default, and their token and the gateway's open nothing of each other's", async () => {
  expect((await post(await startRig(), "/hooks/agent", { message: "hi" }, TOKEN)).status).toBe(404);
  const rig = await startHookRig();
  const refused = await post(rig, "/hooks/agent", { message: "hi" }, TOKEN);
  expect([refused.status, await refused.text()]).toEqual([401, "Unauthorized"]);
  expect((await post(rig, "/messages", {}, "hook-token")).status).toBe(401);
  for (const token of [TOKEN, undefined])
    await expect(startRig({ config: { hooks: { enabled: true, token } } })).rejects.toThrow("hooks.token");
});

test("a bad call is refused by the name of its field, and a large one with or without a length", async () => {
  const rig = await startHookRig();
  const large = JSON.stringify({ message: "x".repeat(300_000) });
  const refusals = [
    [{}, 400, "message"],
    [{ message: " " }, 400, "message"],
    ["{", 400, "not JSON"],
    [{ message: "hi", sessionKey: "hook:a" }, 400, "allowRequestSessionKey"],
    [{ message: "hi", agentId: "nobody" }, 400, "agent id"],
    [{ message: "hi", model: "nothing/here" }, 400, "model"],
    [{ message: "hi", wakeMode: "next-heartbeat" }, 400, "wakeMode"],
    [{ message: "hi", deliver: true }, 400, "channel and to"],
    [{ message: "hi", channel: "last", to: "ann" }, 400, "no way to send"],
    [large, 413, "262144"],
    [new Blob([large]).stream(), 413, "262144"],
  ];
  for (const [body, status, words] of refusals)
    expect(await rig.hook(body)).toEqual({ status, ok: false, error: expect.stringContaining(words) });
  expect((await rig.call("sessions.list")).sessions).toEqual([]);
});

test("a call names only the keys and agents that the config allows", async () => {
  const rig = await startHookRig(
    { allowRequestSessionKey: true, allowedSessionKeyPrefixes: ["hook:ci"], allowedAgentIds: ["main"] },
    { config: { agents: { list: [{ id: "main" }, { id: "private" }] } } },
  );
  expect((await rig.hook({ message: "hi", sessionKey: "Hook:CI:7" })).sessionKey).toBe("agent:main:hook:ci:7");
  for (const sessionKey of ["main", "hook:circus", "agent:main:chat:direct:ann", "agent:private:hook:ci:7"])
    expect((await rig.hook({ message: "hi", sessionKey })).status).toBe(400);
  expect((await rig.hook({ message: "hi", agentId: "private" })).error).toContain("allowedAgentIds");
});

test("a hook's text is never a command, it runs as a guest, and its reply can go to a channel", async () => {
  const run = (_, { authority }) => `ran as ${authority}`;
  const rig = await startHookRig(
    {},
    {
      tools: [{ name: "who", description: "Who asks", parameters: { type: "object" }, run }],
      respond: ({ messages }) =>
        messages.at(-1).role === "tool" ? messages.at(-1).text : { toolCalls: [{ name: "who", arguments: {} }] },
    },
  );
  await rig.ended((await rig.hook({ message: "/status", channel: "chat", to: "ops", chatType: "room" })).runId);
  await rig.outboxEmptied();
  expect(rig.model.requests[0].lastUserText).toContain("/status");
  expect(rig.receiver.taken).toMatchObject([{ peerId: "ops", chatType: "room", text: "ran as guest" }]);
});

test("a person gets the next slot ahead of 40 hook runs, and those all still run", async () => {
  const held = gate();
  const rig = await startHookRig(
    {},
    {
      config: { agents: { defaults: { maxConcurrent: 1 } } },
      respond: (request) => held.opened.then(() => lastWord(request)),
    },
  );
  const hooks = await Promise.all(Array.from({ length: 40 }, (_, n) => rig.hook({ message: `hook${n}` })));
  await rig.ingest("person");
  await expect
    .poll(async () => (await rig.call("status")).lanes.find(({ lane }) => lane === "main").waiting, { timeout: 30_000 })
    .toBe(40);
  held.open();
  await Promise.all(hooks.map(({ runId }) => rig.ended(runId)));
  expect(rig.model.requests.findIndex(({ lastUserText }) => lastUserText.endsWith("person"))).toBe(1);
  expect(rig.model.requestCount).toBe(41);
});
