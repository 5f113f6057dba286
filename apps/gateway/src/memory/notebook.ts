import { hash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { type Clock, nodeDisk } from "@laneway/transcript-store";
import type { Settings } from "../config/settings.ts";

export interface Note {
  date: string;
  text: string;
}

/** Where one session's notes are. */
export interface Shelf {
  agentId: string;
  /** Below the agent's `memory/` folder. */
  folder: string;
  dir: string;
}

export interface Notebook {
  /** All notes, newest first, read only as far as the caller goes. */
  read(shelf: Shelf): AsyncGenerator<Note>;
  /** The newest notes, for each turn. */
  recent(shelf: Shelf): Promise<readonly Note[]>;
  /** Adds the lines that are not among the latest notes yet, durably, and resolves with how many there were. */
  append(shelf: Shelf, lines: string): Promise<number>;
}

const NOTE_FILE = /^\d{4}-\d\d-\d\d\.md$/;
// These keep a turn's cost apart from the number of notes.
export const RECENT_FILES = 30;
/** Holds the longest note that `memory_append` takes. */
export const RECALLED_BYTES: number = 64 * 1024;
export const COMPARED_BYTES: number = 256 * 1024;
const KEPT_FOLDERS = 256;

function notesIn(lines: string): string[] {
  return lines
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Newest first. A page whose beginning was cut off loses its first line. */
export function notesOfPage(date: string, page: string, isCut: boolean): Note[] {
  const whole = notesIn(isCut ? page.replace(/^[^\n]*/, "") : page);
  return whole.reverse().map((note) => ({ date, text: note }));
}

export function freshLines(lines: string, notes: readonly Note[]): string[] {
  // A model that sends a note again may copy the date that it was shown with.
  const saved = new Set(notes.flatMap((note) => [note.text, `${note.date}: ${note.text}`]));
  return [...new Set(notesIn(lines.toWellFormed())).difference(saved)];
}

/** The folder of a session's notes: `memory/` for the main session, and one of its own below that for any other. */
export function shelfOf(settings: Settings, key: string): Shelf {
  const agent = settings.agentOf(key);
  const root = join(agent.workspace, "memory");
  if (key === settings.key("main", agent.id)) return { agentId: agent.id, folder: "", dir: root };
  // The hash keeps keys apart that differ only by case or punctuation.
  const readable = key
    .split(":")
    .slice(2)
    .join("-")
    .toLowerCase()
    .replace(/[^a-z0-9-]+/g, "_")
    .slice(0, 60);
  const folder = `sessions/${readable}-${hash("sha256", key).slice(0, 24)}`;
  return { agentId: agent.id, folder, dir: join(root, folder) };
}

/** Tells whether a file has changed, or a folder's list of files. */
function versionOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.size}:${stats.ctimeNs}`;
}

async function newestFirst(dir: string): Promise<string[]> {
  if (!versionOf(dir)) return [];
  return (await readdir(dir))
    .filter((name) => NOTE_FILE.test(name))
    .sort()
    .reverse();
}

/** The notes in a file's last `maxBytes`, newest first. */
async function readEnd(dir: string, name: string, maxBytes: number): Promise<{ notes: Note[]; size: number }> {
  await using file = await open(join(dir, name));
  const { size } = await file.stat();
  const start = Math.max(0, size - maxBytes);
  const page = await text(file.createReadStream({ start, autoClose: false }));
  return { notes: notesOfPage(name.slice(0, 10), page, start > 0), size };
}

interface Recent {
  notes: Note[];
  /** Of the folder and of each file that was read. */
  versions: Map<string, string | undefined>;
}

async function readRecent(dir: string, maxBytes: number): Promise<Recent> {
  const recent: Recent = { notes: [], versions: new Map([[dir, versionOf(dir)]]) };
  let left = maxBytes;
  for (const name of (await newestFirst(dir)).slice(0, RECENT_FILES)) {
    recent.versions.set(join(dir, name), versionOf(join(dir, name)));
    const { notes, size } = await readEnd(dir, name, left);
    recent.notes = recent.notes.concat(notes);
    left -= size;
    if (left <= 0) break;
  }
  return recent;
}

/** Notes in `YYYY-MM-DD.md` files, one a line. They are only ever appended to. */
export class FileNotebook implements Notebook {
  readonly #clock: Clock;
  /** The least recently used comes first. */
  readonly #recent = new Map<string, Recent>();
  #lastAppend: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async *read({ dir }: Shelf): AsyncGenerator<Note> {
    for (const name of await newestFirst(dir)) yield* (await readEnd(dir, name, Infinity)).notes;
  }

  /** They are read again only after a change, by hand or not. */
  async recent({ dir }: Shelf): Promise<readonly Note[]> {
    let recent = this.#recent.get(dir);
    if (!recent && !versionOf(dir)) return [];
    if (!recent?.versions.entries().every(([path, version]) => versionOf(path) === version)) {
      recent = await readRecent(dir, RECALLED_BYTES);
    }
    this.#recent.delete(dir);
    this.#recent.set(dir, recent);
    if (this.#recent.size > KEPT_FOLDERS) this.#recent.delete(this.#recent.keys().next().value as string);
    return recent.notes;
  }

  append({ dir }: Shelf, lines: string): Promise<number> {
    const appended = this.#lastAppend.then(() => this.#append(dir, lines));
    this.#lastAppend = appended.catch(() => {});
    return appended;
  }

  async #append(dir: string, lines: string): Promise<number> {
    const path = join(dir, `${new Date(this.#clock.now()).toISOString().slice(0, 10)}.md`);
    const { notes } = await readRecent(dir, COMPARED_BYTES);
    const fresh = freshLines(lines, notes);
    if (fresh.length === 0) return 0;
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    // A file that was edited by hand may lack its last newline.
    const lead = size > 0 && (await text(createReadStream(path, { start: size - 1 }))) !== "\n" ? "\n" : "";
    nodeDisk.makeFolder(dir);
    nodeDisk.append(path, Buffer.from(`${lead}${fresh.join("\n")}\n`));
    const folders = size > 0 ? [] : [dir, dirname(dir), dirname(dirname(dir))];
    for (const changed of [path, ...folders]) await nodeDisk.sync(changed);
    return fresh.length;
  }
}
