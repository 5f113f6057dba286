import { type Clock, LONGEST_TIMER_MS } from "./clock.ts";
import { SessionWriteLockTimeoutError, WriteLockLostError } from "./errors.ts";
import { Hold, type WriteLock } from "./hold.ts";
import type { LockHolder } from "./payload.ts";
import type { Attempt } from "./take.ts";
import { wakeOnRelease } from "./wake-ups.ts";

export interface LockRequest {
  holder: unknown;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  maxHoldMs: number;
  note: string | undefined;
}

export interface QueueHost {
  clock: Clock;
  payload(note: string | undefined): LockHolder;
  take(path: string, payload: LockHolder): Attempt;
  /** Nobody holds or wants the lock any more. */
  onIdle(path: string): void;
}

interface Waiter {
  request: LockRequest;
  resolve(lock: WriteLock): void;
  reject(error: unknown): void;
  stopTimers?: () => void;
}

/** Everyone in one manager who holds or wants one lock, in order of arrival. */
export class LockQueue {
  readonly #path: string;
  readonly #host: QueueHost;
  readonly #waiters = new Set<Waiter>();
  #current: { hold: Hold; holder: unknown } | undefined;
  #lastSeen: LockHolder = { kernel: true };
  #stopWakeUps: (() => void) | undefined;

  constructor(path: string, host: QueueHost) {
    this.#path = path;
    this.#host = host;
  }

  join(request: LockRequest): Promise<WriteLock> {
    const hold = this.#holdOf(request);
    if (hold) return Promise.resolve(hold.enter(request.maxHoldMs));
    return new Promise((resolve, reject) => {
      const waiter: Waiter = { request, resolve, reject };
      this.#waiters.add(waiter);
      this.#advance();
      if (this.#waiters.has(waiter)) waiter.stopTimers = this.#limitWait(waiter);
    });
  }

  checkHold(): void {
    this.#current?.hold.check();
  }

  refuseWaiters(): void {
    for (const waiter of this.#waiters) this.#refuse(waiter, new WriteLockLostError(this.#path, "shutdown"));
  }

  endHold(): void {
    this.#current?.hold.end("shutdown");
  }

  #holdOf({ holder }: LockRequest): Hold | undefined {
    const current = this.#current;
    return holder !== undefined && current?.holder === holder && !current.hold.ended ? current.hold : undefined;
  }

  /** Gives the lock to the first waiter, if it can be had. */
  #advance(): void {
    for (const waiter of this.#waiters) {
      if (this.#current) break;
      try {
        this.#takeFor(waiter.request);
        break;
      } catch (error) {
        this.#remove(waiter).reject(error);
      }
    }
    this.#rest();
  }

  #takeFor(request: LockRequest): void {
    const payload = this.#host.payload(request.note);
    const attempt = this.#host.take(this.#path, payload);
    if ("blockedBy" in attempt) {
      this.#lastSeen = attempt.blockedBy;
      return;
    }
    const hold = new Hold(this.#path, attempt.file, this.#host.clock, () => {
      this.#current = undefined;
      this.#advance();
    });
    this.#current = { hold, holder: request.holder };
    this.#lastSeen = payload;
    for (const waiter of this.#waiters) {
      // The same holder may be further back in the queue too, where it would wait for itself.
      if (waiter.request === request || this.#holdOf(waiter.request))
        this.#remove(waiter).resolve(hold.enter(waiter.request.maxHoldMs));
      if (request.holder === undefined) break;
    }
  }

  /** Watches the file only while the lock is wanted here and held elsewhere. */
  #rest(): void {
    if (!this.#current && this.#waiters.size > 0) {
      this.#stopWakeUps ??= wakeOnRelease(this.#path, () => this.#advance());
      return;
    }
    this.#stopWakeUps?.();
    this.#stopWakeUps = undefined;
    if (!this.#current) this.#host.onIdle(this.#path);
  }

  #limitWait(waiter: Waiter): () => void {
    const { signal, timeoutMs } = waiter.request;
    const abort = (): void => this.#refuse(waiter, signal?.reason);
    const expire = (): void => {
      // A last look: what blocked the one before may have been only someone inspecting the file.
      this.#advance();
      this.#refuse(waiter, new SessionWriteLockTimeoutError(this.#path, timeoutMs, this.#lastSeen));
    };
    signal?.addEventListener("abort", abort);
    const cancel =
      timeoutMs > 0 && timeoutMs <= LONGEST_TIMER_MS ? this.#host.clock.after(timeoutMs, expire) : undefined;
    // A real timer ends a wait of zero on any clock, and keeps the process alive through a longer one.
    const realTimer = timeoutMs === 0 ? setTimeout(expire, 1) : setInterval(() => {}, LONGEST_TIMER_MS);
    return () => {
      signal?.removeEventListener("abort", abort);
      cancel?.();
      clearTimeout(realTimer);
    };
  }

  #refuse(waiter: Waiter, error: unknown): void {
    if (!this.#waiters.has(waiter)) return;
    this.#remove(waiter).reject(error);
    this.#rest();
  }

  #remove(waiter: Waiter): Waiter {
    this.#waiters.delete(waiter);
    waiter.stopTimers?.();
    return waiter;
  }
}
