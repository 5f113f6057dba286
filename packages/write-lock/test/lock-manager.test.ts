import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { inspectLock, LockManager, SessionWriteLockTimeoutError, WriteLockLostError } from "@laneway/write-lock";
import { describe, expect, test } from "vitest";
import { MINUTE, setUp, TIMED_OUT } from "./helpers.ts";

describe("holding", () => {
  test("the lock file is private, names its holder and goes with the handle", async () => {
    const { file, lockPath, locks, clock, payload } = setUp();
    {
      using _lock = await locks.acquire(file, { note: "a turn" });
      const createdAt = new Date(clock.now()).toISOString();
      expect(payload()).toMatchObject({ pid: process.pid, createdAt, kernel: true, note: "a turn" });
      expect(statSync(lockPath).mode & 0o777).toBe(0o600);
    }
    expect(inspectLock(file)).toEqual({ state: "free" });
  });

  test("a released handle cannot write, or release the next holder", async () => {
    const { file, locks } = setUp();
    const first = await locks.acquire(file);
    first.release();
    const second = await locks.acquire(file);
    first.release();
    expect(first.assertHeld).toThrow(WriteLockLostError);
    expect(first.signal.aborted).toBe(false);
    second.assertHeld();
  });

  test("it is re-entrant for its holder alone, with a count", async () => {
    const { file, locks } = setUp();
    const holder = {};
    const outer = await locks.acquire(file, { holder });
    const inner = await locks.acquire(relative(".", file), { holder });
    for (const other of [{}, undefined])
      await expect(locks.acquire(file, { holder: other, timeoutMs: 0 })).rejects.toThrow(SessionWriteLockTimeoutError);
    outer.release();
    outer.release();
    inner.assertHeld();
    inner.release();
    expect(inspectLock(file).state).toBe("free");
  });

  test("another manager, or a path through a link, is excluded", async () => {
    const { file, locks } = setUp();
    const link = join(dirname(file), "link");
    symlinkSync(dirname(file), link);
    await locks.acquire(file);
    await expect(new LockManager().acquire(file, { timeoutMs: 20 })).rejects.toMatchObject(TIMED_OUT);
    await expect(locks.acquire(join(link, "session.jsonl"), { timeoutMs: 0 })).rejects.toMatchObject(TIMED_OUT);
  });

  test.each(["assertHeld", "release"])("%s leaves alone a lock that replaced a deleted one", async (method) => {
    const { file, lockPath, locks } = setUp();
    const robbed = await locks.acquire(file);
    rmSync(lockPath);
    using next = await new LockManager().acquire(file);
    if (method === "release") robbed.release();
    else expect(robbed.assertHeld).toThrow("removed or replaced");
    next.assertHeld();
  });

  test("releaseAll aborts holders and refuses waiters", async () => {
    const { file, lockPath, locks } = setUp();
    const lock = await locks.acquire(file);
    const waiting = locks.acquire(file);
    locks.releaseAll();
    await expect(waiting).rejects.toMatchObject({ reason: "shutdown" });
    expect(lock.signal.reason).toBeInstanceOf(WriteLockLostError);
    expect(existsSync(lockPath)).toBe(false);
    (await locks.acquire(file)).assertHeld();
  });
});

describe("waiting", () => {
  test("waiters are served in order, and a holder that asks again goes to the back", async () => {
    const { file, locks } = setUp();
    const order = [];
    const turn = async (name) => {
      using _lock = await locks.acquire(file);
      order.push(name);
    };
    const first = await locks.acquire(file);
    const turns = ["a", "b", "c"].map(turn);
    first.release();
    expect(inspectLock(file).state).toBe("held");
    await Promise.all([...turns, turn("again")]);
    expect(order).toEqual(["a", "b", "c", "again"]);
  });

  test("a holder that is queued twice does not wait for itself", async () => {
    const { file, locks } = setUp();
    const first = await locks.acquire(file);
    const [one, other, two] = ["run", "other", "run"].map((holder) => locks.acquire(file, { holder }));
    first.release();
    for (const lock of await Promise.all([one, two])) lock.release();
    (await other).assertHeld();
  });

  test("an aborted run leaves the queue and cannot take the lock back", async () => {
    const { file, locks } = setUp();
    const run = new AbortController();
    const first = await locks.acquire(file);
    const waiting = locks.acquire(file, { signal: run.signal });
    run.abort(new Error("stopped"));
    await expect(waiting).rejects.toThrow("stopped");
    first.release();
    await expect(locks.acquire(file, { signal: run.signal })).rejects.toThrow("stopped");
    expect(inspectLock(file).state).toBe("free");
  });

  test("the wait ends after acquireTimeoutMs", async () => {
    const { file, locks, clock } = setUp({ acquireTimeoutMs: 500 });
    await locks.acquire(file, { note: "first" });
    const waiting = locks.acquire(file);
    clock.advance(500);
    await expect(waiting).rejects.toMatchObject({ timeoutMs: 500, holder: { pid: process.pid, note: "first" } });
  });

  test("every waiter hears of a folder that has gone", async () => {
    const { file, locks } = setUp();
    const first = await locks.acquire(file);
    const waiting = Promise.allSettled([locks.acquire(file), locks.acquire(file)]);
    rmSync(dirname(file), { recursive: true });
    first.release();
    expect((await waiting).map(({ reason }) => reason.code)).toEqual(["ENOENT", "ENOENT"]);
  });
});

describe("the watchdog", () => {
  test("leaves a holder that makes progress, whatever the wall clock does", async () => {
    const { file, locks, clock } = setUp();
    const lock = await locks.acquire(file);
    clock.setWallClock("2099-01-01");
    for (let step = 0; step < 10; step++) {
      clock.advance(5 * MINUTE);
      lock.progress();
    }
    expect(lock.assertHeld).not.toThrow();
  });

  test("aborts a stalled holder and bars its writes before the next one starts", async () => {
    const { file, locks, clock, payload } = setUp();
    const stalled = await locks.acquire(file, { note: "stalled" });
    const waiting = locks.acquire(file, { note: "next", timeoutMs: Infinity });
    let noteAtAbort = "";
    stalled.signal.addEventListener("abort", () => {
      stalled.release();
      noteAtAbort = payload().note;
    });
    clock.advance(6 * MINUTE);
    expect(noteAtAbort).toBe("stalled");
    expect(stalled.assertHeld).toThrow("no progress");
    (await waiting).assertHeld();
  });

  test("follows the configured times, and a lock's own limit", async () => {
    const { file, locks, clock } = setUp({ maxHoldMs: 100, watchdogIntervalMs: 30 });
    (await locks.acquire(file)).release();
    clock.advance(MINUTE);
    const short = await locks.acquire(file);
    const endless = await locks.acquire(`${file}.2`, { maxHoldMs: Infinity });
    clock.advance(119);
    expect(short.signal.aborted).toBe(false);
    clock.advance(1);
    expect(short.signal.aborted).toBe(true);
    clock.advance(MINUTE);
    expect(endless.signal.aborted).toBe(false);
  });

  test("tells a holder whose lock file was deleted", async () => {
    const { file, lockPath, locks, clock } = setUp();
    const lock = await locks.acquire(file);
    rmSync(lockPath);
    clock.advance(MINUTE);
    expect(lock.signal.reason).toMatchObject({ reason: "removed" });
  });
});

describe("bad input", () => {
  test.each(["acquireTimeoutMs", "staleMs", "maxHoldMs", "watchdogIntervalMs"])("a bad %s is named", (name) => {
    for (const value of [-1, Number.NaN, "5"]) expect(() => new LockManager({ [name]: value })).toThrow(name);
  });

  test("a link or folder in place of the lock file is an error, and is left as it is", async () => {
    const { file, lockPath, locks } = setUp();
    writeFileSync(file, "precious");
    symlinkSync(file, lockPath);
    await expect(locks.acquire(file)).rejects.toThrow(lockPath);
    expect(readFileSync(lockPath, "utf8")).toBe("precious");
    mkdirSync(`${file}.2.lock`);
    await expect(locks.acquire(`${file}.2`)).rejects.toThrow(`${file}.2.lock`);
  });

  test("a long note with control characters reaches others as short, plain text", async () => {
    const { file, locks } = setUp();
    await locks.acquire(file, { note: `\x1b[2J${"\0".repeat(9000)}` });
    expect(inspectLock(file).holder).toMatchObject({ pid: process.pid, note: " [2J".padEnd(1000) });
  });
});
