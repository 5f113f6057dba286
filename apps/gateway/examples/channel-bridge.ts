// A channel bridge whose chat service is the terminal: each line goes to POST /messages, and replies return by webhook.
// The gateway's config needs: channels: { bridges: { terminal: { webhook: { url, secret } } } }
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";

const { GATEWAY_URL = "http://127.0.0.1:18789", BRIDGE_TOKEN, WEBHOOK_SECRET, PORT = "8790" } = process.env;
if (!BRIDGE_TOKEN || !WEBHOOK_SECRET) throw new Error("set BRIDGE_TOKEN and WEBHOOK_SECRET");

const webhook = new Webhook(WEBHOOK_SECRET);
// A reply that the gateway could not record as sent comes again, under the same id.
const lastShown = new Map<string, string>();

const server = createServer(async (request, response) => {
  try {
    const verified = webhook.verify(await readText(request), request.headers as Record<string, string>);
    const { id, peerId, text } = (verified as { data: { id: string; peerId: string; text: string } }).data;
    if (lastShown.get(peerId) !== id) console.log(`${peerId} < ${JSON.stringify(text)}`);
    lastShown.set(peerId, id);
    response.writeHead(204).end();
  } catch {
    response.writeHead(401).end();
  }
});
await once(server.listen(Number(PORT), "127.0.0.1"), "listening");
console.log(`Replies arrive at http://127.0.0.1:${(server.address() as AddressInfo).port}. Type a message.`);

/** Gives the message until the gateway has it. Its id makes a repeat harmless. */
async function forward(peerId: string, messageId: string, text: string): Promise<void> {
  const body = JSON.stringify({ channel: "terminal", chatType: "direct", peerId, messageId, text });
  const request = { method: "POST", headers: { authorization: `Bearer ${BRIDGE_TOKEN}` }, body };
  for (;;) {
    const response = await fetch(`${GATEWAY_URL}/messages`, request).catch(() => undefined);
    if (response?.ok) return;
    if (response && response.status < 500) return console.error(`Refused: ${await response.text()}`);
    console.error("The gateway cannot take the message now; trying again.");
    await sleep(1000);
  }
}

// A real service gives each message an id. Confirm the message to it only once `forward` has resolved.
for await (const line of createInterface({ input: process.stdin })) await forward("you", randomUUID(), line);
