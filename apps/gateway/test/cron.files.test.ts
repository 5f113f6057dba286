import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { nodeDisk } from "@laneway/transcript-store";
import { expect, test } from "vitest";
import { eventually, every, HOUR, START, startCron } from "./cron-rig.ts";

const payload = { kind: "agentTurn", message: "Write the digest." };
const warned = (rig, text) =>
  eventually(async () => expect((await rig.call("status", {})).warnings.join()).toContain(text));

function writeJobs(dir, jobs) {
  mkdirSync(join(dir, "cron"), { recursive: true });
  writeFileSync(join(dir, "cron/jobs.json"), typeof jobs === "string" ? jobs : JSON.stringify({ version: 1, jobs }));
}

test.each(["due", "manual"])(
  "a %s run that was answered before its job could be written is recorded once",
  async (kind) => {
    let full = false;
    const write = (path, content) =>
      full && path.includes("jobs.json") ? Promise.reject(new Error("ENOSPC")) : nodeDisk.write(path, content);
    const rig = await startCron({ disk: { ...nodeDisk, write } });
    const { id } = await rig.add();
    full = true;
    if (kind === "due") rig.jumpTo(START + HOUR);
    else await expect(rig.call("cron.run", { id })).rejects.toThrow("ENOSPC");
    const { runId } = await rig.event("chat", ({ state }) => state === "final");
    await rig.stop();
    full = false;
    await rig.downUntil(rig.clock.now());
    await rig.call("cron.update", {
      id,
      patch: { schedule: every(2 * HOUR), payload: { ...payload, message: "Other." } },
    });
    expect(await rig.ran(id, 1)).toMatchObject([{ runId, status: "ok", summary: "reply 1" }]);
    expect(rig.model.requestCount).toBe(1);
  },
);

test("jobs written by hand run, and one that is wrong is reported and kept", async () => {
  const rig = await startCron();
  const wrong = { id: "wrong", name: "wrong", schedule: { kind: "every" }, payload };
  writeJobs(rig.stateDir, [wrong, { id: "mine", name: "mine", schedule: every(HOUR), payload }]);
  rig.jumpTo(START + 30_000);
  await warned(rig, "schedule.everyMs");
  await eventually(async () => expect((await rig.get("mine")).state.nextRunAtMs).toBe(START + HOUR));
  rig.jumpTo(START + HOUR);
  await rig.ran("mine", 1);

  const { jobs } = JSON.parse(readFileSync(join(rig.stateDir, "cron/jobs.json"), "utf8"));
  expect(jobs[0]).toEqual(wrong);
  writeJobs(rig.stateDir, [{ ...jobs[1], schedule: { kind: "cron", expr: "15 11 * * *", tz: "UTC" } }]);
  rig.jumpTo(START + HOUR + 30_000);
  await eventually(async () => expect((await rig.get("mine")).state.nextRunAtMs).toBe(START + 1.25 * HOUR));
});

test("an unreadable file stops cron alone, until it is mended", async () => {
  const stateDir = tempDir();
  writeJobs(stateDir, "{ not json");
  const rig = await startCron({ stateDir });
  await warned(rig, "jobs.json");
  await expect(rig.add()).rejects.toThrow("cannot read");
  expect(await rig.ask("hello")).toMatchObject({ outcome: "answered" });
  writeJobs(stateDir, [{ id: "once", name: "once", schedule: { kind: "at", at: "2030-01-07T09:00:00Z" }, payload }]);
  rig.jumpTo(START + 30_000);
  await rig.ran("once", 1);
});

test("the import brings the jobs that can be honoured, lists the rest, and can be run twice", async () => {
  const dir = tempDir();
  const job = (id, fields) => ({
    id,
    name: id,
    enabled: true,
    schedule: every(HOUR),
    sessionTarget: "isolated",
    payload,
    ...fields,
  });
  writeFileSync(join(dir, "openclaw.json"), "{}");
  writeJobs(dir, [
    job("Hourly", {
      schedule: { kind: "cron", expr: "0 * * * *", tz: "UTC", staggerMs: 300_000 },
      wakeMode: "next-heartbeat",
      sessionKey: "agent:main:main",
      state: { nextRunAtMs: 1, runningAtMs: 1 },
    }),
    job("topic", { enabled: false, delivery: { mode: "announce", channel: "telegram", to: "-100:topic:7" } }),
    job("past", { schedule: { kind: "at", atMs: 1000 } }),
    job("hook", { delivery: { mode: "webhook", to: "https://example.com" } }),
    job("fenced", { payload: { ...payload, toolsAllow: ["read"] } }),
    job("../up"),
  ]);
  const rig = await startCron({ channels: [{ name: "telegram", send() {} }] });
  const report = await rig.call("store.import", { dir });
  expect(report.imported.jobs).toBe(2);
  const reasons = report.leftOut.flatMap(({ why, items }) =>
    items.filter((item) => item.startsWith("cron")).map(() => why),
  );
  expect(reasons).toEqual(
    ["schedule.at", "delivery.mode", "payload.toolsAllow", "at id:"].map((field) => expect.stringContaining(field)),
  );
  expect((await rig.get("topic")).delivery).toMatchObject({ to: "-100", threadId: "7", chatType: "group" });

  await rig.call("cron.update", { id: "hourly", patch: { name: "mine now" } });
  expect((await rig.call("store.import", { dir })).imported.jobs).toBe(0);
  rig.jumpTo(START + HOUR);
  expect(await rig.ran("hourly", 1)).toMatchObject([{ jobName: "mine now", sessionKey: "agent:main:cron:hourly" }]);
});
