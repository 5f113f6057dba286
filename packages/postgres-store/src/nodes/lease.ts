import { setMaxListeners } from "node:events";
import { StoreError } from "@laneway/transcript-store";

/** A name that one node holds, for as long as that node's heartbeat goes on. */
export class Lease {
  readonly name: string;
  readonly node: string;
  /** Higher with every acquisition. Each commit is checked against it. */
  readonly epoch: number;
  readonly #lost = new AbortController();
  readonly #giveBack: () => Promise<boolean>;

  constructor(name: string, node: string, epoch: number, giveBack: () => Promise<boolean>) {
    this.name = name;
    this.node = node;
    this.epoch = epoch;
    this.#giveBack = giveBack;
    setMaxListeners(0, this.signal);
  }

  /** Aborts once the node knows that it has lost the lease. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  lose(why = "this node was silent for too long, and its lease has passed to the others"): void {
    this.#lost.abort(new StoreError("CLAIM_LOST", `the claim on ${this.name} has ended: ${why}`));
  }

  /** Never rejects. Resolves with whether a session of that name has open messages. */
  release(): Promise<boolean> {
    return this.#giveBack();
  }
}
