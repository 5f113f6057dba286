import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type FileStamp, sameStamp, stampOf } from "./disk.ts";
import type { Environment } from "./environment.ts";
import { formatIndex, type ParsedIndex, parseIndex } from "./index-format.ts";
import { datedName, INDEX_FILE, sessionsDir } from "./layout.ts";
import { rebuildRows } from "./rebuild.ts";
import type { RowEdit } from "./row-edits.ts";
import { RowTable } from "./row-table.ts";

// A scanner or backup tool can hold the old file open for a moment.
const RENAME_RETRY_MS = [10, 50, 250];

export interface IndexSnapshot {
  rows: [string, unknown][];
  /** The version of the file that the rows build on, and how many edits they add to it. */
  stamp: FileStamp | undefined;
  edits: number;
}

/** One agent's sessions.json: what the file holds, with the edits made since laid over it. */
export class AgentIndex {
  readonly agentId: string;
  readonly dir: string;
  readonly path: string;
  readonly #env: Environment;
  readonly #onStale: () => void;
  #table: RowTable;
  #strays = new Map<string, unknown>();
  #unsaved: RowEdit[] = [];
  #stamp: FileStamp | undefined;
  /** Set while the file on disk is missing or unreadable, and so must be written even with no edit. */
  #broken: { damage?: string } | undefined = {};

  /** `onStale` asks for a save that no edit has asked for. */
  constructor(env: Environment, agentId: string, onStale: () => void) {
    this.#env = env;
    this.#onStale = onStale;
    this.agentId = agentId;
    this.dir = sessionsDir(env.stateDir, agentId);
    this.path = join(this.dir, INDEX_FILE);
    this.#table = new RowTable(agentId);
  }

  /** The rows as of now. Every use looks at the file's stamp, so a hand edit counts from the moment it is saved. */
  get rows(): RowTable {
    if (sameStamp(stampOf(this.path), this.#stamp)) return this.#table;
    const parsed = this.#read();
    if (parsed && !parsed.damage) this.#adopt(parsed);
    else this.#onStale();
    return this.#table;
  }

  get needsSave(): boolean {
    return this.#unsaved.length > 0 || this.#broken !== undefined;
  }

  /** Loads the file and replays the journal's edits. A lost or unreadable index is rebuilt from the transcripts. */
  async load(edits: RowEdit[]): Promise<void> {
    this.#unsaved = edits;
    const parsed: ParsedIndex = this.#read() ?? { rows: new Map(), strays: new Map() };
    this.#adopt(parsed);
    if (!this.#broken) return;
    const known = this.#table.snapshot();
    const rebuilt = await rebuildRows(this.dir, this.agentId, known);
    if (rebuilt.length === 0) return;
    this.#adopt({ ...parsed, rows: new Map([...known, ...rebuilt]) });
    const cause = parsed.damage ? "unreadable" : "missing";
    this.#env.warn(
      `${this.path} was ${cause}, so ${rebuilt.length} session(s) were rebuilt from their transcripts, without their labels and settings`,
    );
  }

  apply(edit: RowEdit): void {
    this.#table.apply(edit);
    this.#unsaved.push(edit);
  }

  snapshot(): IndexSnapshot {
    const table = this.rows;
    const rows: [string, unknown][] = table.snapshot();
    for (const stray of this.#strays) if (!table.get(stray[0])) rows.push(stray);
    return { rows, stamp: this.#stamp, edits: this.#unsaved.length };
  }

  /**
   * Replaces the file whole. The old one stays in place until the new one is complete and synced.
   * If it was edited by hand since the snapshot, a new snapshot takes that in.
   */
  async save(first: IndexSnapshot): Promise<void> {
    const { disk } = this.#env;
    const temp = `${this.path}.tmp`;
    try {
      for (let { rows, stamp, edits } = first; ; { rows, stamp, edits } = this.snapshot()) {
        await this.#setAsideIfDamaged();
        await disk.write(temp, formatIndex(rows));
        await disk.sync(temp);
        if (!(await this.#replaceUnlessEdited(temp, stamp))) continue;
        this.#unsaved.splice(0, edits);
        return;
      }
    } finally {
      disk.remove(temp);
    }
  }

  async #replaceUnlessEdited(temp: string, expected: FileStamp | undefined): Promise<boolean> {
    for (let attempt = 0; ; attempt++) {
      if (!sameStamp(stampOf(this.path), expected)) return false;
      try {
        const stamp = stampOf(temp);
        this.#env.disk.rename(temp, this.path);
        this.#stamp = stamp;
        this.#broken = undefined;
        return true;
      } catch (error) {
        if (attempt === RENAME_RETRY_MS.length) throw error;
        await sleep(RENAME_RETRY_MS[attempt]);
      }
    }
  }

  async #setAsideIfDamaged(): Promise<void> {
    const broken = this.#broken;
    const damage = broken?.damage;
    if (!damage) return;
    const { disk, clock, warn } = this.#env;
    const aside = datedName(this.path, "corrupt", clock.now());
    try {
      await disk.write(aside, [await readFile(this.path)]);
      await disk.sync(aside);
      await disk.sync(this.dir);
    } catch (error) {
      disk.remove(aside);
      throw error;
    }
    if (this.#broken === broken) this.#broken = {};
    warn(`${this.path} could not be read (${damage}). Its bytes are kept as ${aside}`);
  }

  #read(): ParsedIndex | undefined {
    const stamp = stampOf(this.path);
    const parsed = stamp && parseIndex(readFileSync(this.path));
    this.#stamp = stamp;
    this.#broken = parsed && !parsed.damage ? undefined : { damage: parsed?.damage };
    return parsed;
  }

  #adopt({ rows, strays }: ParsedIndex): void {
    this.#table = new RowTable(this.agentId, rows);
    this.#strays = strays;
    for (const edit of this.#unsaved) this.#table.apply(edit);
    for (const key of strays.keys()) this.#env.warn(`${this.path}: "${key}" has no sessionId, so it is not a session`);
  }
}
