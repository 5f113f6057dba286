import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "@laneway/testkit/binary";
import { startMcpServer } from "@laneway/testkit/mcp-server";
import { nodeDisk } from "@laneway/transcript-store";
import { describe, expect, onTestFinished, test } from "vitest";
import { startBusyRig } from "./busy.ts";
import { connect } from "./rig.ts";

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

/** Hands a rig's folder over to the real binary. */
async function asDaemon(rig) {
  await rig.stop();
  const daemon = await startDaemon({ stateDir: rig.stateDir });
  return { daemon, ...(await connect(daemon.url, { token: daemon.token })) };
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
    const disk = fillableDisk();
    const rig = await startBusyRig({ disk });
    await rig.begin("m1 hold", { timeoutMs: 700 });
    disk.full = true;
    await expect.poll(() => disk.refusals, { timeout: 10_000 }).toBeGreaterThan(0);
    disk.full = false;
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

describe("after SIGKILL", () => {
  test("the cut turn and ten follow-ups run in order, though the locks name a live process", async () => {
    const rig = await startBusyRig({ queue: { mode: "followup" } });
    const first = await asDaemon(rig);
    const waiting = Array.from({ length: 10 }, (_, n) => `m${n + 2}`);
    await rig.begin("m1 hold", {}, first);
    for (const id of waiting) await rig.say(id, {}, first);
    await first.daemon.stop("SIGKILL");
    const locks = readdirSync(rig.stateDir, { recursive: true }).filter((name) => name.endsWith(".lock"));
    expect(locks).not.toEqual([]);
    const live = { pid: process.pid, createdAt: new Date().toISOString(), kernel: true };
    for (const name of locks) writeFileSync(join(rig.stateDir, name), JSON.stringify(live));
    rig.release();
    await rig.start();
    await rig.outcomes("m11");
    expect(rig.calls()).toEqual(["m1", "m1", ...waiting]);
    expect(await rig.history()).toHaveLength(22);
  });

  test("a turn that keeps killing the gateway is given up, and the queue goes on", async () => {
    let running = Promise.resolve();
    const kit = await startMcpServer({ crash: async () => String(await (await running).stop("SIGKILL")) });
    onTestFinished(() => kit.close());
    const rig = await startBusyRig({ config: { mcp: { servers: { kit: { url: kit.url } } } } });
    rig.model.respond(({ lastUserText }) =>
      lastUserText.includes("m1") ? { toolCalls: [{ name: "kit__crash", arguments: {} }] } : "hello",
    );
    const first = await asDaemon(rig);
    running = Promise.resolve(first.daemon);
    await Promise.allSettled([rig.say("m1", {}, first)]);
    await first.daemon.finished;
    for (let starts = 0; starts < 2; starts++) {
      running = startDaemon({ stateDir: rig.stateDir });
      await (await running).finished;
    }
    await rig.start();
    await rig.say("m2");
    expect(await rig.outcomes("m1", "m2")).toEqual(["failed", "answered"]);
    expect((await rig.receipt("m1")).reason).toContain("died during this turn 3 times");
    // Each run was the model's own choice, made after it was told that the last result is unknown.
    expect(kit.calls).toHaveLength(3);
    expect(rig.model.requests.map(({ messages }) => messages.at(-1).role)).toEqual(["user", "tool", "tool", "user"]);
    expect((await rig.transcript())[0]).toBe("user: m1");
  });
});
