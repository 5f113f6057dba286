import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { nodeDisk } from "@laneway/transcript-store";
import { LockManager } from "@laneway/write-lock";
import { describe, expect, test, vi } from "vitest";
import { startBusyRig, terminalEvents } from "./busy.ts";

function fillableDisk() {
  const disk = {
    ...nodeDisk,
    full: false,
    refusals: 0,
    freeBytes: (path) => (disk.full ? 0 : nodeDisk.freeBytes(path)),
    append(path, bytes) {
      if (!disk.full) return nodeDisk.append(path, bytes);
      disk.refusals++;
      nodeDisk.append(path, bytes.subarray(0, 10));
      throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
    },
  };
  return disk;
}

describe("a full disk", () => {
  test("refuses a send, keeps a finished reply, and goes on when there is space", async () => {
    const disk = fillableDisk();
    const rig = await startBusyRig({ disk });
    await rig.begin("m1 hold");
    await rig.say("m2");
    disk.full = true;
    await expect(rig.say("m3")).rejects.toMatchObject({ message: expect.stringMatching(/is full/), retryable: true });
    await expect(rig.receipt("m3")).rejects.toThrow("not found");
    rig.release();
    await expect.poll(() => disk.refusals).toBeGreaterThan(0);
    expect(await rig.receipt("m1")).toMatchObject({ state: "running" });
    disk.full = false;
    await rig.ended("m2");
    await rig.ended(await rig.say("m3"));
    expect(rig.calls()).toEqual(["m1", "m2", "m3"]);
    expect((await rig.entries()).filter(({ type }) => type === "message")).toHaveLength(6);
  });

  test("holds up the outcome of a cancelled turn, and does not run that turn again", async () => {
    const disk = fillableDisk();
    const rig = await startBusyRig({ disk });
    async function* stalls() {
      yield "half";
      await new Promise(() => {});
    }
    rig.model.respond(() => ({ chunks: stalls() }));
    await rig.say("m1");
    await rig.event("chat", ({ deltaText }) => deltaText === "half");
    rig.model.respond(() => "fine");
    disk.full = true;
    await rig.call("chat.abort", { sessionKey: "main" });
    disk.full = false;
    expect(await rig.outcomes("m1")).toEqual(["cancelled"]);
    expect(rig.model.requestCount).toBe(1);
  });

  test("does not make a turn that ran out of time start over", async () => {
    const [disk, clock] = [fillableDisk(), new ManualClock()];
    const rig = await startBusyRig({ disk, clock });
    await rig.begin("m1 hold", { timeoutMs: 700 });
    disk.full = true;
    clock.advance(700);
    await expect.poll(() => disk.refusals, { timeout: 10_000 }).toBeGreaterThan(0);
    disk.full = false;
    await vi.waitUntil(() => {
      clock.advance(250);
      return terminalEvents(rig).length > 0;
    }, 10_000);
    expect(await rig.ended("m1")).toMatchObject({ errorKind: "timeout" });
    expect(rig.model.requestCount).toBe(1);
  });
});

test.each(["cancelled", "dropped"])("the text of a %s message is kept outside the context", async (state) => {
  const rig = await startBusyRig({ queue: { cap: 1, drop: "old" } });
  await rig.begin("m1 hold");
  await rig.say("m2 my words");
  if (state === "cancelled") await rig.call("chat.abort", { sessionKey: "main", runId: "m2" });
  await rig.say("m3");
  await rig.ended("m2");
  rig.release();
  await rig.ended("m3");
  const kept = (await rig.entries()).filter((entry) => JSON.stringify(entry).includes("my words"));
  expect(kept).toMatchObject([{ type: "custom", customType: `laneway.${state}`, data: { text: "m2 my words" } }]);
  expect(JSON.stringify(rig.model.requests)).not.toContain("my words");
});

describe("a row edited by hand during a turn", () => {
  async function editDuringTurn(edit) {
    const rig = await startBusyRig();
    await rig.ask("m0");
    await rig.reopen();
    await rig.begin("m1 hold");
    await rig.say("m2");
    const path = join(rig.sessionsDir, "sessions.json");
    const index = JSON.parse(readFileSync(path, "utf8"));
    edit(index, "agent:main:main");
    writeFileSync(path, JSON.stringify(index));
    rig.release();
    return rig;
  }

  test.each([
    ["deleted", (index, key) => delete index[key]],
    ["pointed at another transcript", (index, key) => (index[key] = { sessionId: "by-hand", updatedAt: Date.now() })],
  ])("and %s fails that turn, and the queue goes on in the new session", async (_, edit) => {
    const rig = await editDuringTurn(edit);
    expect(await rig.outcomes("m1", "m2")).toEqual(["failed", "answered"]);
    expect((await rig.receipt("m1")).reason).toContain("by hand");
    expect(await rig.transcript()).toEqual(["user: m2", "assistant: re m2"]);
  });

  test("keeps a changed field, and the turn its reply", async () => {
    const rig = await editDuringTurn((index, key) => (index[key].label = "mine"));
    expect(await rig.outcomes("m1", "m2")).toEqual(["answered", "answered"]);
    expect(await rig.row()).toMatchObject({ label: "mine", status: "done" });
  });
});

test("a transcript that another process has locked delays its turn, with no model call and no failure", async () => {
  const rig = await startBusyRig({ config: { session: { writeLock: { acquireTimeoutMs: 50 } } } });
  await rig.ask("m0");
  const { sessionId } = await rig.row();
  await rig.reopen();
  const lock = await new LockManager().acquire(join(rig.sessionsDir, `${sessionId}.jsonl`), { note: "a script" });
  await rig.say("m1");
  await expect
    .poll(() => rig.receipt("m1"), { timeout: 10_000 })
    .toMatchObject({ state: "queued", reason: expect.stringMatching(/lock/) });
  expect((await rig.ask("m2", { sessionKey: "other" })).outcome).toBe("answered");
  lock.release();
  expect(await rig.outcomes("m1")).toEqual(["answered"]);
  expect(rig.calls()).toEqual(["m0", "m2", "m1"]);
});
