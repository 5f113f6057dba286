import type { Rig } from "../rig/rig.ts";
import { account, waitForBacklog } from "../steps/accounting.ts";
import { keyOf } from "../steps/texts.ts";
import { sendWhileHeld } from "../steps/turns.ts";
import type { Report, Scenario } from "./scenario.ts";

/** The warm-up turn and the held one. */
const CALLS_BEFORE_BURST = 2;

export const burst: Scenario = {
  name: "burst",
  headline: ["acked", "reached_model", "in_history", "duplicates", "model_calls"],
  async run(rig: Rig, report: Report): Promise<void> {
    const key = keyOf("burst");
    await rig.startAndSettle();
    const acked = await sendWhileHeld(rig, key, 50);
    rig.model.release();
    await waitForBacklog(rig, acked, 15_000);
    report({ ...(await account(rig, key, acked)), model_calls: rig.model.calls.length - CALLS_BEFORE_BURST });
  },
};
