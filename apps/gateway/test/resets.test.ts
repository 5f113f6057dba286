import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { gate } from "./rig.ts";
import { startUpkeepRig } from "./upkeep-rig.ts";

const MINUTE = 60_000;

async function startAt(time, reset) {
  const clock = new ManualClock(time);
  const rig = await startUpkeepRig({ clock, config: { session: { reset: { mode: "daily", ...reset } } } });
  await rig.say("first");
  /** Whether a person's message at that time starts a new session. */
  async function resetsAt(later) {
    const { sessionId } = await rig.row();
    clock.setWallClock(later);
    await rig.say("hi");
    return (await rig.row()).sessionId !== sessionId;
  }
  return { rig, clock, resetsAt };
}

test.each([
  [
    "on the day that skips its hour",
    { timezone: "America/New_York", atHour: 2 },
    "2026-03-07T02:30-05:00",
    { "2026-03-08T01:00-05:00": false, "2026-03-08T01:59-05:00": false, "2026-03-08T03:01-04:00": true },
  ],
  [
    "once in an hour that repeats",
    { timezone: "America/New_York", atHour: 1 },
    "2026-11-01T00:30-04:00",
    { "2026-11-01T01:10-04:00": true, "2026-11-01T01:10-05:00": false, "2026-11-01T02:10-05:00": false },
  ],
  [
    "in the configured zone",
    { timezone: "Asia/Shanghai", atHour: 4 },
    "2026-05-01T03:00Z",
    { "2026-05-01T04:30Z": false, "2026-05-01T19:59Z": false, "2026-05-01T20:01Z": true },
  ],
])("the daily reset comes %s", async (_, rule, start, expected) => {
  const { resetsAt } = await startAt(start, rule);
  const seen = {};
  for (const time of Object.keys(expected)) seen[time] = await resetsAt(time);
  expect(seen).toEqual(expected);
});

test.each([
  ["idle", { mode: "idle", idleMinutes: 60 }],
  ["daily", { timezone: "UTC", atHour: 4 }],
])("a job's turns neither cause nor delay the %s reset", async (_, rule) => {
  const { rig, clock, resetsAt } = await startAt("2026-05-01T02:30Z", rule);
  const { sessionId } = await rig.row();
  const job = await rig.call("cron.add", {
    name: "check",
    schedule: { kind: "every", everyMs: 1000 * MINUTE },
    sessionTarget: "main",
    payload: { kind: "systemEvent", text: "check the oven" },
  });
  for (let n = 0; n < 6; n++) {
    clock.setWallClock(clock.now() + 30 * MINUTE);
    await rig.ended((await rig.call("cron.run", { id: job.id, mode: "force" })).runId);
  }
  expect(rig.requests("turn")).toHaveLength(7);
  expect((await rig.row()).sessionId).toBe(sessionId);
  expect(await resetsAt(clock.now() + MINUTE)).toBe(true);
});

test("a message that was already waiting at the daily boundary stays in the old session", async () => {
  const { rig, clock, resetsAt } = await startAt("2026-05-01T03:59Z", { timezone: "UTC" });
  const { sessionId } = await rig.row();
  const held = gate();
  rig.script.turn = () => held.opened;
  await Promise.all([rig.model.nextRequest(), rig.send("slow")]);
  const waiting = await rig.send("waits");
  clock.setWallClock("2026-05-01T04:01Z");
  held.open("ok");
  await rig.ended(waiting);
  expect((await rig.row()).sessionId).toBe(sessionId);
  expect(await resetsAt("2026-05-01T04:02Z")).toBe(true);
});

test.each([
  ["a command", {}, (rig) => rig.say("/reset")],
  ["a call", {}, (rig) => rig.call("sessions.reset", { key: "main" })],
  ["the idle rule", { mode: "idle", idleMinutes: 60 }, (_, clock) => clock.setWallClock("2026-05-01T13:01Z")],
  ["the daily rule", { timezone: "UTC" }, (_, clock) => clock.setWallClock("2026-05-02T04:01Z")],
])("a reset by %s keeps settings and history, and clears the counters", async (_, rule, reset) => {
  const { rig, clock } = await startAt("2026-05-01T12:00Z", rule);
  const settings = { label: "Plan", model: "m2", queueMode: "followup", sendPolicy: "deny", thinkingLevel: "low" };
  await rig.fill(3, 1000);
  await rig.compact();
  await rig.patch(settings);
  const [old, said] = [await rig.row(), await rig.said()];
  await reset(rig, clock);
  await rig.say("hi");

  const row = await rig.row();
  expect(row).toMatchObject({ ...settings, compactionCount: 0, totalTokens: rig.lastTurn().tokens + 1 });
  expect(row.sessionId).not.toBe(old.sessionId);
  expect(rig.lastTurn().messages).toHaveLength(1);
  expect(await rig.said("main", { sessionId: old.sessionId })).toEqual(said);
});
