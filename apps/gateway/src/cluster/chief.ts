import type { Lease, PostgresStore } from "@laneway/postgres-store";

type Node = PostgresStore["node"];

const LEASE = "chief";

/** One node at a time is the chief, and does what must happen once: polling channels, delivery and timed cleanup. */
export class Chief {
  readonly #node: Node;
  #lease: Lease | undefined;
  #standing = false;
  #retired = false;

  constructor(node: Node) {
    this.#node = node;
  }

  /** Ends the term if it may have passed to another node, as after a freeze, and says whether it goes on. */
  confirm(): boolean {
    if (this.#node.assuredMs <= 0) this.#stepDown();
    return this.#lease?.signal.aborted === false;
  }

  /** Calls `lead` for each term that this node wins. The signal aborts when the term ends. */
  async stand(lead: (term: AbortSignal) => void): Promise<void> {
    const node = this.#node;
    let expiry: NodeJS.Timeout | undefined;
    const watch = (): void => {
      clearTimeout(expiry);
      expiry = setTimeout(() => this.confirm() && watch(), Math.max(0, node.assuredMs)).unref();
    };
    const run = async (): Promise<void> => {
      if (this.#standing || this.#retired || this.confirm()) return;
      this.#standing = true;
      // After a failure, the next heartbeat finds the place still free.
      const lease = (await node.acquire(LEASE).catch(() => undefined))?.lease;
      this.#standing = false;
      if (!lease || this.#retired) return;
      this.#lease = lease;
      watch();
      lead(lease.signal);
    };
    node.on("beat", ({ chief }) => {
      // A crash of the server can undo the lease.
      if (chief !== node.id) this.#stepDown();
      if (chief === null) void run();
    });
    await run();
  }

  /** Begins no further term. The current one lasts until the store closes. */
  retire(): void {
    this.#retired = true;
  }

  #stepDown(): void {
    this.#lease?.lose();
    void this.#lease?.release();
    this.#lease = undefined;
  }
}
