import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { percentile, range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import type { Audience, AudienceReport } from "../rig/subscribers.ts";
import { keyOf } from "../steps/texts.ts";
import type { Report, Scenario } from "./scenario.ts";

const SESSIONS = 5000;
const SUBSCRIBERS = 100;
const STARTS_PER_S = 100;
/** Longer than it takes to start them all, so for 20 s all stream at once. */
const PACE = { chunks: 70, everyMs: 1000 };

/** Resolves, once the worker is ready, with a function that ends it and gives what it saw. */
async function startWorker<Seen>(name: string, workerData: object): Promise<() => Promise<Seen>> {
  const worker = new Worker(new URL(`../rig/${name}.ts`, import.meta.url), { workerData });
  await once(worker, "message");
  worker.unref();
  return async () => {
    worker.postMessage("report");
    const [seen] = await once(worker, "message");
    await worker.terminate();
    return seen;
  };
}

export const streams: Scenario = {
  name: "streams",
  headline: ["most_at_once", "errors", "subscribers_cut_off", "peak_rss_mb", "health_p99_ms"],
  onRequest: true,
  agentDefaults: { maxConcurrent: SESSIONS },
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    await rig.client.turn(keyOf("warm"), "warm-up");
    const address = { port: rig.settings.port, token: rig.settings.token };
    const audience: Audience = { ...address, count: SUBSCRIBERS };
    const stopSubscribers = await startWorker<AudienceReport>("subscribers", audience);
    const stopProbe = await startWorker<number[]>("health-probe", address);
    rig.model.slowDown(PACE);

    let [mostAtOnce, peakRssMb] = [0, 0];
    using _watch = setInterval(() => {
      mostAtOnce = Math.max(mostAtOnce, rig.model.streaming);
      peakRssMb = Math.max(peakRssMb, rig.rssMb());
    }, 1000);
    const cpuBefore = rig.cpuMs();
    const turns = await Promise.allSettled(
      range(SESSIONS).map(async (i) => {
        await sleep((i / STARTS_PER_S) * 1000);
        await rig.client.turn(keyOf(`stream-${i}`), "tell me a story");
      }),
    );
    const health = await stopProbe();
    const { bytes, closed } = await stopSubscribers();
    report({
      most_at_once: mostAtOnce,
      errors: turns.filter(({ status }) => status === "rejected").length,
      subscribers_cut_off: closed,
      subscribers_got_mb: bytes / 1e6,
      peak_rss_mb: peakRssMb,
      cpu_s: (rig.cpuMs() - cpuBefore) / 1000,
      health_p50_ms: percentile(health, 0.5),
      health_p99_ms: percentile(health, 0.99),
      health_max_ms: percentile(health, 1),
    });
  },
};
