import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { type Observations, tagsIn } from "./history.ts";
import type { Random } from "./random.ts";

/** Each bridge is named for the queue mode that the config gives it. */
export const BRIDGES = ["collect", "interrupt", "steer", "steer-backlog", "followup"] as const;

const SECRET = `whsec_${Buffer.alloc(32, "crash").toString("base64")}`;

/** The bridges' webhook. It is slow, refuses some deliveries for the moment, and notes those that it takes. */
export async function startReceiver(random: Random, seen: Observations): Promise<AsyncDisposable & { config: object }> {
  const server = await serveOnLoopback(async (request, response) => {
    const { id, peerId, runId, text } = JSON.parse(await readText(request)).data;
    if (random.percent(10)) return void response.writeHead(503).end();
    seen.deliveries.push({ id, peer: peerId, runId, tags: tagsIn(text) });
    await sleep(random.below(30));
    response.writeHead(204).end();
  });
  const bridges = BRIDGES.map((name) => [name, { webhook: { url: server.origin, secret: SECRET } }]);
  return {
    config: { channels: { bridges: Object.fromEntries(bridges) }, outbox: { minDelayMs: 10, maxDelayMs: 100 } },
    [Symbol.asyncDispose]: server.close,
  };
}
