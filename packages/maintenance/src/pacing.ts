// Whole-store work runs beside live turns, so it takes the event loop in short slices.
import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;
const ITEMS_PER_STEP = 1024;

/** A computation that yields wherever it may be paused. */
export type Steps<T> = Generator<void, T>;

/** Returns a function to await between small pieces of work. It throws once `signal` has aborted. */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let sinceMs = performance.now();
  return () => {
    signal?.throwIfAborted();
    if (performance.now() - sinceMs < SLICE_MS) return undefined;
    return nextTurn().then(() => {
      sinceMs = performance.now();
    });
  };
}

export function runAtOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  const pause = pacer(signal);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}

export function* each<T>(items: Iterable<T>, visit: (item: T) => void): Steps<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_PER_STEP === 0) yield;
  }
}

/** A stable merge sort, since `Array.sort` cannot be paused. */
export function* sorted<T>(items: readonly T[], compare: (a: T, b: T) => number): Steps<T[]> {
  if (items.length <= ITEMS_PER_STEP) return items.toSorted(compare);
  const left = yield* sorted(items.slice(0, items.length >>> 1), compare);
  const right = yield* sorted(items.slice(left.length), compare);
  const merged: T[] = [];
  for (let l = 0, r = 0; merged.length < items.length; ) {
    const fromLeft = r === right.length || (l < left.length && compare(left[l] as T, right[r] as T) <= 0);
    merged.push((fromLeft ? left[l++] : right[r++]) as T);
    if (merged.length % ITEMS_PER_STEP === 0) yield;
  }
  return merged;
}

/** Runs `width` tasks at a time, so that their commits share a sync. No task is left running when it settles. */
export async function inParallel<T>(
  items: readonly T[],
  width: number,
  signal: AbortSignal | undefined,
  task: (item: T) => Promise<void>,
): Promise<void> {
  const pause = pacer(signal);
  for (let start = 0; start < items.length; start += width) {
    await pause();
    for (const result of await Promise.allSettled(items.slice(start, start + width).map(task))) {
      if (result.status === "rejected") throw result.reason;
    }
  }
}
