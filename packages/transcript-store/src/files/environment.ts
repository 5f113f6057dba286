import type { Disk } from "./disk.ts";

export interface Clock {
  now(): number;
  monotonic(): number;
  after(delayMs: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs).unref();
    return () => clearTimeout(timer);
  },
};

/** What every part of the file store is given. */
export interface Environment {
  stateDir: string;
  disk: Disk;
  clock: Clock;
  warn(message: string): void;
}
