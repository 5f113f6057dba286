import { setImmediate } from "node:timers/promises";
import type { Session, SessionRow } from "../rows.ts";
import { qualifiedKey } from "./layout.ts";
import { applyEdit, type RowEdit } from "./row-edits.ts";

const ROWS_PER_RUN = 5000;

function byUpdate(a: Session, b: Session): number {
  return a.row.updatedAt - b.row.updatedAt;
}

/** One agent's rows in memory, by stored key, session id, label and recency. Rows are never changed in place. */
export class RowTable {
  /** Least recently updated first, so the usual change is a move to the end. */
  readonly byRecency: Session[] = [];
  readonly #agentId: string;
  readonly #byKey = new Map<string, Session>();
  readonly #bySessionId = new Map<string, Session>();
  readonly #byLabel = new Map<string, Session>();

  /** Leaves the event loop free in between. */
  static async of(agentId: string, rows: Iterable<[string, SessionRow]>): Promise<RowTable> {
    const table = new RowTable(agentId);
    let run: Session[] = [];
    for (const [storedKey, row] of rows) {
      if (run.push(table.#link(storedKey, row)) < ROWS_PER_RUN) continue;
      table.byRecency.push(...run.sort(byUpdate));
      run = [];
      await setImmediate();
    }
    table.byRecency.push(...run);
    // Made of sorted runs, so this only has to merge.
    table.byRecency.sort(byUpdate);
    return table;
  }

  constructor(agentId: string) {
    this.#agentId = agentId;
  }

  get(storedKey: string): SessionRow | undefined {
    return this.#byKey.get(storedKey)?.row;
  }

  find(by: { sessionId: string } | { label: string }): Session | undefined {
    return "label" in by ? this.#byLabel.get(by.label) : this.#bySessionId.get(by.sessionId);
  }

  snapshot(): [string, SessionRow][] {
    return Array.from(this.#byKey, ([storedKey, { row }]) => [storedKey, row]);
  }

  /** How many rows were last updated before `time`. */
  countBefore(time: number): number {
    let [low, high] = [0, this.byRecency.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.byRecency[middle] as Session).row.updatedAt < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  apply(edit: RowEdit): void {
    const old = this.#byKey.get(edit.key);
    const row = applyEdit(old?.row, edit);
    if (row === old?.row) return;
    if (old) {
      this.byRecency.splice(this.byRecency.indexOf(old, this.countBefore(old.row.updatedAt)), 1);
      if (this.#bySessionId.get(old.row.sessionId) === old) this.#bySessionId.delete(old.row.sessionId);
      if (old.row.label && this.#byLabel.get(old.row.label) === old) this.#byLabel.delete(old.row.label);
    }
    if (!row) this.#byKey.delete(edit.key);
    // Half a millisecond later places it after its equals.
    else this.byRecency.splice(this.countBefore(row.updatedAt + 0.5), 0, this.#link(edit.key, row));
  }

  #link(storedKey: string, row: SessionRow): Session {
    const session = { key: qualifiedKey(this.#agentId, storedKey), agentId: this.#agentId, row };
    this.#byKey.set(storedKey, session);
    this.#bySessionId.set(row.sessionId, session);
    if (row.label) this.#byLabel.set(row.label, session);
    return session;
  }
}
