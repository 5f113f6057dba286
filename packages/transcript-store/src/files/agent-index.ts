import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { isMissingFile } from "../errors.ts";
import { type FileStamp, sameStamp, stampOf } from "./disk.ts";
import type { Environment } from "./environment.ts";
import { emptyIndex, formatIndex, type ParsedIndex, parseIndexInSlices } from "./index-format.ts";
import { datedName, INDEX_FILE, sessionsDir } from "./layout.ts";
import { rebuildRows } from "./rebuild.ts";
import type { RowEdit } from "./row-edits.ts";
import { RowTable } from "./row-table.ts";

// A scanner or backup tool can hold the old file open for a moment.
const RENAME_RETRY_MS = [10, 50, 250];
const EDITS_PER_PAUSE = 250;

/** Both are undefined where there is no file. */
interface FileVersion {
  stamp: FileStamp | undefined;
  parsed: ParsedIndex | undefined;
}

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
  #refreshing: Promise<void> | undefined;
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

  /** The rows as of the last `refresh`, and every edit since. */
  get rows(): RowTable {
    return this.#table;
  }

  /** Takes in a hand edit. Undefined if the file is unchanged, so that the usual caller need not wait. */
  refresh(): Promise<void> | undefined {
    if (this.#refreshing || this.#isCurrent()) return this.#refreshing;
    this.#refreshing = this.#reread().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  get needsSave(): boolean {
    return this.#unsaved.length > 0 || this.#broken !== undefined;
  }

  /** Loads the file and replays the journal's edits. A lost or unreadable index is rebuilt from the transcripts. */
  async load(edits: RowEdit[]): Promise<void> {
    this.#unsaved = edits;
    const version = await this.#read();
    const parsed = version.parsed ?? emptyIndex();
    await this.#adopt(parsed, version);
    if (!this.#broken) return;
    const known = this.#table.snapshot();
    const rebuilt = await rebuildRows(this.dir, this.agentId, known);
    if (rebuilt.length === 0) return;
    await this.#adopt({ ...parsed, rows: new Map([...known, ...rebuilt]) }, version);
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
        if (await this.#replaceUnlessEdited(temp, stamp)) {
          this.#unsaved.splice(0, edits);
          return;
        }
        await this.refresh();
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

  #isCurrent(): boolean {
    return sameStamp(stampOf(this.path), this.#stamp);
  }

  async #reread(): Promise<void> {
    while (!this.#isCurrent()) {
      const version = await this.#read();
      if (version.parsed && !version.parsed.damage) {
        await this.#adopt(version.parsed, version);
      } else {
        this.#note(version);
        this.#onStale();
      }
    }
  }

  async #read(): Promise<FileVersion> {
    const stamp = stampOf(this.path);
    try {
      return { stamp, parsed: await parseIndexInSlices(await readFile(this.path)) };
    } catch (error) {
      if (!isMissingFile(error)) throw error;
      return { stamp: undefined, parsed: undefined };
    }
  }

  #note({ stamp, parsed }: FileVersion): void {
    this.#stamp = stamp;
    this.#broken = parsed && !parsed.damage ? undefined : { damage: parsed?.damage };
  }

  async #adopt({ rows, strays, ignored }: ParsedIndex, version: FileVersion): Promise<void> {
    const table = await RowTable.of(this.agentId, rows);
    // The loop also meets the edits that arrive while it pauses.
    for (const [count, edit] of this.#unsaved.entries()) {
      table.apply(edit);
      if (count % EDITS_PER_PAUSE === EDITS_PER_PAUSE - 1) await setImmediate();
    }
    this.#table = table;
    this.#strays = strays;
    this.#note(version);
    for (const key of strays.keys()) this.#env.warn(`${this.path}: "${key}" has no sessionId, so it is not a session`);
    for (const field of ignored) this.#env.warn(`${this.path}: ${field} has the wrong type, and counts as not set`);
  }
}
