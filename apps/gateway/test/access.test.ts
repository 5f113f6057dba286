import { PassThrough } from "node:stream";
import { methods, SCOPES } from "@laneway/protocol";
import { expect, test, vi } from "vitest";
import { gate, startRig, TOKEN } from "./rig.ts";
import {
  connectParams,
  historyPath,
  http,
  openSocket,
  openStream,
  refusal,
  signIn,
  startCheckedRig,
  TWO_AGENTS,
} from "./wire.ts";

const withTokens = (tokens) => ({ ...TWO_AGENTS, gateway: { auth: { tokens } } });
const MINE = "agent:main:team:al";
const THEIRS = "agent:main:team:alice";
const JOB = { name: "job", schedule: { kind: "every", everyMs: 1e9 }, payload: { kind: "agentTurn", message: "hi" } };

/** A token for MINE, beside a session whose key begins with the same letters. */
async function startLimited() {
  const al = { token: "al-token", scopes: ["operator.admin"], keyPrefix: MINE };
  const rig = await startCheckedRig({ config: withTokens({ al }) });
  const limited = await rig.connect({ token: al.token });
  await limited.call("sessions.subscribe");
  const { runId } = await rig.ask("the password is swordfish", { sessionKey: THEIRS });
  await rig.call("sessions.patch", { key: THEIRS, label: "Theirs" });
  await limited.ask("my password is mackerel", { sessionKey: `${MINE}:notes` });
  return { rig, limited, runId, sessionId: (await rig.row(THEIRS)).sessionId };
}

test.each(SCOPES)("a token with %s may call the methods up to that scope and no others", async (scope) => {
  const rig = await startRig({ config: withTokens({ one: { token: "one-token", scopes: [scope] } }) });
  const { call } = await rig.connect({ token: "one-token" });
  for (const [method, spec] of Object.entries(methods)) {
    const allowed = SCOPES.indexOf(spec.scope) <= SCOPES.indexOf(scope);
    const { message } = await refusal(call(method, { bogus: 1 }));
    expect(message, method).toMatch(allowed ? `invalid ${method} params` : `missing scope: ${spec.scope}`);
  }
});

test("a connection gets the lesser of what it asks for and what its token has", async () => {
  const rig = await startRig({ config: withTokens({ bot: { token: "bot-token", scopes: ["operator.write"] } }) });
  const granted = async (token, scopes) => (await rig.connect({ token, scopes })).client.hello.auth.scopes;
  expect(await granted(TOKEN, ["operator.read", "operator.pairing"])).toEqual(["operator.read"]);
  expect(await granted("bot-token", ["operator.admin"])).toEqual(["operator.read", "operator.write"]);

  const deaf = await rig.connect({ scopes: [] });
  await rig.ask("private");
  expect((await deaf.call("health")).ok).toBe(true);
  expect((await refusal(deaf.call("status"))).code).toBe("MISSING_SCOPE");
  expect(Object.values(deaf.seen).flat()).toEqual([]);
});

test("a writer cannot change settings by way of sessions.create or a chat command", async () => {
  const rig = await startCheckedRig();
  await rig.ask("hello");
  const writer = await rig.connect({ scopes: ["operator.write"] });
  expect((await refusal(writer.call("sessions.create", { key: "main", model: "m2" }))).code).toBe("MISSING_SCOPE");
  await writer.ask("/model m2");
  expect((await rig.row()).model).toBe("m1");
});

test("a key prefix bounds every call that names a session", async () => {
  const { rig, limited } = await startLimited();
  const samples = { message: "hi", query: "password", pluginId: "p", namespace: "n", checkpointId: "c", ...JOB };
  const before = await rig.row(THEIRS);
  let tried = 0;
  for (const [method, { params }] of Object.entries(methods)) {
    const fields = Object.keys(params.shape ?? {});
    const keyField = ["key", "sessionKey", "keys"].find((name) => fields.includes(name));
    if (!keyField) continue;
    const rest = Object.fromEntries(Object.entries(samples).filter(([name]) => fields.includes(name)));
    for (const key of [THEIRS, "main", "agent:work:team:al", "agent:main:team"]) {
      const named = { [keyField]: keyField === "keys" ? [MINE, key] : key };
      const agent = method === "cron.add" && { agentId: key.split(":")[1] };
      const { code } = await refusal(limited.call(method, { ...rest, ...named, ...agent }));
      expect(code, `${method} ${key}`).toBe("KEY_NOT_ALLOWED");
    }
    tried++;
  }
  expect(tried).toBeGreaterThan(25);
  for (const [method, params] of [
    ["agent", { message: "to the main session" }],
    ["sessions.create", { parentSessionKey: THEIRS }],
    ["sessions.cleanup", {}],
    ["store.doctor", {}],
    ["store.progress", {}],
    ["store.usage", {}],
    ["outbox.list", {}],
    ["cron.add", JOB],
    ["messages.ingest", { channel: "irc", chatType: "direct", peerId: "al", text: "hi", messageId: "1" }],
    ["store.import", { dir: rig.stateDir }],
  ]) {
    expect((await refusal(limited.call(method, params))).code, method).toBe("KEY_NOT_ALLOWED");
  }
  expect((await http(rig, historyPath(THEIRS), { token: "al-token" })).status).toBe(403);
  expect((await openStream(rig, THEIRS, { token: "al-token" })).response.status).toBe(403);
  expect((await http(rig, "/metrics", { token: "al-token" })).status).toBe(403);
  const body = JSON.stringify({ channel: "irc", chatType: "direct", peerId: "al", text: "hi", messageId: "1" });
  expect((await http(rig, "/messages", { token: "al-token", method: "POST", body })).status).toBe(403);
  expect((await http(rig, historyPath(`${MINE}:notes`), { token: "al-token" })).status).toBe(200);
  expect(await rig.row(THEIRS)).toEqual(before);
});

test("another session's id, label or run id opens nothing", async () => {
  const { limited, runId, sessionId } = await startLimited();
  for (const [method, params] of [
    ["sessions.resolve", { sessionId }],
    ["sessions.resolve", { label: "Theirs" }],
    ["chat.history", { sessionKey: `${MINE}:notes`, sessionId }],
    ["sessions.get", { key: `${MINE}:none`, sessionId }],
    ["agent", { sessionId, message: "hi" }],
    ["queue.receipt", { runId }],
  ]) {
    expect((await refusal(limited.call(method, params))).code, method).toBe("NOT_FOUND");
  }
  expect(await limited.call("agent.wait", { runId, timeoutMs: 0 })).toEqual({ runId, status: "timeout" });
  const replay = { sessionKey: MINE, message: "the password is swordfish", idempotencyKey: runId };
  expect((await refusal(limited.call("agent", replay))).code).toBe("IDEMPOTENCY_CONFLICT");
  const subscribed = await limited.call("sessions.messages.subscribe", { key: MINE, cursor: `${sessionId}:0` });
  expect(subscribed.resync).toBe(true);
});

test("a key prefix bounds listings, search, status, the queue and events", async () => {
  const { rig, limited } = await startLimited();
  const held = gate();
  rig.model.respond(async ({ messages }) => {
    await held.opened;
    return messages.at(-1).role === "tool" ? "swordfish" : { toolCalls: [{ name: "memory_recall", arguments: {} }] };
  });
  const runId = await rig.send("swordfish again", { sessionKey: THEIRS });
  await rig.event("agent", (event) => event.runId === runId);

  expect(await limited.call("sessions.list")).toMatchObject({ totalCount: 1, sessions: [{ key: `${MINE}:notes` }] });
  expect((await limited.call("sessions.list", { search: "alice" })).totalCount).toBe(0);
  expect(await limited.call("queue.list")).toEqual({ items: [], totalCount: 0 });
  expect((await limited.call("agents.list")).agents.map(({ id }) => id)).toEqual(["main"]);
  expect(await limited.call("status")).toMatchObject({
    sessions: { count: 1, recent: [{ key: `${MINE}:notes` }], byAgent: [] },
    queue: { running: 0, waiting: 0 },
    lanes: [],
  });
  expect((await limited.call("sessions.abort", { runId })).status).toBe("no-active-run");
  const found = async ({ call }) => (await call("sessions.search", { query: "password" })).hits.map(({ key }) => key);
  await vi.waitFor(async () => expect(await found(rig)).toHaveLength(2), 20_000);
  expect(await found(limited)).toEqual([`${MINE}:notes`]);

  held.open();
  expect((await rig.ended(runId)).state).toBe("final");
  await rig.call("sessions.delete", { key: THEIRS });
  await limited.call("health");
  const heard = Object.values(limited.seen).flat();
  expect(new Set(heard.map(({ sessionKey }) => sessionKey))).toEqual(new Set([`${MINE}:notes`]));
});

test("no method that can be called bare, and no event, tells a limited token of another session", async () => {
  const { rig, runId, sessionId } = await startLimited();
  const { request, frames } = await signIn(rig.gateway.url, { auth: { token: "al-token" }, caps: ["tool-events"] });
  await request("sessions.subscribe");
  const job = await rig.call("cron.add", { ...JOB, sessionKey: THEIRS });
  await rig.call("cron.run", { id: job.id });
  await vi.waitFor(async () => expect((await rig.call("cron.runs")).total).toBe(1), 20_000);
  await rig.call("sessions.compact", { key: THEIRS });
  rig.model.respond(() => gate().opened);
  const asked = rig.model.nextRequest();
  for (const text of ["swordfish runs", "swordfish waits"]) await rig.send(text, { sessionKey: THEIRS });
  await asked;

  const operator = await signIn(rig.gateway.url);
  const theirs = new RegExp([THEIRS, "Theirs", "swordfish", runId, sessionId, job.id].join("|"));
  const telling = [];
  for (const method of Object.keys(methods)) {
    await request(method, {});
    if (theirs.test(JSON.stringify(await operator.request(method, {})))) telling.push(method);
  }
  expect(telling).toEqual(
    expect.arrayContaining(["status", "queue.list", "sessions.list", "cron.list", "cron.runs", "lanes.timeline"]),
  );
  expect(JSON.stringify(frames)).not.toMatch(theirs);
  await rig.call("chat.abort", { sessionKey: THEIRS });
});

test("a limited token cannot take the run id that another session's message will need", async () => {
  const other = await startRig({ config: { hooks: { enabled: true, token: "hook-token" } } });
  const message = { channel: "irc", chatType: "direct", peerId: "alice", text: "hi", messageId: "1" };
  const hook = { method: "POST", token: "hook-token", headers: { "idempotency-key": "1" }, body: '{"message":"hi"}' };
  const { id } = await other.call("cron.add", JOB);
  const derived = [
    await other.call("messages.ingest", message),
    await (await http(other, "/hooks/agent", hook)).json(),
    await other.call("cron.run", { id }),
  ];
  const { rig, limited } = await startLimited();
  for (const { runId } of derived)
    expect((await refusal(limited.send("x", { sessionKey: MINE, idempotencyKey: runId }))).code).toBe(
      "KEY_NOT_ALLOWED",
    );
  expect((await rig.call("messages.ingest", message)).runId).toBe(derived[0].runId);
  expect((await limited.ask("x", { sessionKey: MINE, idempotencyKey: "msg-1" })).outcome).toBe("answered");
});

test("what a limited token creates or forks lies below its prefix", async () => {
  const { limited } = await startLimited();
  expect((await limited.call("sessions.create")).key).toMatch(`${MINE}:dashboard:`);
  const { key } = await limited.call("sessions.fork", { key: `${MINE}:notes` });
  expect(await limited.history(key)).toHaveLength(2);
});

test("a token for one thread does not get the parent's context", async () => {
  const group = "agent:main:slack:channel:C1";
  const thread = { token: "thread-token", scopes: ["operator.write"], keyPrefix: `${group}:thread:1` };
  const rig = await startRig({ config: withTokens({ thread }) });
  await rig.ask("swordfish", { sessionKey: group });
  await (await rig.connect({ token: thread.token })).ask("what was said?", { sessionKey: thread.keyPrefix });
  expect(JSON.stringify(rig.model.requests.at(-1).body)).not.toMatch("swordfish");
});

test.each([
  ["agent:Main:Team:", "team:one", "teams"],
  ["agent:work", "agent:work:main", "main"],
  ["agent:main:Matrix:dm:Kim", "agent:main:matrix:direct:Kim", "agent:main:matrix:direct:kim"],
])("the prefix %s is read as keys are", async (keyPrefix, inside, outside) => {
  const rig = await startRig({
    config: withTokens({ one: { token: "one-token", scopes: ["operator.read"], keyPrefix } }),
  });
  const { history } = await rig.connect({ token: "one-token" });
  expect(await history(inside)).toEqual([]);
  expect((await refusal(history(outside))).code).toBe("KEY_NOT_ALLOWED");
});

test("a restart cuts off a token that was removed or narrowed, and leaves the others", async () => {
  const named = (token, scope = "operator.write", keyPrefix = undefined) => ({ token, scopes: [scope], keyPrefix });
  const kept = named("kept");
  const rig = await startRig({
    config: withTokens({ kept, a: named("gone"), b: named("demoted"), c: named("fenced") }),
  });
  await rig.ask("hello");
  const open = (token) => signIn(rig.gateway.url, { auth: { token } });
  const [stays, ...cut] = await Promise.all(["kept", "gone", "demoted", "fenced"].map(open));
  const stream = await openStream(rig, "main", { token: "gone" });
  await stream.next();

  rig.writeConfig(
    withTokens({ kept, b: named("demoted", "operator.read"), c: named("fenced", undefined, "agent:work") }),
  );
  await rig.gateway.restart();
  for (const { closed } of cut) expect(await closed).toEqual({ code: 1008, reason: expect.stringMatching("token") });
  expect(await stream.next()).toBeUndefined();
  expect((await stays.request("status")).ok).toBe(true);

  await rig.reopen();
  const { request } = await openSocket(rig.gateway.url);
  expect((await request("connect", connectParams({ auth: { token: "gone" } }))).ok).toBe(false);
  expect((await http(rig, historyPath("main"), { token: "gone" })).status).toBe(401);
});

test("tokens and provider keys appear in no log line, reply or event", async () => {
  const secrets = [TOKEN, "named-secret", "wrong-secret", "default-secret", "profile-secret", "header-secret"];
  const log = new PassThrough();
  let logged = "";
  log.on("data", (line) => (logged += line));
  const mock = {
    apiKey: "default-secret",
    apiKeys: { spare: "profile-secret" },
    headers: { "x-key": "header-secret" },
  };
  const rig = await startRig({
    log,
    config: {
      ...withTokens({ named: { token: "named-secret", scopes: ["operator.admin"] } }),
      models: { providers: { mock } },
      logging: { level: "debug" },
    },
    respond: ({ apiKey }) => ({ status: 401, error: `Incorrect keys: ${apiKey}, header-secret` }),
  });
  const stranger = await openSocket(rig.gateway.url);
  await stranger.request("connect", connectParams({ auth: { token: "wrong-secret" } }));
  const { request, frame, frames } = await signIn(rig.gateway.url, { auth: { token: "named-secret" } });
  await request("sessions.subscribe");
  for (const [runId, message] of ["hi", "hi", "/status", "/model", "/context list"].entries()) {
    await request("chat.send", { sessionKey: "main", message, idempotencyKey: `${runId}` });
    await frame(({ event, payload }) => event === "chat" && payload.runId === `${runId}` && payload.outcome);
    await request("sessions.patch", { key: "main", authProfile: "spare" });
  }
  for (const method of ["health", "status", "agents.list", "sessions.list", "store.doctor"]) await request(method);
  const pages = await Promise.all(
    [TOKEN, "wrong-secret"].map(async (token) => (await http(rig, historyPath("main"), { token })).text()),
  );
  expect(rig.model.requests.map(({ apiKey }) => apiKey)).toEqual(["default-secret", "profile-secret"]);
  const replies = JSON.stringify([frames, stranger.frames, await stranger.closed, pages]);
  for (const text of [logged, replies]) {
    expect(text).toMatch("Incorrect keys");
    for (const secret of secrets) expect(text).not.toMatch(secret);
  }
});
