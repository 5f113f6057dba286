import assert from "node:assert";
import { textOf } from "../message.ts";
import { range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { sample } from "../steps/sample.ts";
import { filler, keyOf } from "../steps/texts.ts";
import { timed } from "../timing.ts";
import type { Report, Scenario } from "./scenario.ts";

export const history: Scenario = {
  name: "history",
  headline: ["cold_ms", "warm_p50_ms"],
  async run(rig: Rig, report: Report): Promise<void> {
    const long = { key: keyOf("long"), texts: range(20_000).map((i) => `${i} ${filler(700)}`) };
    const short = { key: keyOf("short"), texts: ["hello", "hi"] };
    report({ seed_ms: await timed(() => rig.seed([long, short])) });
    await rig.startAndSettle();
    await rig.client.history(short.key, 50); // loads the code, not the long transcript
    await rig.settle();
    const read = async (): Promise<void> => {
      const { messages } = await rig.client.history(long.key, 50);
      const isTail = messages.length === 50 && textOf(messages.at(-1)) === long.texts.at(-1);
      assert(isTail, `wrong tail (${messages.length} messages)`);
    };
    const cpuBefore = rig.cpuMs();
    report({ cold_ms: await timed(read), cold_cpu_ms: rig.cpuMs() - cpuBefore });
    report(await sample(rig, "warm", () => timed(read)));
  },
};
