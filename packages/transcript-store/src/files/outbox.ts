import { pendingDelivery, updatedDelivery } from "../rules.ts";
import type { Delivery, DeliveryQuery, DeliveryUpdate, NewDelivery, Outbox } from "../store.ts";
import type { Clock } from "./environment.ts";
import type { Effect, Journal, Statement } from "./journal.ts";
import { KeyedMutex } from "./keyed-mutex.ts";

interface Slot {
  position: number;
  delivery: Delivery;
  failedAt?: number;
}

function put({ position, delivery, failedAt }: Slot): Statement {
  return ["putDelivery", position, JSON.stringify(delivery), failedAt ?? null];
}

/** Replies that have still to reach their channel. The journal holds them; this mirrors it. */
export class FileOutbox implements Outbox {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #mutex = new KeyedMutex();
  /** Oldest first, as are the sets of `#pendingByRoute`. */
  readonly #byId = new Map<string, Slot>();
  readonly #pendingByRoute = new Map<string, Set<Slot>>();
  #lastPosition = 0;

  constructor(journal: Journal, clock: Clock) {
    this.#journal = journal;
    this.#clock = clock;
    for (const row of journal.query("SELECT * FROM outbox ORDER BY position").iterate()) {
      this.#lastPosition = Number(row.position);
      const failedAt = row.failed_at === null ? undefined : Number(row.failed_at);
      this.#add({ position: this.#lastPosition, delivery: JSON.parse(String(row.delivery)), failedAt });
    }
  }

  async routes(): Promise<string[]> {
    return [...this.#pendingByRoute.keys()];
  }

  async next(route: string): Promise<Delivery | undefined> {
    return this.#pendingByRoute.get(route)?.values().next().value?.delivery;
  }

  async get(id: string): Promise<Delivery | undefined> {
    return this.#byId.get(id)?.delivery;
  }

  async list({ state, key, limit }: DeliveryQuery): Promise<{ deliveries: Delivery[]; total: number }> {
    const matches = Array.from(this.#byId.values(), ({ delivery }) => delivery).filter(
      (delivery) => delivery.state === (state ?? delivery.state) && delivery.key === (key ?? delivery.key),
    );
    return { deliveries: matches.slice(0, limit), total: matches.length };
  }

  update(id: string, change: DeliveryUpdate): Promise<Delivery | undefined> {
    return this.#mutex.run(id, async () => {
      const slot = this.#byId.get(id);
      if (!slot) return undefined;
      const { state: oldState, route } = slot.delivery;
      const delivery = updatedDelivery(slot.delivery, change);
      const { state } = delivery;
      const failedAt = state === "failed" ? (slot.failedAt ?? this.#clock.now()) : undefined;
      await this.#journal.write([put({ position: slot.position, delivery, failedAt })]);
      Object.assign(slot, { delivery, failedAt });
      if (state === "failed") this.#unqueue(slot);
      else if (oldState === "failed") {
        const queue = [...(this.#pendingByRoute.get(route) ?? []), slot];
        this.#pendingByRoute.set(route, new Set(queue.sort((a, b) => a.position - b.position)));
      }
      return delivery;
    });
  }

  remove(id: string): Promise<void> {
    return this.#removeIf(id, () => true);
  }

  /** Forgets the deliveries that failed before `time`. */
  async expire(time: number): Promise<void> {
    const expired = ({ failedAt = Infinity }: Slot): boolean => failedAt < time;
    const slots = this.#byId.values().filter(expired).toArray();
    await Promise.all(slots.map(({ delivery }) => this.#removeIf(delivery.id, expired)));
  }

  /** The outbox's part in a commit on `key`. */
  plan(key: string, deliveries: readonly NewDelivery[], createdAt: number): Effect {
    const slots = new Map<string, Slot>();
    for (const { id, route, payload } of deliveries) {
      if (this.#byId.has(id) || slots.has(id)) continue;
      const delivery = pendingDelivery({ id, route, payload }, key, createdAt);
      slots.set(id, { position: ++this.#lastPosition, delivery });
    }
    return {
      statements: Array.from(slots.values(), put),
      undo: () => Array.from(slots.values(), ({ position }): Statement => ["deleteDelivery", position]),
      apply: () => {
        for (const slot of slots.values()) this.#add(slot);
      },
    };
  }

  #removeIf(id: string, condition: (slot: Slot) => boolean): Promise<void> {
    return this.#mutex.run(id, async () => {
      const slot = this.#byId.get(id);
      if (!slot || !condition(slot)) return;
      await this.#journal.write([["deleteDelivery", slot.position]]);
      this.#byId.delete(id);
      this.#unqueue(slot);
    });
  }

  #add(slot: Slot): void {
    const { id, route, state } = slot.delivery;
    this.#byId.set(id, slot);
    if (state === "pending") this.#pendingByRoute.set(route, (this.#pendingByRoute.get(route) ?? new Set()).add(slot));
  }

  #unqueue(slot: Slot): void {
    const queue = this.#pendingByRoute.get(slot.delivery.route);
    if (queue?.delete(slot) && queue.size === 0) this.#pendingByRoute.delete(slot.delivery.route);
  }
}
