import { setTimeout as sleep } from "node:timers/promises";
import type { HeldSession, PostgresStore } from "@laneway/postgres-store";
import { type Claim, type SessionRow, StoreError } from "@laneway/transcript-store";
import type { Inbound, Item } from "../pipeline/inbound.ts";

const RETRY_MS = 25;

export interface TenureEvents {
  onLost(): void;
  /** The session was let go, and a message had arrived unseen. */
  onLeftWork(): void;
}

/** A conversation's right to run its session, which one node has at a time. */
export class Tenure {
  readonly #store: PostgresStore<Inbound>;
  readonly #key: string;
  readonly #events: TenureEvents;
  #held: HeldSession<Inbound> | undefined;
  #taking: Promise<string | undefined> | undefined;

  constructor(store: PostgresStore<Inbound>, key: string, events: TenureEvents) {
    this.#store = store;
    this.#key = key;
    this.#events = events;
  }

  get isHeld(): boolean {
    return this.#held?.signal.aborted === false;
  }

  /** Resolves with the node that has the session, unless that is now this one. */
  take(): Promise<string | undefined> {
    this.#taking ??= this.#take().finally(() => {
      this.#taking = undefined;
    });
    return this.#taking;
  }

  /** Has another node look at the inbox. */
  wake(holder: string): void {
    this.#store.node.send("wake", this.#key, holder);
  }

  refresh(): void {
    this.#held?.refresh();
  }

  async read(): Promise<[SessionRow | undefined, Item[]]> {
    const { row, inbox } = await this.#require().read();
    return [row, inbox];
  }

  async claim(): Promise<Claim> {
    return this.#require().claim();
  }

  end(): void {
    const held = this.#held;
    this.#held = undefined;
    held?.signal.removeEventListener("abort", this.#events.onLost);
    void held?.release().then((hasWork) => hasWork && this.#events.onLeftWork());
  }

  async #take(): Promise<string | undefined> {
    while (!this.isHeld) {
      this.end();
      const adoption = await this.#store.adopt(this.#key);
      if (!adoption.held && adoption.holder) return adoption.holder;
      // No lease is given to a node that was given up for dead, until its heartbeat has joined it again.
      if (!adoption.held) await sleep(RETRY_MS);
      this.#held = adoption.held;
      // Before any claim's listener, so that a turn ends as suspended and not as failed.
      this.#held?.signal.addEventListener("abort", this.#events.onLost);
    }
    return undefined;
  }

  #require(): HeldSession<Inbound> {
    if (!this.#held) throw new StoreError("CLAIM_LOST", `this node does not hold ${this.#key}`);
    this.#held.signal.throwIfAborted();
    return this.#held;
  }
}
