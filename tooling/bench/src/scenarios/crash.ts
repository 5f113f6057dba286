import type { Rig } from "../rig/rig.ts";
import { account, reachedModel, waitForBacklog } from "../steps/accounting.ts";
import { keyOf } from "../steps/texts.ts";
import { HELD_TEXT, sendWhileHeld, turn } from "../steps/turns.ts";
import type { Report, Scenario } from "./scenario.ts";

export const crashKill: Scenario = crash("crash-kill", "SIGKILL");
export const crashTerm: Scenario = crash("crash-term", "SIGTERM");

function crash(name: string, signal: NodeJS.Signals): Scenario {
  return {
    name,
    headline: ["acked", "reached_model", "in_history", "duplicates", "held_turn_resumed", "exit_ms"],
    async run(rig: Rig, report: Report): Promise<void> {
      const key = keyOf("crash");
      const { calls } = rig.model;
      await rig.startAndSettle();
      const acked = await sendWhileHeld(rig, key, 10);
      const signalled = performance.now();
      report({ exited_within_30s: await rig.stop(signal), exit_ms: performance.now() - signalled });
      const callsBefore = calls.length;
      report({ restart_ms: await rig.start() });
      rig.model.release();
      await rig.settle();
      await waitForBacklog(rig, acked, 30_000);
      report({ held_turn_resumed: reachedModel(calls.slice(callsBefore), [HELD_TEXT]) === 1 });
      report(await account(rig, key, acked));
      report({ next_turn_replied: (await turn(rig, key, "are you there?")).replied });
      report({ reached_model_after_next_turn: reachedModel(calls, acked) });
    },
  };
}
