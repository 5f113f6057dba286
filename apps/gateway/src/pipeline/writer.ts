import { type Claim, type Committed, isStoreError } from "@laneway/transcript-store";
import type { Tenure } from "../cluster/tenure.ts";
import type { Runtime } from "../runtime.ts";
import { delay } from "../timing.ts";
import { publish, type SessionChange, toStoreChange } from "./change.ts";
import { deliveriesOf } from "./deliveries.ts";
import type { Item } from "./inbound.ts";

/** Works out a change from the session as it is at that moment. Undefined changes nothing. */
export type Plan = (claim: Claim) => SessionChange | undefined | Promise<SessionChange | undefined>;

export interface Hold extends AsyncDisposable {
  readonly claim: Claim;
  write(plan: Plan): Promise<Committed | undefined>;
  /** As `write`, but on a full or failing disk it tries again until `signal` aborts. */
  persist(plan: Plan, signal: AbortSignal): Promise<Committed | undefined>;
}

interface Share {
  claiming: Promise<Claim>;
  claim?: Claim;
  holders: number;
}

const RETRY_MS = 500;

/**
 * Everything that this gateway writes to one session's transcript. A running turn and the commands that skip the queue
 * share one claim, and their writes are planned and committed one at a time.
 */
export class Writer {
  readonly #runtime: Runtime;
  readonly #key: string;
  readonly #currentLead: () => Item | undefined;
  readonly #tenure: Tenure | undefined;
  #share: Share | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(runtime: Runtime, key: string, currentLead: () => Item | undefined, tenure?: Tenure) {
    this.#tenure = tenure;
    this.#currentLead = currentLead;
    this.#runtime = runtime;
    this.#key = key;
  }

  async hold(): Promise<Hold> {
    if (!this.#share || this.#share.claim?.signal.aborted)
      this.#share = { claiming: this.#tenure?.claim() ?? this.#runtime.store.claim(this.#key), holders: 0 };
    const share = this.#share;
    share.holders++;
    const release = async (): Promise<void> => {
      if (--share.holders > 0) return;
      if (this.#share === share) this.#share = undefined;
      await share.claim?.[Symbol.asyncDispose]();
    };
    try {
      const claim = await share.claiming;
      share.claim = claim;
      return {
        claim,
        write: (plan) => this.#write(claim, plan),
        persist: (plan, signal) => this.#persist(claim, plan, signal),
        [Symbol.asyncDispose]: release,
      };
    } catch (error) {
      await release();
      throw error;
    }
  }

  async write(plan: Plan): Promise<Committed | undefined> {
    await using hold = await this.hold();
    return await hold.write(plan);
  }

  #write(claim: Claim, plan: Plan): Promise<Committed | undefined> {
    const written = this.#lastWrite.then(async () => {
      const change = await plan(claim);
      if (!change) return undefined;
      const deliver = deliveriesOf(change, await claim.row(), this.#currentLead());
      const askedMs = this.#runtime.clock.monotonic();
      const committed = await claim.commit({ ...toStoreChange(change), deliver });
      this.#runtime.meter.synced("commit", askedMs);
      publish(this.#runtime, this.#key, change, committed);
      for (const { route } of deliver) this.#runtime.bus.emit("outbox", route);
      return committed;
    });
    this.#lastWrite = written.catch(() => {});
    return written;
  }

  async #persist(claim: Claim, plan: Plan, signal: AbortSignal): Promise<Committed | undefined> {
    for (;;) {
      try {
        return await this.#write(claim, plan);
      } catch (error) {
        if (!isStoreError(error, "WRITE_FAILED") || signal.aborted) throw error;
        this.#runtime.warnings.add(`${error.message}. Turns wait until it can be written`);
        await delay(this.#runtime.clock, RETRY_MS, signal);
      }
    }
  }
}
