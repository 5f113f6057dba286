import type { Clock } from "@laneway/transcript-store";

/** Settles like `work`, or rejects as soon as `signal` aborts, whether or not the work heeds it. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    else signal.addEventListener("abort", onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}

export function delay(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const cancel = clock.after(ms, resolve);
  return unlessAborted(promise, signal).finally(cancel);
}

/** Calls back every `ms` until disposed. */
export function every(clock: Clock, ms: number, callback: () => void): Disposable {
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    callback();
  };
  let cancel = clock.after(ms, tick);
  return { [Symbol.dispose]: () => cancel() };
}

/** Calls back once after `ms`, unless disposed first. */
export function deadline(clock: Clock, ms: number, callback: () => void): Disposable {
  return { [Symbol.dispose]: clock.after(ms, callback) };
}

/** Calls back when `signal` aborts, or at once if it has, until disposed. */
export function onAbort(signal: AbortSignal, callback: (reason: unknown) => void): Disposable {
  const listener = (): void => callback(signal.reason);
  if (signal.aborted) listener();
  else signal.addEventListener("abort", listener, { once: true });
  return { [Symbol.dispose]: () => signal.removeEventListener("abort", listener) };
}
