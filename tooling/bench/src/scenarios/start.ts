import { setTimeout as sleep } from "node:timers/promises";
import type { Rig } from "../rig/rig.ts";
import type { Report, Scenario } from "./scenario.ts";

export const start: Scenario = {
  name: "start",
  headline: ["warm_ms", "cpu_until_idle_ms", "idle_rss_after_30s_mb"],
  servedByFloor: true,
  async run(rig: Rig, report: Report): Promise<void> {
    report({ first_ms: await rig.start() });
    await rig.settle();
    await rig.stop();
    report({ warm_ms: await rig.start(), warm_cpu_ms: rig.cpuMs() });
    await rig.settle();
    report({ cpu_until_idle_ms: rig.cpuMs(), idle_rss_mb: rig.rssMb() });
    await sleep(30_000);
    report({ idle_rss_after_30s_mb: rig.rssMb() });
  },
};
