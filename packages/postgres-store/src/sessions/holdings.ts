import { setTimeout as sleep } from "node:timers/promises";
import { type Claim, type InboxItem, type SessionRow, StoreError } from "@laneway/transcript-store";
import { KeyedMutex } from "@laneway/transcript-store/backend";
import type { Lease } from "../nodes/lease.ts";
import type { Node } from "../nodes/node.ts";
import { PostgresClaim } from "./claim.ts";
import type { Sessions } from "./sessions.ts";
import { Mirror, parseState, type RawState, stateArguments } from "./state.ts";

const POLL_MS = 25;

/** A share in this node's lease on a session. While any is out, no other node writes the transcript. */
export interface HeldSession<P> {
  /** Aborts when the lease is lost. */
  readonly signal: AbortSignal;
  /** Usually costs no query. Other nodes' changes show after `refresh`, a commit or the next heartbeat. */
  read(): Promise<{ row: SessionRow | undefined; inbox: InboxItem<P>[] }>;
  refresh(): void;
  /** Waits only for other claims of this node. */
  claim(): Promise<Claim>;
  /** Resolves with whether it let go of a session that still has open messages. */
  release(): Promise<boolean>;
}

export type Adoption<P> = { held: HeldSession<P> } | { held?: undefined; holder: string | undefined };

export interface ClaimLimits {
  /** How long `claim` waits for another node. */
  timeoutMs: number;
  /** How long a holder may go without progress. */
  maxHoldMs: number;
}

interface Holding {
  lease: Lease;
  mirror: Mirror;
  shares: number;
}

/** The sessions whose leases this node holds. */
export class Holdings<P> {
  readonly #sessions: Sessions;
  readonly #node: Node;
  readonly #limits: ClaimLimits;
  readonly #byKey = new Map<string, Holding>();
  readonly #claims = new KeyedMutex();

  constructor(sessions: Sessions, node: Node, limits: ClaimLimits) {
    this.#sessions = sessions;
    this.#node = node;
    this.#limits = limits;
  }

  /** Never waits for another node. */
  adopt(key: string): Promise<Adoption<P>> {
    const { mutex, mirrors } = this.#sessions;
    return mutex.run(key, async () => {
      const known = this.#byKey.get(key);
      if (known && !known.lease.signal.aborted) return { held: this.#share(key, known) };
      // In place before the query, so that it hears of messages that are accepted meanwhile.
      const mirror = new Mirror();
      mirrors.set(key, mirror);
      const acquiring = this.#node.acquire<RawState>(key, stateArguments(key));
      try {
        await mirror.load(async () => {
          const result = await acquiring;
          return result.lease && parseState(key, result.state);
        });
      } catch (error) {
        mirrors.delete(key);
        throw error;
      }
      const result = await acquiring;
      if (!result.lease) {
        mirrors.delete(key);
        return { holder: result.holder };
      }
      const holding = { lease: result.lease, mirror, shares: 0 };
      this.#byKey.set(key, holding);
      return { held: this.#share(key, holding) };
    });
  }

  async claim(key: string): Promise<Claim> {
    for (const deadline = performance.now() + this.#limits.timeoutMs; ; await sleep(POLL_MS)) {
      const { held } = await this.adopt(key);
      if (held) return held.claim().finally(() => held.release());
      if (performance.now() > deadline)
        throw new StoreError("WRITE_FAILED", `another node has had ${key} for ${this.#limits.timeoutMs} ms`);
    }
  }

  #share(key: string, holding: Holding): HeldSession<P> {
    holding.shares++;
    let released: Promise<boolean> | undefined;
    return {
      signal: holding.lease.signal,
      read: async () => {
        const { session, inbox } = await this.#sessions.state(key);
        return { row: session?.row, inbox: inbox as InboxItem<P>[] };
      },
      refresh: () => holding.mirror.invalidate(),
      claim: () => this.#claim(key, holding),
      release: () => {
        released ??= this.#release(key, holding);
        return released;
      },
    };
  }

  async #claim(key: string, holding: Holding): Promise<Claim> {
    const { lease } = holding;
    const share = this.#share(key, holding);
    const [turn, ended] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    void this.#claims.run(key, () => {
      turn.resolve();
      return ended.promise;
    });
    const giveBack = async (): Promise<void> => {
      ended.resolve();
      await share.release();
    };
    try {
      await turn.promise;
      lease.signal.throwIfAborted();
      await this.#sessions.ensure(key);
      lease.signal.throwIfAborted();
      return new PostgresClaim(this.#sessions, lease, this.#limits.maxHoldMs, giveBack);
    } catch (error) {
      await giveBack();
      throw error;
    }
  }

  async #release(key: string, holding: Holding): Promise<boolean> {
    if (--holding.shares > 0) return false;
    const { mutex, mirrors } = this.#sessions;
    return mutex.run(key, async () => {
      if (holding.shares > 0) return false;
      if (this.#byKey.get(key) === holding) this.#byKey.delete(key);
      if (mirrors.get(key) === holding.mirror) mirrors.delete(key);
      return holding.lease.release();
    });
  }
}
