const MOST_ITEMS = 200;
const MOST_CHARS = 4 * 1024 * 1024;

interface Batch<I, R> {
  items: I[];
  chars: number;
  results: Promise<R[]>;
}

/** Lets the calls that wait under one name share a statement. */
export class Batches<I, R> {
  readonly #open = new Map<string, Batch<I, R>>();
  readonly #send: (name: string, take: () => I[]) => Promise<R[]>;

  /** `send` gives a result for each item. It calls `take` when it is ready, and until then the batch may grow. */
  constructor(send: (name: string, take: () => I[]) => Promise<R[]>) {
    this.#send = send;
  }

  async add(name: string, item: I, chars = 0): Promise<R> {
    const open = this.#open.get(name);
    if (open && open.items.length < MOST_ITEMS && open.chars + chars <= MOST_CHARS) {
      open.chars += chars;
      const index = open.items.push(item) - 1;
      return (await open.results)[index] as R;
    }
    const { promise: results, resolve } = Promise.withResolvers<R[]>();
    const batch = { items: [item], chars, results };
    this.#open.set(name, batch);
    resolve(
      this.#send(name, () => {
        if (this.#open.get(name) === batch) this.#open.delete(name);
        return batch.items;
      }),
    );
    return (await results)[0] as R;
  }
}
