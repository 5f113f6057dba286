import type { Database } from "../database.ts";

export const CHANNEL = "laneway";

/** NOTIFY takes 8,000 bytes. The rest is room for the heading. */
const PIECE_CHARS = 7800;
/** What waits for a slow database is dropped past this. The others then see a gap. */
const MOST_WAITING_CHARS = 64 * 1024 * 1024;

const SEND = `
  SELECT count(pg_notify('${CHANNEL}', piece)), set_config('synchronous_commit', 'off', true)
  FROM unnest($1::text[]) AS piece`;

/** Sends messages to every other node, in order, one batch at a time. Delivery is not promised, but a loss shows. */
export class Sender {
  readonly #db: Database;
  readonly #from: string;
  #waiting: string[] = [];
  #waitingChars = 0;
  #batches = 0;
  #last: Promise<void> = Promise.resolve();

  constructor(db: Database, from: string) {
    this.#db = db;
    this.#from = from;
  }

  send(message: unknown): void {
    if (this.#waitingChars > MOST_WAITING_CHARS) {
      this.#take();
      this.#batches++;
    }
    const text = JSON.stringify(message);
    this.#waitingChars += text.length;
    if (this.#waiting.push(text) === 1) this.#last = this.#last.then(() => this.#flush());
  }

  /** Resolves when all that was given so far has been sent or lost. */
  sent(): Promise<void> {
    return this.#last;
  }

  #take(): string[] {
    this.#waitingChars = 0;
    return this.#waiting.splice(0);
  }

  async #flush(): Promise<void> {
    // The events of one commit go together.
    await new Promise(setImmediate);
    const text = Buffer.from(`[${this.#take().join(",")}]`).toString("base64");
    const [batch, count] = [++this.#batches, Math.ceil(text.length / PIECE_CHARS)];
    const pieces = Array.from(
      { length: count },
      (_, n) => `${this.#from} ${batch} ${count - n - 1} ${text.slice(n * PIECE_CHARS, (n + 1) * PIECE_CHARS)}`,
    );
    // The next batch tells the others of the gap, so there has to be one.
    await this.#db.query(SEND, [pieces]).catch(() => {
      if (!this.#db.closed.aborted) setTimeout(() => this.send(null), 500).unref();
    });
  }
}

/** Puts batches together again. The pieces of one are sent in one transaction, so they arrive together. */
export class Receiver {
  readonly #lastBatch = new Map<string, number>();
  #pieces: string[] = [];

  /** Undefined until a batch is complete, and for one that was sent twice. */
  take(payload: string, self: string): { messages: unknown[]; afterGap: boolean } | undefined {
    const [from = "", number, left, piece = ""] = payload.split(" ");
    if (from === self) return undefined;
    this.#pieces.push(piece);
    if (Number(left) > 0) return undefined;
    const text = Buffer.from(this.#pieces.splice(0).join(""), "base64").toString();
    const batch = Number(number);
    const last = this.#lastBatch.get(from) ?? batch - 1;
    if (!(batch > last)) return undefined;
    this.#lastBatch.set(from, batch);
    return { messages: JSON.parse(text).filter((message: unknown) => message !== null), afterGap: batch > last + 1 };
  }
}
