import { basename, dirname, join } from "node:path";
import type { LockManager, WriteLock } from "@laneway/write-lock";
import { lockFailed, StoreError } from "../errors.ts";
import type { RowPatch, SessionRow } from "../rows.ts";
import type { Change, Claim, Committed } from "../store.ts";
import type { Entry } from "../transcript/entries.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { newHeader, planAppend, withVersion1Indexes } from "./appends.ts";
import { withCopy } from "./copies.ts";
import { stampOf } from "./disk.ts";
import type { Environment } from "./environment.ts";
import type { FileEdit } from "./file-edits.ts";
import type { Generations } from "./generations.ts";
import type { Inbox } from "./inbox.ts";
import { combineEffects } from "./journal.ts";
import { datedName } from "./layout.ts";
import type { FileOutbox } from "./outbox.ts";
import { ownerMark, readOwner } from "./ownership.ts";
import type { SessionRows } from "./session-rows.ts";
import type { Tails } from "./tails.ts";

export interface ClaimParts {
  env: Environment;
  rows: SessionRows;
  tails: Tails;
  generations: Generations;
  inbox: Inbox<unknown>;
  outbox: FileOutbox;
  locks: LockManager;
  /** The claims that hold a lock, for the store to end when it closes. */
  held: Set<FileClaim>;
  closed: AbortSignal;
}

interface Hold {
  lock: WriteLock;
  path: string;
  sessionId: string;
}

function takeLock(locks: LockManager, path: string): Promise<WriteLock> {
  return locks.acquire(path).catch((error) => Promise.reject(lockFailed(path, error)));
}

/** A claim on files is the write lock of the session's current transcript. */
export class FileClaim implements Claim {
  readonly key: string;
  readonly #parts: ClaimParts;
  readonly #lost = new AbortController();
  #hold: Hold;
  #released = false;

  static async acquire(parts: ClaimParts, key: string): Promise<FileClaim> {
    for (;;) {
      parts.closed.throwIfAborted();
      const row = await parts.rows.ensure(key);
      const path = parts.rows.pathOf(key, row);
      const lock = await takeLock(parts.locks, path);
      // The holder that we waited for may have reset or removed the session, or been replaced in mid-commit.
      await parts.rows.settled(key);
      if (!parts.closed.aborted && !lock.signal.aborted && parts.rows.locate(key)?.row.sessionId === row.sessionId) {
        return new FileClaim(parts, key, { lock, path, sessionId: row.sessionId });
      }
      lock.release();
    }
  }

  private constructor(parts: ClaimParts, key: string, hold: Hold) {
    this.key = key;
    this.#parts = parts;
    this.#hold = this.#watch(hold);
    parts.held.add(this);
  }

  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  async row(): Promise<SessionRow> {
    await this.#parts.rows.refresh(this.key);
    return this.#heldRow();
  }

  context(): Promise<readonly Entry[]> {
    return this.#parts.tails.context(this.#hold.path);
  }

  progress(): void {
    this.#hold.lock.progress();
  }

  commit(change: Change): Promise<Committed> {
    return this.#parts.rows.exclusively(this.key, async () => {
      this.progress();
      return change.restart ? this.#restart(change, change.restart) : this.#write(change, this.#hold, {}, []);
    });
  }

  remove(): Promise<string | undefined> {
    return this.#parts.rows.exclusively(this.key, async () => {
      const edits = await this.#archiveEdits("deleted");
      await this.#parts.rows.remove(this.key, this.#heldRow(), edits);
      this.#parts.generations.committed(this.key, edits);
      this.end("the session was deleted");
      const rename = edits.find((edit) => edit.kind === "rename");
      return rename && join(dirname(this.#hold.path), rename.to);
    });
  }

  /** Takes the claim away from its holder. */
  end(reason: string, cause?: unknown): void {
    this.#lost.abort(new StoreError("CLAIM_LOST", `the claim on ${this.key} has ended: ${reason}`, { cause }));
    this.#release();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // Behind any commit in flight, so the next holder sees its result.
    await this.#parts.rows.settled(this.key);
    this.#released = true;
    this.#release();
  }

  async #restart(change: Change, restart: NonNullable<Change["restart"]>): Promise<Committed> {
    const { env, rows, locks, generations } = this.#parts;
    this.#heldRow();
    if (restart !== "empty") await rows.requireIndexFile(this.key);
    const row = rows.newGeneration(this.key);
    const next = { lock: await takeLock(locks, row.sessionFile), path: row.sessionFile, sessionId: row.sessionId };
    const write = async (): Promise<Committed> =>
      this.#write(change, next, { ...row, createdBy: "laneway" }, await this.#archiveEdits("reset"));
    try {
      await using file = restart === "empty" ? undefined : await generations.open(this.key, restart.sessionId);
      const committed = await (restart === "empty"
        ? write()
        : withCopy(env, { file, range: restart }, { key: this.key, row }, write));
      this.#hold.lock.release();
      this.#hold = this.#watch(next);
      if (this.signal.aborted) next.lock.release();
      return committed;
    } catch (error) {
      next.lock.release();
      throw error;
    }
  }

  async #write(
    change: Change,
    { path, sessionId }: Hold,
    rowFields: RowPatch,
    firstEdits: FileEdit[],
  ): Promise<Committed> {
    const { env, rows, tails, inbox, outbox } = this.#parts;
    let { append = [] } = change;
    const tail = await tails.tail(path);
    if (tail.size > 0 && append.some(({ type }) => type === "compaction")) {
      await using file = await TranscriptFile.open(path);
      append = await withVersion1Indexes(file, append);
    }
    const row = this.#heldRow();
    const nowMs = env.clock.now();
    const planned = planAppend(basename(path), tail, newHeader(this.key, sessionId, env.stateDir, nowMs), append);
    const settled = inbox.plan(this.key, change, { endedAt: nowMs, sessionId, seq: planned.to.seq });
    const patch = {
      sessionFile: path,
      ...(typeof change.patch === "function" ? change.patch(row) : change.patch),
      ...rowFields,
    };
    const edits = planned.edit.text ? [...firstEdits, planned.edit] : firstEdits;
    const effect = combineEffects(settled, outbox.plan(this.key, change.deliver ?? [], nowMs));
    const updated = await rows.update(this.key, row, patch, edits, effect);
    this.#parts.generations.committed(this.key, firstEdits);
    tails.appended(path, planned.from, planned.to, planned.entries);
    return { row: updated, entries: planned.entries, receipts: settled.receipts };
  }

  async #archiveEdits(reason: "reset" | "deleted"): Promise<FileEdit[]> {
    const { env, tails, generations } = this.#parts;
    const { path, sessionId } = this.#hold;
    if (!stampOf(path)) return [];
    const [file, nowMs] = [basename(path), env.clock.now()];
    const rename: FileEdit = {
      kind: "rename",
      file,
      to: datedName(file, reason, generations.archiveTime(this.key, nowMs)),
    };
    if ((await readOwner(path)) === this.key) return [rename];
    const header = newHeader(this.key, sessionId, env.stateDir, nowMs);
    return [planAppend(file, await tails.tail(path), header, [ownerMark(this.key)]).edit, rename];
  }

  /** The fence: every write passes through here last. */
  #heldRow(): SessionRow {
    if (this.#released) throw new StoreError("CLAIM_LOST", `the claim on ${this.key} was released`);
    this.signal.throwIfAborted();
    try {
      this.#hold.lock.assertHeld();
    } catch (error) {
      this.end((error as Error).message, error);
    }
    const found = this.#parts.rows.locate(this.key);
    const row = found?.storedKey === this.key && found.row.sessionId === this.#hold.sessionId ? found.row : undefined;
    if (!row) this.end("its row was changed or deleted by hand");
    this.signal.throwIfAborted();
    return row as SessionRow;
  }

  #watch(hold: Hold): Hold {
    const { signal } = hold.lock;
    signal.addEventListener("abort", () => this.end(signal.reason.message, signal.reason));
    return hold;
  }

  #release(): void {
    this.#parts.held.delete(this);
    this.#hold.lock.release();
  }
}
