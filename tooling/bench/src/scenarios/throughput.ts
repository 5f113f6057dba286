import { percentile, range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { keyOf } from "../steps/texts.ts";
import { type Turn, turn } from "../steps/turns.ts";
import { timed } from "../timing.ts";
import type { Figures, Report, Scenario } from "./scenario.ts";

const SESSIONS = 32;

export const throughput: Scenario = {
  name: "throughput",
  headline: ["turns_per_s", "cpu_ms_per_turn", "rss_mb", "turns_without_reply"],
  servedByFloor: true,
  agentDefaults: { maxConcurrent: SESSIONS },
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    report(await loadSessions(rig, "load"));
  },
};

/** Drives new sessions side by side. */
export async function loadSessions(rig: Rig, name: string): Promise<Figures> {
  const keys = range(SESSIONS).map((i) => keyOf(`${name}-${i}`));
  await Promise.all(keys.map((key) => turn(rig, key, "warm-up")));
  await rig.settle();
  const turns: Turn[] = [];
  const cpuBefore = rig.cpuMs();
  const end = performance.now() + 30_000;
  const drive = async (key: string): Promise<void> => {
    for (let i = 0; i < 50 && performance.now() < end; i++) turns.push(await turn(rig, key, `message ${i}`));
  };
  const totalMs = await timed(() => Promise.all(keys.map(drive)));
  const times = turns.filter(({ replied }) => replied).map(({ ms }) => ms);
  return {
    turns_per_s: (times.length / totalMs) * 1000,
    turns: times.length,
    turns_without_reply: turns.length - times.length,
    p50_ms: percentile(times, 0.5),
    cpu_ms_per_turn: (rig.cpuMs() - cpuBefore) / times.length,
    rss_mb: rig.rssMb(),
  };
}
