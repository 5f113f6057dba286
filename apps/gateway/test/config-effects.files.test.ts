// Config keys that act on the state folder's files.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

const DAY = 86_400_000;

test("each limit of session.maintenance changes the cleanup plan", async () => {
  const clock = new ManualClock();
  const rig = await startRig({ clock });
  await rig.ask("x".repeat(20_000), { sessionKey: "trip" });
  await rig.call("sessions.reset", { key: "trip" });
  await rig.call("sessions.pluginPatch", { key: "trip", pluginId: "p", namespace: "n", value: "x".repeat(2000) });
  await rig.reopen();
  clock.setWallClock(clock.now() + 10 * DAY);
  async function planWith(maintenance) {
    rig.writeConfig({ session: { maintenance } });
    await rig.gateway.restart();
    const { items, diskBudget } = await rig.call("sessions.cleanup");
    return { steps: items.map(({ action, reason }) => `${action} ${reason}`), diskBudget };
  }
  for (const [maintenance, steps] of [
    [{}, []],
    [{ pruneAfter: "9d" }, ["archive-session age", "delete-file retention"]],
    [{ pruneDays: 9, resetArchiveRetention: false }, ["archive-session age"]],
    [{ resetArchiveRetention: "9d" }, ["delete-file retention"]],
    [{ rotateBytes: "1kb" }, ["copy-index rotation"]],
    [{ maxDiskBytes: "10kb" }, ["delete-file disk"]],
  ])
    expect((await planWith(maintenance)).steps, JSON.stringify(maintenance)).toEqual(steps);
  expect((await planWith({ maxDiskBytes: "10kb", highWaterBytes: "4kb" })).diskBudget.highWaterBytes).toBe(4096);
});

/** A session whose transcript a live OpenClaw locked a minute ago. */
async function startLocked(writeLock) {
  const rig = await startRig({ config: { session: { writeLock } } });
  const { sessionId } = await rig.call("sessions.create", { key: "main" });
  await rig.stop();
  const path = join(rig.sessionsDir, `${sessionId}.jsonl.lock`);
  writeFileSync(path, JSON.stringify({ pid: process.ppid, createdAt: new Date(Date.now() - 60_000).toISOString() }));
  await rig.start();
  return { rig, path };
}

test("past session.writeLock.acquireTimeoutMs a message names the lock's holder, and is still answered later", async () => {
  const { rig, path } = await startLocked({ acquireTimeoutMs: 50 });
  const runId = await rig.send("hi");
  await expect.poll(async () => (await rig.receipt(runId)).reason, { timeout: 10_000 }).toMatch(`${process.ppid}`);
  rmSync(path);
  expect((await rig.ended(runId)).outcome).toBe("answered");
});

test("past session.writeLock.staleMs a lock of OpenClaw's is taken over", async () => {
  const { rig } = await startLocked({ staleMs: 1000 });
  expect((await rig.ask("hi")).outcome).toBe("answered");
});
