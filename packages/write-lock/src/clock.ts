export interface Clock {
  /** Wall time, for dates in lock files. */
  now(): number;
  /** Time that never steps, for waits and holds. */
  monotonic(): number;
  /** Starts a timer and returns its cancel function. */
  after(delayMs: number, callback: () => void): () => void;
}

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs).unref();
    return () => clearTimeout(timer);
  },
};

export function checkDuration(name: string, ms: number, leastMs: number): number {
  if (typeof ms === "number" && ms >= leastMs) return ms;
  throw new RangeError(`${name} must be a number of milliseconds, ${leastMs} or more; got ${typeof ms} ${ms}`);
}
