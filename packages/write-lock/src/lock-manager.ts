import { type Clock, checkDuration, LONGEST_TIMER_MS, systemClock } from "./clock.ts";
import { beforeProcessEnds } from "./exit.ts";
import type { WriteLock } from "./hold.ts";
import { loadKernelLock } from "./kernel.ts";
import { lockPathOf } from "./lock-file.ts";
import { LockQueue, type QueueHost } from "./lock-queue.ts";
import { probeProcess } from "./processes.ts";
import { DEFAULT_STALE_MS, type LockContents, staleReason } from "./staleness.ts";
import { tryTake } from "./take.ts";

export interface LockManagerOptions {
  /** How long `acquire` waits. 60 s by default. */
  acquireTimeoutMs?: number;
  /** The age at which a lock file of OpenClaw's is no longer respected. 30 min by default. */
  staleMs?: number;
  /** How long a holder may show no progress. 5 min by default. */
  maxHoldMs?: number;
  /** 60 s by default. */
  watchdogIntervalMs?: number;
  clock?: Clock;
}

export interface AcquireOptions {
  /** Calls that pass the same value share the lock until each has released it. Without one, every call waits its turn. */
  holder?: object | string | symbol;
  /** Cancels the wait. It does not release a lock that was granted. */
  signal?: AbortSignal;
  timeoutMs?: number;
  maxHoldMs?: number;
  /** Says who the holder is, to those who find the lock taken. Cut to 1,000 characters. */
  note?: string;
}

const MAX_NOTE_LENGTH = 1000;

export class LockManager {
  readonly #acquireTimeoutMs: number;
  readonly #maxHoldMs: number;
  readonly #watchdogIntervalMs: number;
  readonly #host: QueueHost;
  readonly #queues = new Map<string, LockQueue>();
  #stopWatchdog: (() => void) | undefined;

  constructor(options: LockManagerOptions = {}) {
    const { acquireTimeoutMs = 60_000, maxHoldMs = 300_000, watchdogIntervalMs = 60_000 } = options;
    const { staleMs = DEFAULT_STALE_MS, clock = systemClock } = options;
    this.#acquireTimeoutMs = checkDuration("acquireTimeoutMs", acquireTimeoutMs, 0);
    this.#maxHoldMs = checkDuration("maxHoldMs", maxHoldMs, 1);
    this.#watchdogIntervalMs = Math.min(checkDuration("watchdogIntervalMs", watchdogIntervalMs, 1), LONGEST_TIMER_MS);
    checkDuration("staleMs", staleMs, 1);
    const tryLock = loadKernelLock();
    const { starttime } = probeProcess("self");
    const isStale = (contents: LockContents): boolean =>
      staleReason(contents, clock.now(), staleMs, probeProcess) !== undefined;
    this.#host = {
      clock,
      payload: (note) => ({
        pid: process.pid,
        createdAt: new Date(clock.now()).toISOString(),
        starttime,
        kernel: true,
        note,
      }),
      take: (path, payload) => tryTake(path, payload, tryLock, isStale),
      onIdle: (path) => this.#queues.delete(path),
    };
  }

  /** Takes `<file>.lock`. The folder must exist; `file` need not. */
  async acquire(file: string, options: AcquireOptions = {}): Promise<WriteLock> {
    const { holder, signal, timeoutMs = this.#acquireTimeoutMs, maxHoldMs = this.#maxHoldMs } = options;
    checkDuration("timeoutMs", timeoutMs, 0);
    checkDuration("maxHoldMs", maxHoldMs, 1);
    signal?.throwIfAborted();
    const note = options.note?.slice(0, MAX_NOTE_LENGTH);
    const path = lockPathOf(file);
    const queue = this.#queues.get(path) ?? new LockQueue(path, this.#host);
    this.#queues.set(path, queue);
    this.#armWatchdog();
    return queue.join({ holder, signal, timeoutMs, maxHoldMs, note });
  }

  /** Rejects every waiter, aborts every holder and frees every lock, synchronously. The manager stays usable. */
  releaseAll(): void {
    this.#stopWatchdog?.();
    this.#stopWatchdog = undefined;
    const queues = [...this.#queues.values()];
    for (const queue of queues) queue.refuseWaiters();
    for (const queue of queues) queue.endHold();
  }

  /**
   * Calls `releaseAll` at exit, and on a fatal signal that the application does not handle.
   * One that does keeps its locks while it shuts down. Returns a function that removes the listeners.
   */
  releaseOnExit(): () => void {
    return beforeProcessEnds(() => this.releaseAll());
  }

  /** One timer serves all locks and outlives a release, so a short hold starts none. */
  #armWatchdog(): void {
    this.#stopWatchdog ??= this.#host.clock.after(this.#watchdogIntervalMs, () => {
      this.#stopWatchdog = undefined;
      for (const queue of [...this.#queues.values()]) queue.checkHold();
      if (this.#queues.size > 0) this.#armWatchdog();
    });
  }
}
