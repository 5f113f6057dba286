import { range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { sample } from "../steps/sample.ts";
import { keyOf } from "../steps/texts.ts";
import { repliedTurn } from "../steps/turns.ts";
import type { Report, Scenario } from "./scenario.ts";
import { loadSessions, throughput } from "./throughput.ts";

const WARM_UP_ROUNDS = 5;

/** `throughput` and `turn` in a process that has run long enough for V8 to have compiled its hot code. */
export const warm: Scenario = {
  ...throughput,
  name: "warm",
  headline: ["turns_per_s", "cpu_ms_per_turn", "turn_p50_ms"],
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    for (const round of range(WARM_UP_ROUNDS)) {
      await loadSessions(rig, `warm-${round}`);
      rig.model.calls.length = 0;
    }
    report(await loadSessions(rig, "load"));
    await rig.settle();
    report(await sample(rig, "turn", (i) => repliedTurn(rig, keyOf("turn"), `message ${i}`)));
  },
};
