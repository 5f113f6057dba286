import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Database } from "../database.ts";

/** NOTIFY takes 8,000 bytes. The rest is room for the heading. */
const PIECE_CHARS = 7800;
/** What waits for a slow database is dropped past this. The others then see a gap. */
const MOST_WAITING_CHARS = 64 * 1024 * 1024;
/** Every process that has ever joined is a sender, each `laneway` command too. */
const REMEMBERED_SENDERS = 1000;

const SEND = `
  SELECT count(pg_notify($2, piece)), set_config('synchronous_commit', 'off', true)
  FROM unnest($1::text[]) AS piece WHERE $3::uuid IS NULL OR EXISTS (SELECT FROM laneway.nodes WHERE id = $3)`;

/** Any role that can connect may listen and notify, so the name is a secret of those that can read the schema. */
export function readChannel(db: Database): Promise<string> {
  return db.value(
    `INSERT INTO laneway.marks AS mark VALUES ('channel', $1)
     ON CONFLICT (name) DO UPDATE SET value = mark.value RETURNING value`,
    [`laneway_${randomBytes(16).toString("hex")}`],
  );
}

/** Sends messages to every other node, in order, one batch at a time. Delivery is not promised, but a loss shows. */
export class Sender {
  readonly #db: Database;
  readonly #channel: string;
  readonly #from: string;
  #member: string | null = null;
  #waiting: string[] = [];
  #waitingChars = 0;
  #batches = 0;
  #last: Promise<void> = Promise.resolve();

  constructor(db: Database, channel: string, from: string) {
    this.#db = db;
    this.#channel = channel;
    this.#from = from;
  }

  /**
   * From now on messages go out only while the database has that node, so one that was given up for dead tells the
   * others nothing stale. What waits is dropped. Null is for the farewell of a node that has left.
   */
  sendAs(member: string | null): void {
    if (this.#waiting.length > 0) this.#drop();
    this.#member = member;
  }

  send(message: unknown): void {
    if (this.#waitingChars > MOST_WAITING_CHARS) this.#drop();
    const text = JSON.stringify(message);
    this.#waitingChars += text.length;
    if (this.#waiting.push(text) === 1) this.#last = this.#last.then(() => this.#flush());
  }

  /** Resolves when all that was given so far has been sent or lost. */
  sent(): Promise<void> {
    return this.#last;
  }

  #drop(): void {
    this.#take();
    this.#batches++;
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
    await this.#db.query(SEND, [pieces, this.#channel, this.#member]).catch(() => {
      if (!this.#db.closed.aborted) setTimeout(() => this.send(null), 500).unref();
    });
  }
}

/** Puts batches together again. The pieces of one are sent in one transaction, so they arrive together. */
export class Receiver {
  readonly #lastBatch = new LRUCache<string, number>({ max: REMEMBERED_SENDERS });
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
