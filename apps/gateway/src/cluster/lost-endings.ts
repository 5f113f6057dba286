import type { PostgresStore } from "@laneway/postgres-store";
import type { EndedReceipt } from "@laneway/transcript-store";
import { terminalEvent } from "../pipeline/change.ts";
import type { Runtime } from "../runtime.ts";
import { storedReply } from "../views/reply.ts";

/** How many endings are remembered, and for how long at most. */
const REMEMBERED = 10_000;
const REMEMBERED_MS = 600_000;
/** An event that is on its way gets this long, so that it is the one that clients see. */
const PATIENCE_MS = 1000;

/**
 * A node can die between a commit and its events, and events are lost while a connection is down.
 * This finds such endings in the receipts, and tells this node's clients.
 */
export class LostEndings {
  readonly #runtime: Runtime;
  readonly #store: Pick<PostgresStore, "endedAmong">;
  /** By run id, with the number of its last event and when its receipt was first found. */
  readonly #open = new Map<string, { seq: number; foundAtMs?: number }>();
  readonly #heardAt = new Map<string, number>();
  /** Those told from a receipt. Their own event may still come, so a rush of other endings must not push them out. */
  readonly #foundAt = new Map<string, number>();
  readonly #rememberedMs: number;
  #looking = false;

  constructor(runtime: Runtime, store: Pick<PostgresStore, "endedAmong">) {
    this.#runtime = runtime;
    this.#store = store;
    // A run id can be used again once its receipt has expired.
    this.#rememberedMs = Math.min(REMEMBERED_MS, runtime.settings.config.session.receiptRetentionMs);
    runtime.bus.on("chat", ({ runId, seq, state }) => {
      if (state === "delta") this.#open.set(runId, { seq });
      else this.#end(runId);
    });
    runtime.bus.isRepeat = ({ runId }) => this.#wasTold(runId);
  }

  expect(runId: string): void {
    if (!this.#open.has(runId) && !this.#wasTold(runId)) this.#open.set(runId, { seq: 0 });
  }

  look(): void {
    if (this.#looking) return;
    this.#looking = true;
    this.#look()
      .catch(() => {})
      .finally(() => {
        this.#looking = false;
      });
  }

  async #look(): Promise<void> {
    const { bus } = this.#runtime;
    const awaited = bus.awaitedRuns();
    const runIds = [...new Set([...this.#open.keys(), ...awaited])];
    if (runIds.length === 0) return;
    for (const receipt of await this.#store.endedAmong(runIds)) {
      const open = this.#open.get(receipt.runId);
      if (!open) {
        bus.emitHere(`ended:${receipt.runId}`, receipt, undefined);
        continue;
      }
      open.foundAtMs ??= performance.now();
      if (performance.now() - open.foundAtMs >= PATIENCE_MS) await this.#tell(receipt, open.seq);
    }
  }

  async #tell(receipt: EndedReceipt, lastSeq: number): Promise<void> {
    const { bus, clock } = this.#runtime;
    const { runId, state, answeredBy = runId } = receipt;
    const text = state === "answered" && answeredBy === runId ? await storedReply(this.#runtime, receipt) : undefined;
    if (!this.#open.has(runId)) return;
    this.#remember(this.#foundAt, runId);
    bus.emitHere("chat", terminalEvent({ ...receipt, item: receipt, text, seq: lastSeq + 1 }, clock.now()));
    bus.emitHere(`ended:${runId}`, receipt, text);
  }

  #end(runId: string): void {
    this.#open.delete(runId);
    this.#remember(this.#heardAt, runId);
  }

  #remember(times: Map<string, number>, runId: string): void {
    times.set(runId, this.#runtime.clock.monotonic());
    if (times.size > REMEMBERED) times.delete(times.keys().next().value as string);
  }

  #wasTold(runId: string): boolean {
    const toldAt = this.#heardAt.get(runId) ?? this.#foundAt.get(runId) ?? -Infinity;
    return this.#runtime.clock.monotonic() - toldAt < this.#rememberedMs;
  }
}
