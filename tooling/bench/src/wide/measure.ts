import { percentile, range } from "../numbers.ts";
import { timed } from "../timing.ts";
import type { Case } from "./case.ts";
import type { Block } from "./probe.ts";
import type { World } from "./world.ts";

/** Times are medians. Blocks are the worst of any sample. */
export interface Figures extends Block {
  ms: number;
  /** Of the gateway's main thread, with the probe's own share. */
  cpuMs: number;
}

async function emptyQueue(world: World): Promise<void> {
  type Open = { totalCount: number; items: [{ sessionKey: string }] };
  const { totalCount, items } = await world.call<Open>("queue.list", { limit: 1 });
  if (totalCount > 10) await world.call("chat.abort", { sessionKey: items[0].sessionKey });
  if (totalCount > 0) await world.poll<Open>("queue.list", { limit: 1 }, (open) => open.totalCount === 0);
}

async function sample(world: World, { arrange }: Case): Promise<Figures> {
  try {
    const action = await arrange(world);
    const { probe } = world;
    await probe?.take();
    const cpuBefore = probe?.cpuMs() ?? 0;
    const ms = await timed(action);
    const cpuMs = (probe?.cpuMs() ?? 0) - cpuBefore;
    return { ms, cpuMs, blockMs: 0, blockCpuMs: 0, ...(await probe?.take()) };
  } finally {
    world.rig.model.release();
    // What a sample has left running is not billed to the next.
    if (world.probe) await emptyQueue(world);
    world.rig.model.calls.length = 0;
  }
}

export async function measure(world: World, subject: Case): Promise<Figures> {
  const count = subject.once ? 1 : subject.kind === "cli" ? 2 : 5;
  const samples = await Array.fromAsync(range(count), () => sample(world, subject));
  const at = (share: number, name: keyof Figures): number =>
    percentile(
      samples.map((figures) => figures[name]),
      share,
    );
  return { ms: at(0.5, "ms"), cpuMs: at(0.5, "cpuMs"), blockMs: at(1, "blockMs"), blockCpuMs: at(1, "blockCpuMs") };
}
