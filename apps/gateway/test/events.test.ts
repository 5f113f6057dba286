import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { gate, startRig, textOf } from "./rig.ts";
import { historyPath, http, openStream, signIn, startCheckedRig } from "./wire.ts";

const ids = (messages) => messages.map(({ __openclaw }) => __openclaw.id);
const heardIds = (...peers) => peers.flatMap(({ seen }) => seen["session.message"].map(({ messageId }) => messageId));
const lastCursor = ({ seen }) => seen["session.message"].at(-1).cursor;
const useTool = ({ messages }) =>
  messages.at(-1).role === "tool" ? "done" : { toolCalls: [{ name: "memory_recall", arguments: {} }] };

test("a turn's events come in order, and broadcast ones are numbered without a gap", async () => {
  const rig = await startCheckedRig({ respond: useTool });
  const { request, frame, frames } = await signIn(rig.gateway.url, { caps: ["tool-events"] });
  await request("sessions.subscribe");
  await rig.call("sessions.subscribe");
  const start = frames.length;
  await request("chat.send", { sessionKey: "main", message: "hi" });
  await frame(({ payload }) => payload?.state === "final");
  const names = frames
    .slice(start)
    .map(({ event = "response", payload: { stream, data, state, phase, message } }) =>
      [event, stream, data?.phase, state ?? phase ?? message?.role].filter(Boolean).join(" "),
    );
  expect(names.filter((name) => name !== "sessions.changed message")).toEqual([
    "response",
    "session.message user",
    "sessions.changed start",
    "agent lifecycle start",
    "session.message assistant",
    "agent tool start",
    "session.tool tool start",
    "session.message toolResult",
    "agent tool result",
    "session.tool tool result",
    "agent assistant",
    "chat delta",
    "session.message assistant",
    "sessions.changed end",
    "agent lifecycle end",
    "chat final",
  ]);
  const numbers = frames.flatMap(({ seq }) => seq ?? []);
  expect(numbers).toEqual([1, 2, 3, 4, 5]);
});

test("session events need a subscription and end with it, and tool events need the cap", async () => {
  const rig = await startCheckedRig({ respond: useTool });
  const [plain, one, all] = [await rig.connect({ caps: [] }), await rig.connect(), await rig.connect()];
  await one.call("sessions.messages.subscribe", { key: "main", agentId: "main" });
  await all.call("sessions.subscribe");
  for (const sessionKey of ["main", "other"]) await rig.ask("hi", { sessionKey });
  const [main, other] = [ids(await rig.history()), ids(await rig.history("other"))];
  await one.call("sessions.messages.unsubscribe", { key: "main" });
  await all.call("sessions.unsubscribe");
  const { runId } = await rig.ask("unheard");
  for (const peer of [plain, one, all]) await peer.ended(runId);
  expect([heardIds(plain), heardIds(one), heardIds(all)]).toEqual([[], main, [...main, ...other]]);
  expect(one.seen["session.message"][0].session.key).toBe("agent:main:main");
  expect(one.seen["sessions.changed"]).toEqual([]);
  expect(plain.seen.agent.map(({ stream }) => stream)).not.toContain("tool");
});

test("each change to a row is announced with its reason", async () => {
  const rig = await startCheckedRig();
  await rig.call("sessions.subscribe");
  const key = "trip";
  await rig.call("sessions.create", { key });
  await rig.call("sessions.patch", { key, label: "Trip" });
  await rig.call("sessions.pluginPatch", { key, pluginId: "p", namespace: "n", value: 1 });
  await rig.call("sessions.fork", { key });
  await rig.call("sessions.reset", { key });
  await rig.call("sessions.delete", { key });
  expect(rig.seen["sessions.changed"].map(({ reason, session }) => [reason, session?.label])).toEqual([
    ["create", undefined],
    ["patch", "Trip"],
    ["plugin-patch", "Trip"],
    ["fork", undefined],
    ["reset", "Trip"],
    ["delete", undefined],
  ]);
});

test("subscribing twice, and to everything as well, doubles nothing", async () => {
  const rig = await startCheckedRig();
  await rig.ask("one");
  const params = { key: "main", cursor: `${(await rig.row()).sessionId}:0` };
  await Promise.all([1, 2].map(() => rig.call("sessions.messages.subscribe", params)));
  await rig.call("sessions.subscribe");
  await rig.ask("two");
  await rig.event("session.message", ({ messageSeq }) => messageSeq === 4);
  expect(heardIds(rig)).toEqual(ids(await rig.history()));
});

test("a client cut off mid-reply gets each message once, and the run's end, across a restart", async () => {
  async function* stalls() {
    yield "half a";
    await gate().opened;
  }
  const rig = await startCheckedRig({ respond: () => ({ chunks: stalls() }) });
  const first = await rig.connect();
  await first.call("sessions.messages.subscribe", { key: "main" });
  const runId = await first.send("hi");
  await first.event("chat", ({ state }) => state === "delta");
  rig.model.respond(() => "a whole reply");
  await rig.reopen();
  await rig.call("agent.wait", { runId });

  const second = await rig.connect();
  expect((await second.call("sessions.messages.subscribe", { key: "main", cursor: lastCursor(first) })).resync).toBe(
    false,
  );
  expect(await second.call("agent.wait", { runId })).toMatchObject({ status: "ok", outcome: "answered" });
  const reply = await second.event("session.message", ({ message }) => textOf(message) === "a whole reply");
  expect(reply.message.runId).toBe(runId);
  expect(heardIds(first, second)).toEqual(ids(await rig.history()));
});

test("catching up on several pages while new messages arrive leaves no gap and no double", async () => {
  const rig = await startCheckedRig();
  const { sessionId } = await rig.call("sessions.create", { key: "main" });
  const inject = (count) =>
    Promise.all(Array.from({ length: count }, () => rig.call("chat.inject", { sessionKey: "main", message: "note" })));
  await inject(250);
  const writing = inject(100);
  const reader = await rig.connect();
  await reader.call("sessions.messages.subscribe", { key: "main", cursor: `${sessionId}:5` });
  const stream = await openStream(rig, "main", { headers: { "last-event-id": `${sessionId}:5` } });
  await writing;
  await inject(1);
  await reader.event("session.message", ({ messageSeq }) => messageSeq === 351);
  const expected = ids(await rig.history()).slice(5);
  expect(heardIds(reader)).toEqual(expected);
  for (const id of expected) expect((await stream.next()).data.messageId).toBe(id);
});

test("a cursor from another transcript or from the future asks for a resync, and new messages still come", async () => {
  const rig = await startCheckedRig();
  await rig.ask("old");
  const old = await rig.row();
  const { entry } = await rig.call("sessions.reset", { key: "main" });
  for (const cursor of [`${old.sessionId}:2`, `${entry.sessionId}:999`, `${entry.sessionId}:${"9".repeat(30)}`]) {
    const reader = await rig.connect();
    expect((await reader.call("sessions.messages.subscribe", { key: "main", cursor })).resync).toBe(true);
    await reader.ask("new");
    expect(heardIds(reader)).toEqual(ids(await rig.history()).slice(-2));
  }
});

test("an event stream starts with history, and resumes by Last-Event-ID across a restart", async () => {
  const rig = await startCheckedRig();
  await rig.ask("one");
  const first = await openStream(rig, "main");
  expect(first.response.headers.get("content-type")).toMatch("text/event-stream");
  const opening = await first.next();
  await rig.ask("two");
  const heard = [await first.next()];
  first.close();
  await rig.reopen();
  await rig.ask("three");
  const second = await openStream(rig, "main", { headers: { "last-event-id": heard[0].id } });
  await rig.ask("four\n\nevent: forged");
  while (heard.length < 6) heard.push(await second.next());
  expect([opening, ...heard].map(({ event }) => event)).toEqual(["history", ...Array(6).fill("message")]);
  expect([...opening.data.messages, ...heard.map(({ data }) => data.message)]).toEqual(await rig.history());
  await rig.stop();
  expect(await second.next()).toBeUndefined();
});

test("an event stream starts over with history after a reset, a delete or a cursor that it cannot use", async () => {
  const rig = await startCheckedRig();
  await rig.ask("old", { sessionKey: "trip" });
  const stream = await openStream(rig, "trip", { headers: { "last-event-id": "elsewhere:1" } });
  expect(await stream.next()).toMatchObject({ event: "history", data: { messages: { length: 2 } } });
  const { entry } = await rig.call("sessions.reset", { key: "trip" });
  expect(await stream.next()).toMatchObject({ event: "history", id: `${entry.sessionId}:0`, data: { messages: [] } });
  await rig.call("sessions.delete", { key: "trip" });
  expect((await stream.next()).data).toEqual({
    sessionKey: "agent:main:trip",
    items: [],
    messages: [],
    hasMore: false,
  });
  const { sessionId } = await rig.call("sessions.create", { key: "trip" });
  expect(await stream.next()).toMatchObject({ event: "history", data: { sessionId } });
  await rig.ask("new", { sessionKey: "trip" });
  expect(textOf((await stream.next()).data.message)).toBe("new");
});

test("HTTP history pages backwards, for keys with slashes and escapes too", async () => {
  const rig = await startCheckedRig();
  const sessionKey = "agent:main:matrix:direct:@Kim%3Ax.test/a?b";
  for (const text of ["a", "b"]) await rig.ask(text, { sessionKey });
  const get = async (query) => (await http(rig, historyPath(sessionKey, query))).json();
  const [all, last] = [await rig.history(sessionKey), await get("?limit=3")];
  expect(last).toMatchObject({ sessionKey, items: all.slice(1), messages: all.slice(1), hasMore: true });
  expect(await get(`?cursor=${last.nextCursor}`)).toMatchObject({ messages: all.slice(0, 1), hasMore: false });
  await rig.call("sessions.reset", { key: sessionKey });
  expect((await get(`?sessionId=${last.sessionId}`)).messages).toEqual(all);
});

test("HTTP errors have a status, a type and a reason", async () => {
  const rig = await startCheckedRig();
  await rig.ask("hi");
  for (const [path, init, status, type] of [
    [historyPath("main"), { token: null }, 401, "unauthorized"],
    [historyPath("nothing"), { token: "wrong" }, 401, "unauthorized"],
    [historyPath("nothing"), {}, 404, "not_found"],
    [historyPath("main", "?sessionId=../x"), {}, 404, "not_found"],
    [historyPath("main", "?limit=1001"), {}, 400, "invalid_request"],
    [historyPath("main", "?cursor=x"), {}, 400, "invalid_request"],
    [historyPath("main", "?cursor=1"), { headers: { accept: "text/event-stream" } }, 400, "invalid_request"],
    [historyPath("a\nb"), {}, 400, "invalid_request"],
    [historyPath("main"), { method: "POST" }, 405, "method_not_allowed"],
    ["/sessions/main/nothing", {}, 404, "not_found"],
  ]) {
    const response = await http(rig, path, init);
    expect([response.status, (await response.json()).error], path).toEqual([
      status,
      { type, message: expect.any(String) },
    ]);
  }
  expect(await (await http(rig, "/healthz", { token: null })).json()).toEqual({ ok: true, status: "live" });
  expect(await (await http(rig, "/readyz", { token: null })).json()).toMatchObject({ ready: true, failing: [] });
});

test("a listed page may read history and streams from a browser", async () => {
  const origin = "https://app.example.test";
  const rig = await startCheckedRig({ config: { gateway: { controlUi: { allowedOrigins: [origin] } } } });
  await rig.ask("hi");
  const headers = { origin };
  const preflight = await http(rig, historyPath("main"), { method: "OPTIONS", token: null, headers });
  expect(preflight.headers.get("access-control-allow-headers")).toMatch("authorization");
  const [page, stream] = [
    await http(rig, historyPath("main"), { headers }),
    await openStream(rig, "main", { headers }),
  ];
  for (const response of [preflight, page, stream.response])
    expect([response.ok, response.headers.get("access-control-allow-origin")]).toEqual([true, origin]);
});

test("a subscriber that stops reading during a 20 MB reply costs the other nothing", async () => {
  const piece = "fern ".repeat(20_000);
  const runner = async ({ onText }) => {
    for (let count = 0; count < 200; count++) await setImmediate(onText(piece));
    return piece.repeat(200);
  };
  const rig = await startRig({ runner, model: { contextWindow: 100_000_000 } });
  const slow = await signIn(rig.gateway.url);
  await slow.request("sessions.subscribe");
  slow.ws.pause();
  await rig.call("sessions.subscribe");
  const final = await rig.ask("go on");
  const streamed = rig.seen.chat.map(({ deltaText = "" }) => deltaText).join("");
  expect([final.outcome, streamed.trim().length]).toEqual(["answered", textOf(final.message).trim().length]);
  expect(streamed.length).toBeGreaterThan(19_999_000);
  slow.ws.resume();
  expect([1006, 1008]).toContain((await slow.closed).code);
  expect(textOf((await rig.history()).at(-1))).toMatch(/^[fern ]{8000}\n...\(truncated\)...$/);
}, 90_000);

test("a delta waits longer when it repeats a long text", async () => {
  const heard = gate();
  const long = "fern ".repeat(20_000);
  const runner = async ({ onText }) => {
    onText(long);
    onText("end");
    await heard.opened;
    return `${long}end`;
  };
  const rig = await startRig({ runner, model: { contextWindow: 1_000_000 } });
  const answered = rig.ask("go on");
  await expect.poll(() => rig.seen.chat.length, { timeout: 10_000 }).toBe(2);
  heard.open();
  await answered;
  const [first, second] = rig.seen.chat.map(({ message }) => message.timestamp);
  expect(second - first).toBeGreaterThan(150);
});
