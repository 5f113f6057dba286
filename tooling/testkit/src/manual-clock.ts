interface Timer {
  dueMs: number;
  callback: () => void;
}

/** A clock that moves only when told to. It fits every `clock` option in the workspace. */
export class ManualClock {
  #wallMs: number;
  #monotonicMs = 0;
  readonly #timers = new Set<Timer>();

  constructor(start: string | number = Date.now()) {
    this.#wallMs = new Date(start).getTime();
  }

  now = (): number => this.#wallMs;

  monotonic = (): number => this.#monotonicMs;

  after = (delayMs: number, callback: () => void): (() => void) => {
    const timer = { dueMs: this.#monotonicMs + delayMs, callback };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  /** Lets time pass, firing each timer at its own moment. */
  advance(ms: number): void {
    const endMs = this.#monotonicMs + ms;
    for (let timer = this.#nextDue(endMs); timer; timer = this.#nextDue(endMs)) {
      this.#timers.delete(timer);
      this.#moveTo(timer.dueMs);
      timer.callback();
    }
    this.#moveTo(endMs);
  }

  /** Steps the wall clock alone, as an operator or NTP does. No timer fires. */
  setWallClock(time: string | number): void {
    this.#wallMs = new Date(time).getTime();
  }

  #nextDue(endMs: number): Timer | undefined {
    return [...this.#timers].filter(({ dueMs }) => dueMs <= endMs).sort((a, b) => a.dueMs - b.dueMs)[0];
  }

  #moveTo(monotonicMs: number): void {
    this.#wallMs += monotonicMs - this.#monotonicMs;
    this.#monotonicMs = monotonicMs;
  }
}
