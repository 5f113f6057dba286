import { randomUUID } from "node:crypto";
import { agentIdOf } from "@laneway/session-keys";
import type { EndedReceipt, InboxItem, InboxLimits, NewMessage, Receipt } from "@laneway/transcript-store";
import { checkRepeat, digestOf, inboxFull, KeyedMutex, openReceipt } from "@laneway/transcript-store/backend";
import { Batches } from "./batches.ts";
import { fromColumn, idColumn, limitOf, toColumn } from "./columns.ts";
import type { Database } from "./database.ts";
import type { Sessions } from "./sessions/sessions.ts";
import { parseItem, type RawItem } from "./sessions/state.ts";

/** What `laneway.receipt` returns. */
type RawReceipt = RawItem & { digest: string; attempt: string | null; receipt: string | null };

type AcceptResult =
  { earlier: RawReceipt } | { full: keyof InboxLimits } | { position: number; previous: number | null };

/** $2 holds the items, parted by newlines, which JSON never has. An array's escapes would cost more. */
const ACCEPT = `
  SELECT to_json(ARRAY(
    SELECT laneway.accept(a->>0, a->>1, a->>2, a->>3, (a->>4)::uuid, item, (a->>5)::bigint, (a->>6)::bigint, (a->>7)::bigint)
    FROM unnest($1::jsonb[], string_to_array($2, E'\\n')) AS given (a, item)))`;

function receiptOf(raw: RawReceipt): Receipt {
  return raw.receipt === null ? openReceipt(parseItem(raw)) : JSON.parse(raw.receipt);
}

/** Accepted messages and their receipts. */
export class Inbox<P> {
  readonly #db: Database;
  readonly #sessions: Sessions;
  /** A key's messages are stored in the order of the calls, and a read sees those that were given before it. */
  readonly #order = new KeyedMutex();
  /** A burst for one session shares its transactions, and so its syncs. */
  readonly #accepts = new Batches<[values: string, item: string], AcceptResult>((key, take) =>
    this.#order.run(key, () => {
      const batch = take();
      return this.#db.value(ACCEPT, [batch.map(([values]) => values), batch.map(([, item]) => item).join("\n")]);
    }),
  );
  readonly #receipts = new Batches<string, RawReceipt | null>(async (_, take) => {
    await new Promise(setImmediate);
    return this.#db.value("SELECT to_json(ARRAY(SELECT laneway.receipt(id) FROM unnest($1::text[]) AS id))", [take()]);
  });

  constructor(sessions: Sessions) {
    this.#db = sessions.db;
    this.#sessions = sessions;
  }

  async accept(message: NewMessage<P>, limits?: InboxLimits): Promise<{ receipt: Receipt; duplicate: boolean }> {
    const { runId, key, payload } = message;
    const item: InboxItem<P> = { runId, key, payload, acceptedAt: this.#sessions.clock.now() };
    const [digest, attempt] = [digestOf(message), randomUUID()];
    const most = [limits?.messages, limits?.bytes, limits?.totalBytes].map((limit) =>
      limit === undefined ? null : (limitOf(limit) ?? Number.MAX_SAFE_INTEGER),
    );
    const values = [agentIdOf(key), toColumn(key), idColumn(runId), digest, attempt, ...most];
    const text = JSON.stringify(item);
    const result = await this.#accepts.add(key, [JSON.stringify(values), text], text.length);
    if ("full" in result) throw inboxFull(result.full, key, limits as InboxLimits);
    const mirror = this.#sessions.mirrors.get(key);
    if ("earlier" in result) {
      checkRepeat(runId, digest, result.earlier.digest);
      // Unless it is this very call's, stored just before its connection was cut.
      if (result.earlier.attempt !== attempt) return { receipt: receiptOf(result.earlier), duplicate: true };
      mirror?.invalidate();
    } else {
      mirror?.arrived(item, result.previous, result.position);
    }
    // Should only this fail, the message is safe and the next claim makes the row.
    if ("earlier" in result || result.previous === null) await this.#sessions.ensure(key).catch(() => {});
    return { receipt: openReceipt(item), duplicate: false };
  }

  async receipt(runId: string): Promise<Receipt | undefined> {
    const raw = await this.#receipts.add("", idColumn(runId));
    return raw ? receiptOf(raw) : undefined;
  }

  async items(key: string): Promise<InboxItem<P>[]> {
    const sql = "SELECT item, progress FROM laneway.inbox WHERE key = $1 ORDER BY position";
    return (await this.#order.run(key, () => this.#db.query<RawItem>(sql, [toColumn(key)]))).map(parseItem<P>);
  }

  async ended(runIds: readonly string[]): Promise<EndedReceipt[]> {
    const sql = "SELECT ARRAY(SELECT receipt FROM laneway.receipts WHERE run_id = ANY ($1) AND receipt IS NOT NULL)";
    return (await this.#db.value<string[]>(sql, [runIds.map(idColumn)])).map((receipt) => JSON.parse(receipt));
  }

  async keys(): Promise<string[]> {
    const rows = await this.#db.query<{ key: string }>(
      "SELECT key FROM laneway.inbox GROUP BY key ORDER BY min(position)",
    );
    return rows.map(({ key }) => fromColumn(key));
  }

  async unheld(limit: number, waitedMs: number): Promise<string[]> {
    const rows = await this.#db.query<{ key: string }>(
      `SELECT key FROM laneway.backlogs, LATERAL (
         SELECT position, stored_at FROM laneway.inbox WHERE key = backlogs.key ORDER BY position LIMIT 1) AS oldest
       WHERE stored_at <= now() - $2 * interval '1 ms' AND NOT EXISTS (SELECT FROM laneway.leases WHERE name = key)
       ORDER BY position LIMIT $1`,
      [limit, waitedMs],
    );
    return rows.map(({ key }) => fromColumn(key));
  }
}
