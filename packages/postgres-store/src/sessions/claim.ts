import { setTimeout as sleep } from "node:timers/promises";
import {
  type Change,
  type Claim,
  type Committed,
  type Entry,
  isStoreError,
  type SessionRow,
  StoreError,
} from "@laneway/transcript-store";
import { notOpen, pendingDelivery, stamped, withVersion1Indexes } from "@laneway/transcript-store/backend";
import type { Lease } from "../nodes/lease.ts";
import { openTranscript, type Transcript } from "../transcripts/transcript.ts";
import type { Sessions } from "./sessions.ts";
import type { SessionState, StoredSession } from "./state.ts";
import { appendTo, archiveOf, emptyTranscript, newGeneration, patched, patchOf } from "./write.ts";

const RETRY_MS = 250;

/** A claim is a turn at using the lease that its node holds. */
export class PostgresClaim implements Claim {
  readonly key: string;
  readonly #sessions: Sessions;
  readonly #lease: Lease;
  readonly #maxHoldMs: number;
  readonly #lost = new AbortController();
  readonly #onLeaseLost = (): void => this.#end(this.#lease.signal.reason);
  #giveBack: (() => Promise<void>) | undefined;
  #cancelWatchdog: (() => void) | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(sessions: Sessions, lease: Lease, maxHoldMs: number, giveBack: () => Promise<void>) {
    this.key = lease.name;
    this.#sessions = sessions;
    this.#lease = lease;
    this.#maxHoldMs = maxHoldMs;
    this.#giveBack = giveBack;
    lease.signal.addEventListener("abort", this.#onLeaseLost);
    this.progress();
  }

  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  async row(): Promise<SessionRow> {
    return this.#held(await this.#patiently(() => this.#sessions.state(this.key))).row;
  }

  context(): Promise<readonly Entry[]> {
    return this.#patiently(async () => {
      const { session } = await this.#sessions.state(this.key);
      return session ? this.#sessions.reader.context(session.transcript) : [];
    });
  }

  progress(): void {
    this.#cancelWatchdog?.();
    if (!this.#giveBack || !Number.isFinite(this.#maxHoldMs)) return;
    this.#cancelWatchdog = this.#sessions.clock.after(this.#maxHoldMs, () => {
      const cause = new Error(`its holder made no progress for ${this.#maxHoldMs} ms`);
      this.#end(new StoreError("CLAIM_LOST", `the claim on ${this.key} has ended: ${cause.message}`, { cause }));
    });
  }

  commit(change: Change): Promise<Committed> {
    return this.#inTurn(() => {
      const { restart } = change;
      if (!restart) return this.#write(change);
      const fresh = newGeneration(this.#sessions.clock.now());
      if (restart === "empty") return this.#write(change, { fresh, transcript: emptyTranscript() });
      return this.#sessions.withCopy(this.key, restart, this.key, fresh, (transcript) =>
        this.#write(change, { fresh, transcript }),
      );
    });
  }

  remove(): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const { clock, db } = this.#sessions;
      const { archive } = await this.#sessions.write(this.key, this.#lease, (state) => ({
        archive: archiveOf(this.key, this.#held(state), "deleted", clock.now()),
      }));
      this.#end(new StoreError("CLAIM_LOST", `the claim on ${this.key} has ended: the session was deleted`));
      return `${db.location}#${archive.row.sessionId}`;
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // Behind any commit in flight, so the next holder sees its result.
    await this.#last;
    await this.#release();
  }

  async #write(change: Change, next?: { fresh: SessionRow; transcript: Transcript }): Promise<Committed> {
    const { key } = this;
    const { clock, db, mirrors } = this.#sessions;
    const { advance = [], settle = [], deliver = [] } = change;
    const mirror = mirrors.get(key);
    const known = new Set(mirror?.state.inbox.map(({ runId }) => runId));
    // The caller may have read the inbox past the mirror.
    if ([...advance, ...settle].some(({ runId }) => !known.has(runId))) mirror?.invalidate();

    const { current, receipts } = await this.#sessions.write(key, this.#lease, async (state) => {
      const session = this.#held(state);
      const { transcript } = next ?? session;
      let { append = [] } = change;
      if (append.some(({ type }) => type === "compaction"))
        append = await withVersion1Indexes(openTranscript(db, transcript.id, transcript.tail.size), append);
      const nowMs = clock.now();
      const restarted = next && { ...next.fresh, sessionFile: undefined, createdBy: "laneway" };
      const row = patched(
        session.row,
        stamped(session.row, { ...patchOf(change.patch, session.row), ...restarted }, nowMs),
      );
      const current = appendTo(key, row, transcript, append, nowMs);
      const open = new Map(state.inbox.map(({ runId, acceptedAt }) => [runId, acceptedAt]));
      const acceptedAt = (runId: string): number => {
        const time = open.get(runId);
        if (time === undefined) throw notOpen(key, runId);
        return time;
      };
      for (const { runId } of advance) acceptedAt(runId);
      const end = { key, endedAt: nowMs, sessionId: row.sessionId, seq: current.transcript.tail.seq };
      return {
        archive: next && archiveOf(key, session, "reset", nowMs),
        current,
        advance,
        receipts: settle.map((settlement) => ({ ...settlement, ...end, acceptedAt: acceptedAt(settlement.runId) })),
        deliveries: deliver.map((delivery) => pendingDelivery(delivery, key, nowMs)),
      };
    });
    return { row: current.row, entries: current.entries, receipts };
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(() => {
      this.#assertHeld();
      this.progress();
      return task();
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /** A holder's reads wait out an outage, so that it fails no turn. */
  async #patiently<T>(read: () => Promise<T>): Promise<T> {
    for (; ; await sleep(RETRY_MS)) {
      try {
        return await read();
      } catch (error) {
        if (!isStoreError(error, "WRITE_FAILED")) throw error;
        this.#assertHeld();
      }
    }
  }

  #assertHeld(): void {
    this.signal.throwIfAborted();
    if (!this.#giveBack) throw new StoreError("CLAIM_LOST", `the claim on ${this.key} was released`);
  }

  #held({ session }: SessionState): StoredSession {
    this.#assertHeld();
    if (!session) throw new StoreError("CLAIM_LOST", `the claim on ${this.key} has ended: its row is gone`);
    return session;
  }

  #end(reason: unknown): void {
    this.#lost.abort(reason);
    void this.#release();
  }

  async #release(): Promise<void> {
    const giveBack = this.#giveBack;
    this.#giveBack = undefined;
    this.#cancelWatchdog?.();
    this.#lease.signal.removeEventListener("abort", this.#onLeaseLost);
    await giveBack?.();
  }
}
