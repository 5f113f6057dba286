import type { Clock } from "./clock.ts";
import { type LossReason, WriteLockLostError } from "./errors.ts";
import type { LockFile } from "./lock-file.ts";

export interface WriteLock extends Disposable {
  /** Aborts with a `WriteLockLostError` when the lock is taken away, before a waiter gets it. `release` does not abort it. */
  readonly signal: AbortSignal;
  /** Tells the watchdog that the holder is at work. Makes no system call. */
  progress(): void;
  /** Throws `WriteLockLostError` unless this handle holds the lock and the lock file is in place. Call it before a write. */
  assertHeld(): void;
  /** Never throws, and does nothing the second time. */
  release(): void;
}

/** One holder's time with a lock. It has a handle for each `acquire`, and ends with the last of them. */
export class Hold {
  readonly #path: string;
  readonly #file: LockFile;
  readonly #clock: Clock;
  readonly #onEnd: () => void;
  readonly #handles = new Set<{ maxHoldMs: number }>();
  readonly #lost = new AbortController();
  #progressAtMs = 0;
  #ended = false;

  constructor(path: string, file: LockFile, clock: Clock, onEnd: () => void) {
    this.#path = path;
    this.#file = file;
    this.#clock = clock;
    this.#onEnd = onEnd;
  }

  get ended(): boolean {
    return this.#ended;
  }

  enter(maxHoldMs: number): WriteLock {
    const handle = { maxHoldMs };
    this.#handles.add(handle);
    const progress = (): void => {
      if (this.#handles.has(handle)) this.#progressAtMs = this.#clock.monotonic();
    };
    const assertHeld = (): void => {
      if (this.#handles.has(handle)) this.#checkFile();
      this.#lost.signal.throwIfAborted();
      if (!this.#handles.has(handle)) throw new WriteLockLostError(this.#path, "released");
    };
    const release = (): void => {
      if (this.#handles.delete(handle) && this.#handles.size === 0) this.end();
    };
    progress();
    return { signal: this.#lost.signal, progress, assertHeld, release, [Symbol.dispose]: release };
  }

  /** The watchdog's visit. Among nested handles, the longest limit counts. */
  check(): void {
    const idleMs = this.#clock.monotonic() - this.#progressAtMs;
    if ([...this.#handles].every(({ maxHoldMs }) => idleMs > maxHoldMs)) this.end("stalled");
    else this.#checkFile();
  }

  /** The order matters: writes are barred, then the holder is told, and only then is the lock free. */
  end(loss?: LossReason): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#handles.clear();
    if (loss) this.#lost.abort(new WriteLockLostError(this.#path, loss));
    this.#file.release();
    this.#onEnd();
  }

  #checkFile(): void {
    if (!this.#isInPlace()) this.end("removed");
  }

  #isInPlace(): boolean {
    try {
      return this.#file.isCurrent();
    } catch {
      // Its folder was replaced or closed to us.
      return false;
    }
  }
}
