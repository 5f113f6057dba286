// A process that uses the lock: `node child.ts <role> <file>`. It reports on stdout and takes its cue from stdin.
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { setImmediate } from "node:timers/promises";
import { LockManager } from "@laneway/write-lock";

const [role = "", file = ""] = process.argv.slice(2);
const locks = new LockManager();
const say = (line) => fs.writeSync(1, `${line}\n`);
const cue = () => once(process.stdin, "data");

async function hold(after = (lock) => lock.release(), manager = locks) {
  const lock = await manager.acquire(file, { note: "the child" });
  const cued = cue();
  say("held");
  await cued;
  await after(lock);
  say("done");
}

/** Stands still just before, or just after, the first such call on the lock file, as if descheduled there. */
function pauseAt(name, when, applies = () => true) {
  const real = fs[name];
  let paused = false;
  const pause = () => {
    paused = true;
    say("paused");
    while (!fs.existsSync(`${file}.go`)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  };
  fs[name] = (...args) => {
    const here = !paused && args[0] === `${file}.lock` && applies(...args);
    if (here && when === "before") pause();
    const result = real(...args);
    if (here && when === "after") pause();
    return result;
  };
  syncBuiltinESMExports();
}

const tryOnce = () =>
  locks.acquire(file, { timeoutMs: 0 }).then(
    () => say("got it"),
    (error) => say(`refused by ${error.holder.note}`),
  );

const roles = {
  hold,
  try: tryOnce,
  async count() {
    const cued = cue();
    say("ready");
    await cued;
    for (let turn = 0; turn < 20; turn++) {
      using lock = await locks.acquire(file);
      fs.mkdirSync(`${file}.inside`);
      const count = Number(fs.readFileSync(file, "utf8"));
      await setImmediate();
      lock.assertHeld();
      fs.writeFileSync(file, String(count + 1));
      fs.rmdirSync(`${file}.inside`);
    }
    say("done");
  },
  "pause-before-unlink": () => {
    pauseAt("unlinkSync", "before");
    return hold();
  },
  "pause-after-open": () => {
    pauseAt("openSync", "after", (_, flags) => !(flags & fs.constants.O_CREAT));
    return tryOnce();
  },
  "pause-after-create": () => {
    pauseAt("openSync", "after");
    return tryOnce();
  },
  write: () =>
    hold((lock) => {
      lock.assertHeld();
      fs.writeFileSync(file, "from the child");
      lock.release();
    }),
  exit: () => {
    locks.releaseOnExit();
    return hold(() => process.exit(3));
  },
  throw: () => {
    locks.releaseOnExit();
    process.on("uncaughtExceptionMonitor", () => fs.closeSync(2));
    return hold(() => Promise.reject(new Error("unexpected")));
  },
  "two-managers": () => {
    new LockManager().releaseOnExit();
    return roles.exit();
  },
  graceful: () => {
    process.once("SIGTERM", () => setImmediate().then(() => say("draining")));
    return roles.exit();
  },
};

await roles[role]();
