import type { Clock, Delivery, DeliveryQuery, DeliveryUpdate, Outbox } from "@laneway/transcript-store";
import { updatedDelivery } from "@laneway/transcript-store/backend";
import { idColumn, limitOf, toColumn } from "./columns.ts";
import type { Database } from "./database.ts";

function parse(doc: string | undefined): Delivery | undefined {
  return doc === undefined ? undefined : JSON.parse(doc);
}

export class PostgresOutbox implements Outbox {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  async routes(): Promise<string[]> {
    const rows = await this.#db.query<{ doc: string }>(
      "SELECT DISTINCT ON (route) doc FROM laneway.outbox WHERE failed_at IS NULL ORDER BY route, position",
    );
    return rows.map(({ doc }) => (JSON.parse(doc) as Delivery).route);
  }

  async next(route: string): Promise<Delivery | undefined> {
    const sql = "SELECT doc FROM laneway.outbox WHERE route = $1 AND failed_at IS NULL ORDER BY position LIMIT 1";
    return parse(await this.#db.value(sql, [idColumn(route)]));
  }

  async get(id: string): Promise<Delivery | undefined> {
    return parse(await this.#doc(id));
  }

  async update(id: string, change: DeliveryUpdate): Promise<Delivery | undefined> {
    for (;;) {
      const old = await this.#doc(id);
      if (old === undefined) return undefined;
      const delivery = updatedDelivery(JSON.parse(old), change);
      const stored = await this.#db.value<boolean | undefined>(
        `UPDATE laneway.outbox SET doc = $3, failed_at = CASE WHEN $4 THEN coalesce(failed_at, $5) END
         WHERE id = $1 AND doc = $2 RETURNING true`,
        [idColumn(id), old, JSON.stringify(delivery), delivery.state === "failed", this.#clock.now()],
      );
      if (stored) return delivery;
    }
  }

  async remove(id: string): Promise<void> {
    await this.#db.query("DELETE FROM laneway.outbox WHERE id = $1", [idColumn(id)]);
  }

  async list({ state, key, limit }: DeliveryQuery): Promise<{ deliveries: Delivery[]; total: number }> {
    const matching = `FROM laneway.outbox
      WHERE ($1::boolean IS NULL OR (failed_at IS NULL) = $1) AND ($2::text IS NULL OR key = $2)`;
    const [found] = await this.#db.query<{ docs: string[]; total: number }>(
      `SELECT ARRAY(SELECT doc ${matching} ORDER BY position LIMIT $3) AS docs, (SELECT count(*) ${matching}) AS total`,
      [state && state === "pending", key && toColumn(key), limitOf(limit)],
    );
    return { deliveries: found?.docs.map((doc) => JSON.parse(doc)) ?? [], total: found?.total ?? 0 };
  }

  #doc(id: string): Promise<string | undefined> {
    return this.#db.value("SELECT doc FROM laneway.outbox WHERE id = $1", [idColumn(id)]);
  }
}
