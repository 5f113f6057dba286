import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { agentIdOf } from "@laneway/session-keys";
import type { RowChange, RowPatch, Session, SessionRow } from "../rows.ts";
import { labelInUse, locateRow, stamped } from "../rules.ts";
import { newHeader, planAppend } from "./appends.ts";
import { stampOf } from "./disk.ts";
import type { Environment } from "./environment.ts";
import type { Effect } from "./journal.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import { newTranscriptName, sessionsDir, transcriptName } from "./layout.ts";
import type { FolderChange, Ledger } from "./ledger.ts";
import { editFor } from "./row-edits.ts";
import { EMPTY_TAIL, type Tails } from "./tails.ts";

/** Finds, creates and changes rows. Changes to one key happen one at a time, each on the row as it then is. */
export class SessionRows {
  readonly #env: Environment;
  readonly #ledger: Ledger;
  readonly #tails: Tails;
  readonly #mutex = new KeyedMutex();
  readonly #labelsBeingSet = new Set<string>();

  constructor(env: Environment, ledger: Ledger, tails: Tails) {
    this.#env = env;
    this.#ledger = ledger;
    this.#tails = tails;
  }

  /** On a miss, a legacy spelling of the key is tried. Only a write migrates it. */
  locate(key: string): { storedKey: string; row: SessionRow } | undefined {
    const table = this.#ledger.indexes.get(agentIdOf(key))?.rows;
    return table && locateRow(key, table);
  }

  find(by: { sessionId: string } | { label: string }): Session | undefined {
    for (const index of this.#ledger.indexes.values()) {
      const session = index.rows.find(by);
      if (session) return session;
    }
    return undefined;
  }

  pathOf(key: string, row: SessionRow): string {
    return join(sessionsDir(this.#env.stateDir, agentIdOf(key)), transcriptName(row));
  }

  /** Takes in a hand edit to the key's index. Undefined if there is none. */
  refresh(key: string): Promise<void> | undefined {
    return this.#ledger.indexes.get(agentIdOf(key))?.refresh();
  }

  exclusively<T>(key: string, task: () => Promise<T>): Promise<T> {
    return this.#mutex.run(key, async () => await (this.refresh(key)?.then(task) ?? task()));
  }

  /** Resolves once the key's changes that are under way have ended. */
  settled(key: string): Promise<void> {
    return this.#mutex.run(key, async () => {});
  }

  /** The fields that say which transcript a row has, for a new one. */
  newGeneration(key: string): SessionRow & { sessionFile: string } {
    const sessionId = randomUUID();
    const nowMs = this.#env.clock.now();
    const sessionFile = join(this.#ledger.openIndex(agentIdOf(key)).dir, newTranscriptName(key, sessionId));
    return { sessionId, sessionFile, updatedAt: nowMs, sessionStartedAt: nowMs };
  }

  /** Call before copying a transcript for `key`. With no index on disk, recovery would take a half-made copy for a session. */
  async requireIndexFile(key: string): Promise<void> {
    if (!stampOf(this.#ledger.openIndex(agentIdOf(key)).path)) await this.#ledger.fold();
  }

  /** The key's row, created or migrated if need be. */
  async ensure(key: string): Promise<SessionRow> {
    const refreshing = this.refresh(key);
    if (refreshing) await refreshing;
    const found = this.locate(key);
    return found?.storedKey === key ? found.row : this.exclusively(key, () => this.#ensure(key, {}));
  }

  patch(key: string, change: RowChange): Promise<SessionRow> {
    return this.exclusively(key, async () => {
      if (!this.locate(key)) return this.#ensure(key, change);
      const row = await this.#ensure(key, {});
      return this.update(key, row, typeof change === "function" ? change(row) : change, []);
    });
  }

  /** Call within `exclusively`. */
  async create(key: string, row: SessionRow, files: FolderChange["files"]): Promise<SessionRow> {
    const created = { ...row, createdBy: "laneway" };
    await this.#commit(key, row.label, { rows: [{ kind: "create", key, row: created }], files });
    return created;
  }

  /** Call within `exclusively`, with the current row. */
  async update(
    key: string,
    row: SessionRow,
    patch: RowPatch,
    files: FolderChange["files"],
    effect?: Effect,
  ): Promise<SessionRow> {
    const edit = editFor(key, row, stamped(row, patch, this.#env.clock.now()));
    await this.#commit(key, patch.label === row.label ? undefined : patch.label, { rows: [edit], files }, effect);
    return this.locate(key)?.row ?? { ...row, ...patch };
  }

  /** Call within `exclusively`, with the current row. */
  remove(key: string, { sessionId }: SessionRow, files: FolderChange["files"]): Promise<void> {
    return this.#commit(key, undefined, { rows: [{ kind: "remove", key, sessionId }], files });
  }

  async #ensure(key: string, change: RowChange): Promise<SessionRow> {
    const found = this.locate(key);
    if (found?.storedKey === key) return found.row;
    if (found) {
      const row = { ...found.row, createdBy: "laneway" };
      const removal = { kind: "remove", key: found.storedKey, sessionId: row.sessionId } as const;
      await this.#commit(key, undefined, { rows: [removal, { kind: "create", key, row }], files: [] });
      return row;
    }
    const fresh = this.newGeneration(key);
    const patch = typeof change === "function" ? change(fresh) : change;
    const header = newHeader(key, fresh.sessionId, this.#env.stateDir, fresh.updatedAt);
    const { edit, to } = planAppend(transcriptName(fresh), EMPTY_TAIL, header, []);
    const row = await this.create(key, { ...fresh, ...patch }, [edit]);
    this.#tails.appended(fresh.sessionFile, EMPTY_TAIL, to, []);
    return row;
  }

  async #commit(
    key: string,
    newLabel: string | undefined,
    change: Omit<FolderChange, "agentId">,
    effect?: Effect,
  ): Promise<void> {
    if (newLabel) {
      if (this.#labelsBeingSet.has(newLabel) || this.find({ label: newLabel })) {
        throw labelInUse(newLabel);
      }
      this.#labelsBeingSet.add(newLabel);
    }
    try {
      await this.#ledger.commit({ agentId: agentIdOf(key), ...change }, effect);
    } finally {
      if (newLabel) this.#labelsBeingSet.delete(newLabel);
    }
  }
}
