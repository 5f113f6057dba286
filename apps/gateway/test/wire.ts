// Clients that see the wire as it is: raw sockets, event streams, and a rig that holds every frame to its schema.
import { once } from "node:events";
import { events, methods } from "@laneway/protocol";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startRig, TOKEN } from "./rig.ts";

export const TWO_AGENTS = { agents: { list: [{ id: "main" }, { id: "work" }] } };

/** As `startRig`. The test fails if a result or an event does not parse, or has a field that its schema lacks. */
export async function startCheckedRig(options) {
  const rig = await startRig(options);
  const frames = [];
  function watch(peer) {
    const call = peer.client.call.bind(peer.client);
    peer.client.call = async (method, params) => {
      const result = await call(method, params);
      frames.push([method, methods[method].result, result]);
      return result;
    };
    for (const [name, schema] of Object.entries(events))
      peer.client.on(name, (payload) => frames.push([name, schema, payload]));
    return peer;
  }
  const { connect } = watch(rig);
  rig.connect = async (clientOptions) => watch(await connect(clientOptions));
  onTestFinished(() => {
    for (const [name, schema, value] of frames) {
      const { data, error } = schema.safeParse(value);
      expect(error?.message, name).toBeUndefined();
      expect(data, name).toEqual(value);
    }
  });
  return rig;
}

/** The error that a call must end in. */
export const refusal = (promise) =>
  promise.then(
    (result) => expect.unreachable(`expected a refusal, got ${JSON.stringify(result)}`),
    (error) => ({ code: error.details?.code, message: error.message }),
  );

export const connectParams = (fields) => ({
  minProtocol: 4,
  maxProtocol: 4,
  client: { id: "test", version: "1", platform: "linux", mode: "test" },
  auth: { token: TOKEN },
  ...fields,
});

/** A socket that has not shaken hands. It keeps every frame. */
export async function openSocket(url, options) {
  const ws = new WebSocket(url, options);
  onTestFinished(() => ws.terminate());
  const frames = [];
  ws.on("message", (data) => frames.push(JSON.parse(data)));
  const closed = new Promise((resolve) => ws.on("close", (code, reason) => resolve({ code, reason: String(reason) })));
  await once(ws, "open");
  ws.on("error", () => {});
  async function frame(matches) {
    while (!frames.some(matches)) await once(ws, "message");
    return frames.find(matches);
  }
  let lastId = 0;
  function request(method, params) {
    const id = `r${++lastId}`;
    ws.send(JSON.stringify({ type: "req", id, method, params }));
    return frame((each) => each.id === id);
  }
  return { ws, frames, closed, frame, request };
}

export async function signIn(url, fields) {
  const socket = await openSocket(url);
  expect((await socket.request("connect", connectParams(fields))).error).toBeUndefined();
  return socket;
}

export const historyPath = (key, query = "") => `/sessions/${encodeURIComponent(key)}/history${query}`;

export function http(rig, path, { token = TOKEN, headers, ...init } = {}) {
  return fetch(rig.gateway.url.replace("ws", "http") + path, {
    ...init,
    headers: { connection: "close", ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
}

/** `next` gives the next event, or undefined once the stream has ended. */
export async function openStream(rig, key, { headers, ...init } = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await http(rig, historyPath(key), {
    ...init,
    signal: stop.signal,
    headers: { accept: "text/event-stream", ...headers },
  });
  async function* read() {
    let rest = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (rest + text).split("\n\n");
      rest = blocks.pop();
      for (const block of blocks) {
        const [, id, event, data] = /^id: ([^\n]*)\nevent: (\w+)\ndata: ([^\n]*)$/.exec(block) ?? [];
        if (event) yield { id, event, data: JSON.parse(data) };
      }
    }
  }
  const reader = read();
  return { response, next: async () => (await reader.next()).value, close: () => stop.abort() };
}
