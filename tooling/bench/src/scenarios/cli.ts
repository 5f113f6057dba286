import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { percentile, range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { keyOf } from "../steps/texts.ts";
import { timed } from "../timing.ts";
import type { Report, Scenario } from "./scenario.ts";

export const cli: Scenario = {
  name: "cli",
  headline: ["node_ms", "status_ms", "sessions_ms", "status_ratio", "sessions_ratio"],
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.seed(range(400).map((i) => ({ key: keyOf(`seed-${i}`), texts: ["hello", "hi"] })));
    await rig.startAndSettle();
    const { bin, env } = rig.command;
    const time = (...args: string[]): Promise<number> =>
      timed(() => promisify(execFile)(process.execPath, args, { env }));
    const rounds = await Array.fromAsync(range(30), async () => ({
      node: await time("-e", "0"),
      status: await time(bin, "status"),
      sessions: await time(bin, "sessions"),
    }));
    const median = (name: keyof (typeof rounds)[number]): number =>
      percentile(
        rounds.map((round) => round[name]),
        0.5,
      );
    const [node, status, sessions] = [median("node"), median("status"), median("sessions")];
    report({ node_ms: node, status_ms: status, sessions_ms: sessions });
    report({ status_ratio: status / node, sessions_ratio: sessions / node });
  },
};
