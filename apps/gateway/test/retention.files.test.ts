import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

test.each([
  [undefined, true],
  [60_000, false],
])("with session.receiptRetentionMs at %s, a receipt outlives two minutes: %s", async (receiptRetentionMs, kept) => {
  const clock = new ManualClock("2027-01-04T12:00:00Z");
  const rig = await startRig({ clock, config: { session: { receiptRetentionMs, reset: { mode: "idle" } } } });
  const { runId } = await rig.ask("early");
  clock.advance(120_000);
  const late = await rig.ask("late");
  await rig.reopen();
  expect(await rig.receipt(late.runId)).toMatchObject({ state: "answered" });
  expect(await rig.receipt(runId).then(Boolean, () => false)).toBe(kept);
});
