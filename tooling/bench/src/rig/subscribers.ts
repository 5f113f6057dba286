// A worker thread of clients that subscribe to every session. They count bytes and parse nothing, so that the
// driver leaves the cores to the gateway.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { WebSocket } from "ws";
import { range } from "../numbers.ts";
import { type Address, connectParams } from "./client.ts";

export interface Audience extends Address {
  count: number;
}

export interface AudienceReport {
  bytes: number;
  closed: number;
}

const { port, token, count } = workerData as Audience;
const parent = parentPort as MessagePort;
const seen: AudienceReport = { bytes: 0, closed: 0 };

async function request(client: WebSocket, method: string, params: object): Promise<void> {
  client.send(JSON.stringify({ type: "req", id: method, method, params }));
  const [response] = await once(client, "message");
  if (!JSON.parse(String(response)).ok) throw new Error(`${method} failed: ${response}`);
}

async function subscribe(): Promise<void> {
  const client = new WebSocket(`ws://127.0.0.1:${port}`);
  const [[{ socket }]] = (await Promise.all([once(client, "upgrade"), once(client, "message")])) as [
    [IncomingMessage],
    unknown[],
  ];
  await request(client, "connect", connectParams(token));
  await request(client, "sessions.subscribe", {});
  socket.removeAllListeners("data").on("data", ({ length }: Buffer) => {
    seen.bytes += length;
  });
  socket.on("close", () => seen.closed++);
}

await Array.fromAsync(range(count), subscribe);
parent.on("message", () => parent.postMessage(seen));
parent.postMessage("ready");
