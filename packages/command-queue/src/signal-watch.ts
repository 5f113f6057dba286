import type { Job } from "./job.ts";

interface Watch {
  readonly jobs: Set<Job>;
  readonly listener: () => void;
}

/** One listener per signal, however many jobs share it: an EventTarget searches its listeners on each add and remove. */
export class SignalWatch {
  readonly #watches = new Map<AbortSignal, Watch>();
  readonly #onAbort: (jobs: Job[], reason: unknown) => void;

  constructor(onAbort: (jobs: Job[], reason: unknown) => void) {
    this.#onAbort = onAbort;
  }

  add(job: Job, signal: AbortSignal): void {
    const watch = this.#watches.get(signal);
    if (watch) return void watch.jobs.add(job);
    const jobs = new Set([job]);
    const listener = (): void => this.#onAbort([...jobs], signal.reason);
    this.#watches.set(signal, { jobs, listener });
    signal.addEventListener("abort", listener);
  }

  delete(job: Job, signal: AbortSignal): void {
    const watch = this.#watches.get(signal);
    watch?.jobs.delete(job);
    if (watch?.jobs.size !== 0) return;
    this.#watches.delete(signal);
    signal.removeEventListener("abort", watch.listener);
  }
}
