import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { inspectLock } from "@laneway/write-lock";
import { expect, test } from "vitest";
import { MINUTE, setUp, TIMED_OUT } from "./helpers.ts";

const live = (ageMs = 0) => ({ pid: process.pid, createdAt: new Date(Date.now() - ageMs).toISOString() });

test.each([
  ["missing-pid", "{not json"],
  ["missing-pid", JSON.stringify({ ...live(), pid: -1 })],
  ["dead-pid", JSON.stringify({ ...live(), pid: 2 ** 30 })],
  ["invalid-createdAt", JSON.stringify({ ...live(), createdAt: "soon" })],
  ["too-old", JSON.stringify(live(31 * MINUTE))],
  ...(process.platform === "linux" ? [["recycled-pid", JSON.stringify({ ...live(), starttime: 1 })]] : []),
])("a file that is stale (%s) is reported, then replaced", async (reason, text) => {
  const { file, lockPath, locks, payload } = setUp();
  writeFileSync(lockPath, text, { mode: 0o644 });
  expect(inspectLock(file)).toMatchObject({ state: "stale", reason });
  expect(readFileSync(lockPath, "utf8")).toBe(text);
  await locks.acquire(file, { timeoutMs: 0 });
  expect(payload().kernel).toBe(true);
  expect(statSync(lockPath).mode & 0o777).toBe(0o600);
});

test("a live holder's file is respected until it is removed", async () => {
  const { file, lockPath, locks, payload } = setUp();
  const own = await locks.acquire(file);
  const { starttime } = payload();
  own.release();
  writeFileSync(lockPath, `\uFEFF${JSON.stringify({ ...live(29 * MINUTE), starttime })}\r\n`);
  expect(inspectLock(file)).toMatchObject({ state: "held", holder: { pid: process.pid, kernel: false } });
  await expect(locks.acquire(file, { timeoutMs: 0 })).rejects.toMatchObject(TIMED_OUT);
  const waiting = locks.acquire(file);
  rmSync(lockPath);
  (await waiting).assertHeld();
});

test("staleMs sets the age limit", async () => {
  const { file, locks, plant } = setUp({ staleMs: MINUTE });
  plant(live(2 * MINUTE));
  expect(inspectLock(file, { staleMs: MINUTE })).toMatchObject({ reason: "too-old" });
  (await locks.acquire(file, { timeoutMs: 0 })).assertHeld();
});

test("an empty file is given a moment to be filled", async () => {
  const { file, lockPath, locks, clock } = setUp();
  writeFileSync(lockPath, "");
  clock.setWallClock(statSync(lockPath).mtimeMs);
  await expect(locks.acquire(file, { timeoutMs: 0 })).rejects.toThrow("an unknown process");
  clock.advance(2000);
  (await locks.acquire(file, { timeoutMs: 0 })).assertHeld();
});
