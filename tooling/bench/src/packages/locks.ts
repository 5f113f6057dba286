import { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } from "node:fs";
import { loadPeer } from "./peers.ts";

type Release = () => unknown;
export type Acquire = (file: string) => Release | Promise<Release>;

interface ProperLockfile {
  lock(file: string, options: object): Promise<Release>;
  lockSync(file: string, options: object): Release;
}

/** Its README gives 5,000 ms as the least `stale`, but it accepts 2,000. */
const FASTEST = { realpath: false, stale: 2000 };

function polling(everyMs: number): (peers: string) => Acquire {
  const retries = { retries: 10, forever: true, factor: 1, minTimeout: everyMs, maxTimeout: everyMs };
  return (peers) => {
    const { lock } = loadPeer<ProperLockfile>(peers, "proper-lockfile");
    return (file) => lock(file, { ...FASTEST, retries });
  };
}

function synchronous(options: object): (peers: string) => Acquire {
  return (peers) => {
    const { lockSync } = loadPeer<ProperLockfile>(peers, "proper-lockfile");
    return (file) => lockSync(file, { ...FASTEST, ...options });
  };
}

export const LOCKS = {
  async "write-lock"(): Promise<Acquire> {
    const { LockManager } = await import("@laneway/write-lock");
    const locks = new LockManager();
    return async (file) => (await locks.acquire(file)).release;
  },
  lock(peers: string): Acquire {
    const { lock } = loadPeer<ProperLockfile>(peers, "proper-lockfile");
    return (file) => lock(file, FASTEST);
  },
  lockSync: synchronous({}),
  // Each lockSync copies its `fs`, so a small one saves much of its time.
  "lockSync, small fs": synchronous({ fs: { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } }),
  "lock, 1 ms retries": polling(1),
  "lock, 10 ms retries": polling(10),
} satisfies Record<string, (peers: string) => Acquire | Promise<Acquire>>;

export type LockName = keyof typeof LOCKS;
