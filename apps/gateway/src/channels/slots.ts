/** Lets a limited number of holders in under each name, in the order that they asked. */
export class Slots {
  readonly #limit: number;
  readonly #byName = new Map<string, { held: number; waiting: (() => void)[] }>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  async take(name: string): Promise<Disposable> {
    const pool = this.#byName.get(name) ?? { held: 0, waiting: [] };
    this.#byName.set(name, pool);
    if (pool.held < this.#limit) pool.held++;
    else await new Promise<void>((resolve) => pool.waiting.push(resolve));
    return {
      [Symbol.dispose]: () => {
        const next = pool.waiting.shift();
        if (next) next();
        else if (--pool.held === 0) this.#byName.delete(name);
      },
    };
  }
}
