import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { inspectLock } from "@laneway/write-lock";
import { describe, expect, test } from "vitest";
import { MINUTE, setUp, startChild, startHolder, TIMED_OUT } from "./helpers.ts";

const AS_PID_1 = ["unshare", "--user", "--map-root-user", "--pid", "--fork", "--kill-child"];
const hasNamespaces = spawnSync(AS_PID_1[0], [...AS_PID_1.slice(1), "true"]).status === 0;

describe("between processes", () => {
  test("a timeout names the holder, and a waiter gets the lock on release", async () => {
    const { file, locks, clock, payload } = setUp();
    const child = await startHolder(file);
    const impatient = locks.acquire(file, { timeoutMs: 10 });
    const patient = locks.acquire(file);
    clock.advance(10);
    await expect(impatient).rejects.toMatchObject({ ...TIMED_OUT, holder: { pid: child.pid, note: "the child" } });
    await expect(impatient).rejects.toThrow(`pid ${child.pid} (the child)`);
    child.cue();
    await patient;
    expect(payload().pid).toBe(process.pid);
  });

  test("a waiter gets the lock of a holder that is killed", async () => {
    const { file, locks, payload } = setUp();
    const child = await startHolder(file);
    const waiting = locks.acquire(file);
    await child.kill();
    await waiting;
    expect(payload().pid).toBe(process.pid);
  });

  test("a dead holder's file is taken at once, even with our own pid and a fresh time", async () => {
    const { file, locks, payload, plant } = setUp();
    await locks.acquire(`${file}.other`);
    const own = JSON.parse(readFileSync(`${file}.other.lock`, "utf8"));
    await (await startHolder(file)).kill();
    plant(own);
    expect(inspectLock(file)).toMatchObject({ state: "stale", reason: "holder-gone" });
    await locks.acquire(file, { timeoutMs: 0, note: "next" });
    expect(payload().note).toBe("next");
  });

  test.each([
    ["an absent pid", { pid: 2 ** 30, kernel: true }],
    ["the contender's pid and an old date", { pid: process.pid, createdAt: "2001-01-01", kernel: true }],
    ["a dead pid in OpenClaw's format", { pid: 2 ** 30 }],
    ["nothing useful", null],
  ])("a live holder keeps the lock when its file shows %s", async (_, fields) => {
    const { file, locks, payload, plant } = setUp();
    const child = await startHolder(file, "write");
    plant(fields);
    await expect(locks.acquire(file, { timeoutMs: 0 })).rejects.toMatchObject(TIMED_OUT);
    expect(inspectLock(file).state).toBe("held");
    expect(payload()).toEqual(fields);
    child.cue();
    await child.says("done");
  });

  test.skipIf(!hasNamespaces)("two containers that are both pid 1 exclude each other", async () => {
    const { file, payload } = setUp();
    await startHolder(file, "hold", AS_PID_1);
    expect(payload().pid).toBe(1);
    await startChild("try", file, AS_PID_1).says("refused by the child");
  });

  test("a suspended holder keeps the lock however old it is, and writes when resumed", async () => {
    const { file, locks, clock } = setUp();
    const child = await startHolder(file, "write");
    child.kill("SIGSTOP");
    const early = locks.acquire(file, { timeoutMs: 31 * MINUTE });
    const late = locks.acquire(file, { timeoutMs: Infinity });
    clock.advance(31 * MINUTE);
    await expect(early).rejects.toMatchObject({ holder: { pid: child.pid } });
    child.kill("SIGCONT");
    child.cue();
    await late;
    expect(readFileSync(file, "utf8")).toBe("from the child");
  });
});

describe("reclaiming", () => {
  test("16 contenders for a dead holder's lock hold it one at a time", async () => {
    const { file, lockPath } = setUp();
    writeFileSync(file, "0");
    await (await startHolder(file)).kill();
    const children = Array.from({ length: 16 }, () => startChild("count", file));
    await Promise.all(children.map((child) => child.says("ready")));
    for (const child of children) child.cue();
    await Promise.all(children.map((child) => child.says("done")));
    expect(readFileSync(file, "utf8")).toBe("320");
    expect(existsSync(lockPath)).toBe(false);
  });

  test("nobody overtakes a contender that has judged a file stale and not yet removed it", async () => {
    const { file, locks, plant } = setUp();
    plant({ pid: 2 ** 30 });
    const child = startChild("pause-before-unlink", file);
    await child.says("paused");
    await expect(locks.acquire(file, { timeoutMs: 0 })).rejects.toMatchObject(TIMED_OUT);
    writeFileSync(`${file}.go`, "");
    await child.says("held");
  });

  test("a releasing holder has the lock until its file is gone", async () => {
    const { file, locks } = setUp();
    const child = await startHolder(file, "pause-before-unlink");
    child.cue();
    await child.says("paused");
    await expect(locks.acquire(file, { timeoutMs: 0 })).rejects.toMatchObject(TIMED_OUT);
  });

  test.each(["open", "create"])("a contender overtaken just after its %s leaves the winner alone", async (step) => {
    const { file, lockPath, locks, plant } = setUp();
    if (step === "open") plant({ pid: 2 ** 30 });
    const child = startChild(`pause-after-${step}`, file);
    await child.says("paused");
    utimesSync(lockPath, 0, 0);
    const lock = await locks.acquire(file, { note: "the winner" });
    writeFileSync(`${file}.go`, "");
    await child.says("refused by the winner");
    lock.assertHeld();
  });
});

describe("when the process ends", () => {
  test.each([
    ["exit", 3],
    ["throw", 1],
  ])("releaseOnExit removes the file on %s and keeps the exit code", async (role, code) => {
    const { file, lockPath } = setUp();
    const child = await startHolder(file, role);
    child.cue();
    expect(await child.exited).toEqual([code, null]);
    expect(existsSync(lockPath)).toBe(false);
  });

  test.each([
    ["SIGINT", "exit"],
    ["SIGTERM", "exit"],
    ["SIGHUP", "exit"],
    ["SIGTERM", "two-managers"],
  ])("%s still ends the process (%s)", async (signal, role) => {
    const { file } = setUp();
    const child = await startHolder(file, role);
    expect(await child.kill(signal)).toEqual([null, signal]);
    expect(inspectLock(file).state).toBe("free");
  });

  test("an application that handles a signal keeps its lock while it shuts down", async () => {
    const { file } = setUp();
    const child = await startHolder(file, "graceful");
    child.kill("SIGTERM");
    await child.says("draining");
    expect(inspectLock(file).state).toBe("held");
    expect(await child.kill("SIGTERM")).toEqual([null, "SIGTERM"]);
    expect(inspectLock(file).state).toBe("free");
  });

  test("without releaseOnExit no handler runs, and the kernel frees the lock", async () => {
    const { file } = setUp();
    await (await startHolder(file)).kill("SIGTERM");
    expect(inspectLock(file)).toMatchObject({ state: "stale", reason: "holder-gone" });
  });

  test("the listeners can be removed again", () => {
    const counts = () => ["exit", "SIGTERM"].map((event) => process.listenerCount(event));
    const before = counts();
    const undo = setUp().locks.releaseOnExit();
    expect(counts()).toEqual(before.map((count) => count + 1));
    undo();
    expect(counts()).toEqual(before);
  });
});
