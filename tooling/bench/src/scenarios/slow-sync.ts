import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { keyOf } from "../steps/texts.ts";
import { timed } from "../timing.ts";
import type { Report, Scenario } from "./scenario.ts";
import { throughput } from "./throughput.ts";

const SYNCS = "fsync,fdatasync";

/** `throughput` on a slow disk, with a reader beside it. The filter leaves all other system calls at full speed. */
export const slowSync: Scenario = {
  ...throughput,
  name: "slow-sync",
  headline: ["turns_per_s", "read_p50_ms", "turns_without_reply"],
  wrapper: `strace -f --seccomp-bpf -o /dev/null -e trace=${SYNCS} -e inject=${SYNCS}:delay_exit=5ms`.split(" "),
  async run(rig: Rig, report: Report): Promise<void> {
    await throughput.run(rig, report);
    // One writer keeps a sync under way and leaves the processor idle, so a wait for the disk would show.
    const reads: number[] = [];
    const write = async (): Promise<void> => {
      while (reads.length < 100) await rig.client.turn(keyOf("writer"), "hello");
    };
    const read = async (): Promise<void> => {
      while (reads.length < 100) {
        reads.push(await timed(() => rig.client.history(keyOf("writer"), 5)));
        await sleep(3);
      }
    };
    await Promise.all([write(), read()]);
    report({ read_p50_ms: percentile(reads, 0.5), read_p95_ms: percentile(reads, 0.95) });
  },
};
