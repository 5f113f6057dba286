#!/usr/bin/env node
// The least that a durable turn can cost in Node: sync the message, acknowledge, call the model, sync the reply.
// No routing, queue, validation or recovery. It runs as a lone copy without its types, so it imports only built-ins.
import { createHash } from "node:crypto";
import { type FileHandle, open, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { join } from "node:path";

interface Message {
  role: string;
  content: string;
}

interface Request {
  id: string;
  method: string;
  params: { sessionKey: string; message: string; idempotencyKey: string };
}

type Send = (frame: object) => void;

const stateDir = process.env.LANEWAY_STATE_DIR ?? ".";
const config = await readFile(join(stateDir, "laneway.json"), "utf8");
const baseUrl: string = JSON.parse(config).models.providers.mock.baseUrl;
const sessions = new Map<string, { messages: Message[]; file: Promise<FileHandle> }>();

async function append(key: string, message: Message): Promise<Message[]> {
  let session = sessions.get(key);
  if (!session) {
    session = { messages: [], file: open(join(stateDir, `${sessions.size}.jsonl`), "a") };
    sessions.set(key, session);
  }
  session.messages.push(message);
  const file = await session.file;
  await file.write(`${JSON.stringify(message)}\n`);
  await file.datasync();
  return session.messages;
}

async function complete(messages: Message[]): Promise<Message> {
  const body = JSON.stringify({ model: "echo", stream: true, messages });
  const response = await fetch(`${baseUrl}/chat/completions`, { method: "POST", body });
  const chunks = (await response.text()).split("\n\n").filter((line) => line.startsWith("data: {"));
  const content = chunks.map((line) => JSON.parse(line.slice(6)).choices[0]?.delta.content ?? "").join("");
  return { role: "assistant", content };
}

async function serve({ id, method, params }: Request, send: Send): Promise<void> {
  const respond = (payload: object): void => send({ type: "res", id, ok: true, payload });
  if (method === "chat.history") return respond({ messages: sessions.get(params.sessionKey)?.messages });
  if (method !== "chat.send") return respond({ server: { version: "floor" } });
  const { sessionKey, message: content, idempotencyKey: runId } = params;
  const messages = await append(sessionKey, { role: "user", content });
  respond({ runId, status: "started" });
  const message = await complete(messages);
  await append(sessionKey, message);
  send({ type: "event", event: "chat", payload: { runId, sessionKey, state: "final", message } });
}

/** Just enough WebSocket for the driver: unfragmented text frames under 64 KiB. */
function upgrade(request: IncomingMessage, socket: Socket): void {
  const key = `${request.headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash("sha1").update(key).digest("base64");
  socket.setNoDelay().on("error", () => {});
  socket.write(
    `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  const send: Send = (frame) => {
    const body = Buffer.from(JSON.stringify(frame));
    const length = body.length < 126 ? [body.length] : [126, body.length >> 8, body.length & 255];
    socket.write(Buffer.concat([Buffer.from([0x81, ...length]), body]));
  };
  let bytes = Buffer.alloc(0);
  socket.on("data", (data: Buffer) => {
    bytes = Buffer.concat([bytes, data]);
    while (bytes.length >= 8) {
      const shortLength = bytes.readUInt8(1) & 127;
      const start = shortLength === 126 ? 8 : 6;
      const end = start + (shortLength === 126 ? bytes.readUInt16BE(2) : shortLength);
      if (bytes.length < end) return;
      if (bytes[0] === 0x81) {
        const text = bytes.subarray(start, end).map((byte, i) => byte ^ (bytes[start - 4 + (i & 3)] ?? 0));
        void serve(JSON.parse(text.toString()), send);
      }
      bytes = bytes.subarray(end);
    }
  });
  send({ type: "event", event: "connect.challenge", payload: {} });
}

createServer()
  .on("upgrade", upgrade)
  .listen(Number(process.argv.at(-1)), "127.0.0.1");
