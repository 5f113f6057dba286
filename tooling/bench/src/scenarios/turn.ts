import { range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { account, waitForBacklog } from "../steps/accounting.ts";
import { sample } from "../steps/sample.ts";
import { keyOf, taggedMessages } from "../steps/texts.ts";
import { repliedTurn } from "../steps/turns.ts";
import type { Report, Scenario } from "./scenario.ts";

export const turn: Scenario = {
  name: "turn",
  headline: ["turn_p50_ms", "turn_p95_ms", "turn_cpu_ms", "eager_in_history"],
  servedByFloor: true,
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    report({ first_ms: await repliedTurn(rig, keyOf("warm"), "warm-up") });
    for (const i of range(19)) await repliedTurn(rig, keyOf("warm"), `warm-up ${i}`);
    await rig.settle();
    const callsBefore = rig.model.calls.length;
    report(await sample(rig, "turn", (i) => repliedTurn(rig, keyOf("turn"), `message ${i}`)));
    const calls = rig.model.calls.slice(callsBefore);
    report({ model_calls: calls.length, prompt_bytes: calls[0]?.bytes ?? 0 });
    await sendEagerly(rig, report);
  },
};

/** An eager client sends its next message the moment it sees the final event. */
async function sendEagerly(rig: Rig, report: Report): Promise<void> {
  const key = keyOf("eager");
  const texts = taggedMessages(10);
  const finals = await Array.fromAsync(texts, (text) => rig.client.turn(key, text));
  await waitForBacklog(rig, texts, 10_000);
  const { acked, reached_model, in_history } = await account(rig, key, texts);
  report({
    eager_acked: acked,
    eager_reached_model: reached_model,
    eager_in_history: in_history,
    eager_empty_finals: finals.filter(({ message }) => !message).length,
  });
}
