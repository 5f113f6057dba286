import { hash } from "node:crypto";

/** A repeatable stream of choices. Each actor forks its own, so that timing does not change what it chooses. */
export class Random {
  readonly #seed: string;
  #drawn = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  fork(name: string): Random {
    return new Random(`${this.#seed}/${name}`);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    const bits = hash("sha256", `${this.#seed}#${this.#drawn++}`, "buffer").readUInt32BE();
    return Math.floor((bits / 2 ** 32) * limit);
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
