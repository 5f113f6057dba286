// A gateway with a bridge named `chat`, whose replies arrive at a real, verifying webhook receiver.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { Writable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished } from "vitest";
import { merge, startRig } from "./rig.ts";

export const SECRET = `whsec_${Buffer.alloc(32, "test").toString("base64")}`;
export const QUICK = { outbox: { minDelayMs: 5, maxDelayMs: 20 }, messages: { queue: { debounceMs: 0 } } };

/** Answers with the last word that it was told, so a reply shows which message it is for. */
export const lastWord = ({ lastUserText }) => `re ${lastUserText.trim().split(/\s+/).at(-1)}`;

export async function startReceiver() {
  const changes = new EventEmitter();
  const receiver = {
    attempts: [],
    taken: [],
    /** Gives a status, or a status and headers. */
    answer: () => 204,
    texts: (peerId) => receiver.taken.filter((data) => data.peerId === peerId).map(({ text }) => text),
    async until(condition) {
      while (!condition()) await once(changes, "change");
    },
  };
  const server = await serveOnLoopback(async (request, response) => {
    const { type, timestamp, data } = new Webhook(SECRET).verify(await readText(request), request.headers);
    const attempt = { ...data, type, timestamp, webhookId: request.headers["webhook-id"] };
    receiver.attempts.push(attempt);
    changes.emit("change");
    const [status, headers] = [await receiver.answer(attempt)].flat();
    if (status < 300) receiver.taken.push(attempt);
    response.writeHead(status, headers).end();
    changes.emit("change");
  });
  onTestFinished(() => server.close());
  receiver.url = server.origin;
  receiver.config = { channels: { bridges: { chat: { webhook: { url: server.origin, secret: SECRET } } } } };
  return receiver;
}

export const message = (text, fields) => ({
  channel: "chat",
  chatType: "direct",
  peerId: "ann",
  messageId: randomUUID(),
  text,
  ...fields,
});

export async function startBridgeRig({ config = {}, respond = lastWord, ...options } = {}) {
  const receiver = await startReceiver();
  const base = merge(merge(QUICK, receiver.config), config);
  const rig = await startRig({ config: base, respond, ...options });
  return Object.assign(rig, {
    receiver,
    base,
    ingest: (text, fields) => rig.call("messages.ingest", message(text, fields)),
    /** Resolves once the message has its outcome. */
    async say(text, fields) {
      const accepted = await rig.ingest(text, fields);
      return { ...accepted, ended: await rig.ended(accepted.runId) };
    },
    outbox: async (query) => (await rig.call("outbox.list", query)).deliveries,
    outboxEmptied: () => expect.poll(() => rig.outbox(), { timeout: 10_000 }).toEqual([]),
  });
}

export function post({ gateway }, path, body, token, headers = {}) {
  return fetch(`http://127.0.0.1:${gateway.port}${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, ...headers },
    body: body.constructor === Object ? JSON.stringify(body) : body,
    duplex: "half",
  });
}

export function captureLog() {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: "" });
}

export const promptOf = (request) => JSON.stringify(request.body);
