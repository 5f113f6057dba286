import { once } from "node:events";
import { connectParams } from "@laneway/protocol";
import { GatewayClient } from "@laneway/protocol/client";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer, WebSocket as WsSocket } from "ws";

const TOKEN = "test-token";
const closedWith = (reason) => ({ code: "CONNECTION_CLOSED", message: expect.stringMatching(reason) });

async function listen(onConnection) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", onConnection);
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  return `ws://127.0.0.1:${server.address().port}`;
}

/** Does the handshake, then gives each request to `handle`. */
function serve(handle) {
  return listen((socket) => {
    const emit = (event, payload) => socket.send(JSON.stringify({ type: "event", event, payload }));
    emit("connect.challenge", { nonce: "n" });
    socket.on("message", (data) => {
      const { id, method, params } = JSON.parse(String(data));
      const reply = (payload) => socket.send(JSON.stringify({ type: "res", id, ok: true, payload }));
      const refuse = (error) => socket.send(JSON.stringify({ type: "res", id, ok: false, error }));
      if (method !== "connect") handle({ method, params, reply, refuse, emit, socket });
      else if (connectParams.parse(params).auth.token === TOKEN)
        reply({ protocol: params.maxProtocol, auth: { scopes: params.scopes } });
      else refuse({ code: "INVALID_REQUEST", message: "unauthorized" });
    });
  });
}

describe.each([
  ["the runtime's WebSocket", undefined],
  ["the ws package", WsSocket],
])("over %s", (_, WebSocket) => {
  const open = (url, options = {}) => GatewayClient.connect({ url, token: TOKEN, WebSocket, ...options });
  const connect = async (handle, options) => open(await serve(handle), options);

  test("the handshake carries the token and scopes", async () => {
    using client = await connect(() => {}, { scopes: ["operator.read"] });
    expect(client.hello).toEqual({ protocol: 4, auth: { scopes: ["operator.read"] } });
    await expect(connect(() => {}, { token: "wrong" })).rejects.toMatchObject({
      name: "GatewayError",
      message: "unauthorized",
    });
  });

  test("answers reach their own requests in any order", async () => {
    const held = [];
    using client = await connect((request) => {
      if (held.unshift(request) === 3) for (const { reply, params } of held) reply(params);
    });
    const params = ["a", "é", "😀"].map((runId) => ({ runId }));
    expect(await Promise.all(params.map((each) => client.request("queue.receipt", each)))).toEqual(params);
  });

  test("a refusal rejects, with or without a reason, and the connection goes on", async () => {
    const error = { code: "UNAVAILABLE", message: "draining", details: { code: "DRAINING" }, retryable: true };
    using client = await connect(({ refuse, params }) => refuse(params.error));
    await expect(client.call("health", { error })).rejects.toMatchObject(error);
    await expect(client.call("health")).rejects.toThrow("health failed, with no reason given");
  });

  test("agent resolves with its second response", async () => {
    using client = await connect(({ reply }) => {
      reply({ status: "accepted" });
      reply({ status: "ok" });
    });
    expect(await client.request("agent", { message: "hi" })).toEqual({ status: "ok" });
  });

  test("events arrive in order until the listener is removed", async () => {
    using client = await connect(({ emit, reply }) => {
      emit("tick", { ts: 1 });
      emit("shutdown", {});
      emit("tick", { ts: 2 });
      reply({});
    });
    const seen = [];
    const stop = client.on("tick", ({ ts }) => seen.push(ts));
    await client.call("health");
    stop();
    await client.call("health");
    expect(seen).toEqual([1, 2]);
  });

  test.each([
    ["closes", (socket) => socket.close(1012, "restart"), /closed the connection \(1012 restart\)/],
    ["vanishes", (socket) => socket.terminate(), /lost|1006/],
    ["sends text", (socket) => socket.send("hello"), /not a gateway/],
    ["sends null", (socket) => socket.send("null"), /not a gateway/],
  ])("when the server %s, open and later requests reject", async (_, act, reason) => {
    const client = await connect(({ socket }) => act(socket));
    await expect(client.call("health")).rejects.toMatchObject(closedWith(reason));
    await expect(client.call("health")).rejects.toBe(await client.closed);
  });

  test("closing rejects open requests and ends the events", async () => {
    const serverSawClose = Promise.withResolvers();
    const client = await connect(({ emit, socket }) => {
      socket.on("close", serverSawClose.resolve);
      emit("tick", { ts: 1 });
      emit("tick", { ts: 2 });
    });
    const seen = [];
    client.on("tick", ({ ts }) => {
      seen.push(ts);
      client.close();
    });
    await expect(client.call("health")).rejects.toMatchObject(closedWith(/client closed/));
    await serverSawClose.promise;
    expect(seen).toEqual([1]);
  });

  test("a silent server times out", async () => {
    await expect(open(await listen(() => {}), { timeoutMs: 50 })).rejects.toMatchObject(
      closedWith(/did not answer within 50 ms/),
    );
  });

  test("a server that is not a gateway is named", async () => {
    const server = await serveOnLoopback(async (_, response) => void response.end());
    onTestFinished(server.close);
    const url = server.origin.replace("http", "ws");
    await expect(open(url)).rejects.toMatchObject(closedWith(`cannot reach a gateway at ${url}`));
  });

  test("an address without a scheme is explained", async () => {
    const address = (await serve(() => {})).replace("ws://", "");
    await expect(open(address)).rejects.toThrow(/write ws:\/\/host:port/);
  });
});
