import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import { LIMITS, methods, SCOPES } from "@laneway/protocol";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, onTestFinished, test } from "vitest";
import { startRig, TOKEN } from "./rig.ts";
import { connectParams, historyPath, http, openSocket, signIn } from "./wire.ts";

test("a challenge comes first, and hello lists exactly the methods that are served", async () => {
  const { gateway } = await startRig();
  const socket = await openSocket(gateway.url);
  const { payload } = await socket.request("connect", connectParams({ locale: "en", device: { id: "unchecked" } }));
  expect(socket.frames[0]).toMatchObject({ event: "connect.challenge", payload: { nonce: expect.any(String) } });
  expect(payload).toMatchObject({
    type: "hello-ok",
    protocol: 4,
    auth: { role: "operator", scopes: SCOPES },
    policy: { maxPayload: LIMITS.frameBytes, maxBufferedBytes: LIMITS.bufferedBytes, tickIntervalMs: 30_000 },
    snapshot: { sessionDefaults: { defaultAgentId: "main", mainSessionKey: "agent:main:main" } },
  });
  expect(payload.features.methods).toEqual(Object.keys(methods));
  for (const method of payload.features.methods) {
    expect((await socket.request(method, { bogus: 1 })).error.message).toMatch(`invalid ${method} params`);
  }
});

test.each([
  [3, 3, 3],
  [1, 9, 4],
])("the range %i to %i gets protocol %i", async (minProtocol, maxProtocol, protocol) => {
  const socket = await openSocket((await startRig()).gateway.url);
  expect((await socket.request("connect", connectParams({ minProtocol, maxProtocol }))).payload.protocol).toBe(
    protocol,
  );
});

test.each([
  ["too new a protocol", "connect", { minProtocol: 5, maxProtocol: 6 }, "protocol mismatch", 1002],
  ["too old a protocol", "connect", { minProtocol: 1, maxProtocol: 2 }, "protocol mismatch", 1002],
  ["a wrong token", "connect", { auth: { token: `${TOKEN}x` } }, "gateway token mismatch", 1008],
  ["no token", "connect", { auth: undefined }, "gateway token missing", 1008],
  ["an empty token", "connect", { auth: { token: "" } }, "gateway token missing", 1008],
  ["a password", "connect", { auth: { password: TOKEN } }, "gateway token missing", 1008],
  ["no client", "connect", { client: undefined }, "must have required property 'client'", 1008],
  ["a node's role", "connect", { role: "node" }, "invalid connect params: at role", 1008],
  ["another method", "health", {}, "first request must be connect", 1008],
])("%s is refused with its reason, and closes the socket", async (_, method, fields, message, code) => {
  const socket = await openSocket((await startRig()).gateway.url);
  const answer = socket.request(method, connectParams(fields));
  socket.ws.send(JSON.stringify({ type: "req", id: "retry", method: "connect", params: connectParams() }));
  expect((await answer).error).toMatchObject({ code: "INVALID_REQUEST", message: expect.stringContaining(message) });
  expect(await socket.closed).toEqual({ code, reason: expect.stringContaining(message) });
  expect(socket.frames).toHaveLength(2);
});

test("a bad frame closes a stranger's socket, and gets a client an error", async () => {
  const { gateway } = await startRig();
  for (const text of ["{not json", "null", "[]", '{"type":"req","id":"1"}']) {
    const [stranger, client] = [await openSocket(gateway.url), await signIn(gateway.url)];
    stranger.ws.send(text);
    client.ws.send(text);
    expect((await stranger.closed).code).toBe(1008);
    expect((await client.frame(({ ok }) => ok === false)).error.message).toMatch("invalid request frame");
    expect((await client.request("health")).ok).toBe(true);
  }
});

test("a second connect and an unknown method are refused by name", async () => {
  const { request } = await signIn((await startRig()).gateway.url);
  expect((await request("connect", connectParams())).error.message).toMatch("only valid as the first request");
  for (const name of ["no.such", "constructor"])
    expect((await request(name)).error.message).toBe(`unknown method: ${name}`);
});

test("a stranger hears no events and is closed at the deadline, while a client gets ticks", async () => {
  const clock = new ManualClock();
  const rig = await startRig({ clock });
  const [stranger, client] = [await openSocket(rig.gateway.url), await signIn(rig.gateway.url)];
  await rig.ask("private");
  clock.advance(LIMITS.handshakeMs);
  expect(await stranger.closed).toEqual({ code: 1008, reason: "handshake timeout" });
  expect(stranger.frames.map(({ event }) => event)).toEqual(["connect.challenge"]);
  clock.advance(LIMITS.tickIntervalMs - LIMITS.handshakeMs);
  expect((await client.frame(({ event }) => event === "tick")).payload).toEqual({ ts: clock.now() });
});

test("a stop is announced, and then the socket closes with 1012", async () => {
  const rig = await startRig();
  const client = await signIn(rig.gateway.url);
  await rig.stop();
  expect((await client.closed).code).toBe(1012);
  expect(client.frames.at(-1)).toMatchObject({ event: "shutdown", payload: { restartExpectedMs: null } });
});

test("only the gateway's own pages and listed ones may connect", async () => {
  const listed = "https://app.example.test";
  const rig = await startRig({ config: { gateway: { controlUi: { allowedOrigins: [`${listed}/`] } } } });
  const { url, port } = rig.gateway;
  const foreign = ["https://other.test", `http://localhost:${port + 1}`, "null", `${listed}.other.test`, `${listed}:8`];
  for (const origin of foreign) {
    await expect(openSocket(url, { origin }), origin).rejects.toThrow("403");
    expect((await http(rig, "/healthz", { headers: { origin } })).status, origin).toBe(403);
  }
  const renamed = { origin: `http://renamed.test:${port}`, headers: { host: `renamed.test:${port}` } };
  await expect(openSocket(url, renamed)).rejects.toThrow("403");
  for (const origin of [undefined, listed, `http://127.0.0.1:${port}`, `http://localhost:${port}`]) {
    const { request } = await openSocket(url, { origin });
    expect((await request("connect", connectParams())).ok, origin).toBe(true);
  }
});

test("a token is needed through a local proxy, with forwarding headers or without", async () => {
  const rig = await startRig();
  await rig.ask("private");
  const proxy = createServer((incoming) => {
    const upstream = createConnection(rig.gateway.port, "127.0.0.1");
    for (const side of [incoming, upstream]) side.on("error", () => {});
    incoming.pipe(upstream).pipe(incoming);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const url = `ws://127.0.0.1:${proxy.address().port}`;
  for (const headers of [
    {},
    { "x-forwarded-for": "127.0.0.1", "x-real-ip": "127.0.0.1", forwarded: "for=127.0.0.1" },
  ]) {
    const { request } = await openSocket(url, { headers });
    expect((await request("connect", connectParams({ auth: {} }))).error.details.code).toBe("AUTH_TOKEN_MISSING");
    expect((await http({ gateway: { url } }, historyPath("main"), { token: null, headers })).status).toBe(401);
  }
  await signIn(url);
});
