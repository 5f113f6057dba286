// Prints the microseconds that one lock takes for one kind of work. Usage: lock-sample.ts PEERS LOCK WORK
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../numbers.ts";
import { timed } from "../timing.ts";
import { LOCKS, type LockName } from "./locks.ts";

const CYCLES = 3000;
const HAND_OFFS = 50;

/** Half-way between two of proper-lockfile's refreshes, which is its average case. */
const HOLD_BEFORE_DEATH_MS = 500;

const [peers = "", name = "", work] = process.argv.slice(2);
const acquire = await LOCKS[name as LockName](peers);
using folder = mkdtempDisposableSync(join(peers, "locks-"));
const file = join(folder.path, "guarded");

const WORK = {
  async cycle(): Promise<number> {
    const cycles = async (): Promise<void> => {
      for (let n = 0; n < CYCLES; n++) await (await acquire(file))();
    };
    await cycles();
    return ((await timed(cycles)) * 1000) / CYCLES;
  },

  /** From the call that releases there until the waiter here has the lock. */
  async "hand-off"(): Promise<number> {
    await using holder = startHolder();
    const delays: number[] = [];
    for (let n = 0; n < HAND_OFFS; n++) {
      await holder.ask({ take: file });
      const [acquiredAtNs, releasedAtNs] = await Promise.all([
        waitForLock(),
        holder.ask({ releaseInMs: 5 + (n % 10) }),
      ]);
      delays.push(Number(acquiredAtNs - releasedAtNs) / 1000);
    }
    return percentile(delays, 0.5);
  },

  /** From SIGKILL until a process that was already waiting has the lock. */
  async recovery(): Promise<number> {
    await using holder = startHolder();
    // proper-lockfile dates a process's first lock up to a second ahead, which would count against it.
    await holder.ask({ take: file });
    await holder.ask({ releaseInMs: 0 });
    await holder.ask({ take: file });
    const acquired = waitForLock();
    // The random part keeps the death from always falling at one point between two polls.
    await sleep(HOLD_BEFORE_DEATH_MS + Math.random() * 10);
    const killedAtNs = process.hrtime.bigint();
    holder.child.kill("SIGKILL");
    return Number((await acquired) - killedAtNs) / 1000;
  },
};

export type LockWork = keyof typeof WORK;
export type HolderRequest = { take: string } | { releaseInMs: number };

interface Holder extends AsyncDisposable {
  child: ChildProcess;
  /** Resolves with the time at which the holder acted. */
  ask(request: HolderRequest): Promise<bigint>;
}

function startHolder(): Holder {
  const child = fork(join(import.meta.dirname, "lock-holder.ts"), [peers, name], { serialization: "advanced" });
  const exited = once(child, "exit");
  return {
    child,
    async ask(request) {
      child.send(request);
      return (await once(child, "message"))[0].atNs;
    },
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

async function waitForLock(): Promise<bigint> {
  const release = await acquire(file);
  const acquiredAtNs = process.hrtime.bigint();
  await release();
  return acquiredAtNs;
}

const microseconds = await WORK[work as LockWork]();
if (!(microseconds > 0)) throw new Error(`${name} was acquired while another process held it`);
console.log(microseconds);
