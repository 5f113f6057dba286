import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { LockManager } from "@laneway/write-lock";
import { expect, onTestFinished } from "vitest";

export const MINUTE = 60_000;
export const TIMED_OUT = { code: "SESSION_WRITE_LOCK_TIMEOUT" };

export function setUp(options = {}) {
  const file = join(tempDir(), "session.jsonl");
  const lockPath = `${file}.lock`;
  const clock = new ManualClock();
  const locks = new LockManager({ clock, ...options });
  onTestFinished(() => locks.releaseAll());
  const payload = () => JSON.parse(readFileSync(lockPath, "utf8"));
  const plant = (fields) => writeFileSync(lockPath, JSON.stringify(fields));
  return { file, lockPath, clock, locks, payload, plant };
}

export function startChild(role, file, wrapper = []) {
  const [command, ...args] = [...wrapper, process.execPath, join(import.meta.dirname, "child.ts"), role, file];
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  return {
    pid: child.pid,
    exited,
    kill,
    cue: () => child.stdin.write("\n"),
    says: async (line) => expect((await lines.next()).value).toBe(line),
  };
}

export async function startHolder(file, role = "hold", wrapper = []) {
  const child = startChild(role, file, wrapper);
  await child.says("held");
  return child;
}
