import { percentile } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import type { Figures } from "../scenarios/scenario.ts";

/** Runs `action`, which gives milliseconds, 50 times or for 40 s. The figures are its latency and the gateway's CPU. */
export async function sample(rig: Rig, name: string, action: (index: number) => Promise<number>): Promise<Figures> {
  const times: number[] = [];
  const cpuBefore = rig.cpuMs();
  const end = performance.now() + 40_000;
  while (times.length < 50 && performance.now() < end) times.push(await action(times.length));
  return {
    [`${name}_p50_ms`]: percentile(times, 0.5),
    [`${name}_p95_ms`]: percentile(times, 0.95),
    [`${name}_cpu_ms`]: (rig.cpuMs() - cpuBefore) / times.length,
    [`${name}_samples`]: times.length,
  };
}
