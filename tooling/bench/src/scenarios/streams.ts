import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { percentile, range } from "../numbers.ts";
import { Client } from "../rig/client.ts";
import type { Rig } from "../rig/rig.ts";
import type { Audience, AudienceReport } from "../rig/subscribers.ts";
import { keyOf } from "../steps/texts.ts";
import { timed } from "../timing.ts";
import type { Report, Scenario } from "./scenario.ts";

const SESSIONS = 5000;
const SUBSCRIBERS = 100;
const STARTS_PER_S = 200;
/** Longer than it takes to start them all, so for 20 s all stream at once. */
const PACE = { chunks: 45, everyMs: 1000 };

export const streams: Scenario = {
  name: "streams",
  headline: ["most_at_once", "errors", "subscribers_cut_off", "peak_rss_mb", "health_p99_ms"],
  onRequest: true,
  agentDefaults: { maxConcurrent: SESSIONS },
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    await rig.client.turn(keyOf("warm"), "warm-up");
    const workerData: Audience = { port: rig.settings.port, token: rig.settings.token, count: SUBSCRIBERS };
    const subscribers = new Worker(new URL("../rig/subscribers.ts", import.meta.url), { workerData });
    subscribers.unref();
    await once(subscribers, "message");
    rig.model.slowDown(PACE);

    const probe = await Client.connect(rig.settings);
    const health: number[] = [];
    let [running, mostAtOnce, peakRssMb] = [true, 0, 0];
    const watching = (async (): Promise<void> => {
      for (; running; await sleep(20)) {
        health.push(await timed(() => probe.request("health", {})));
        mostAtOnce = Math.max(mostAtOnce, rig.model.streaming);
        if (health.length % 50 === 0) peakRssMb = Math.max(peakRssMb, rig.rssMb());
      }
    })();
    const cpuBefore = rig.cpuMs();
    const turns = await Promise.allSettled(
      range(SESSIONS).map(async (i) => {
        await sleep((i / STARTS_PER_S) * 1000);
        await rig.client.turn(keyOf(`stream-${i}`), "tell me a story");
      }),
    );
    running = false;
    await watching;
    probe.close();
    subscribers.postMessage("report");
    const [{ bytes, closed }] = (await once(subscribers, "message")) as [AudienceReport];
    await subscribers.terminate();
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
