import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Clock, nodeDisk } from "@laneway/transcript-store";
import type { Settings } from "../config/settings.ts";

export interface Note {
  date: string;
  text: string;
}

const NOTE_FILE = /^(\d{4}-\d\d-\d\d)\.md$/;

function notesIn(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The folder of a session's notes: `memory/` for the main session, and one of its own below that for any other. */
export function notesDir(settings: Settings, key: string): string {
  const agent = settings.agentOf(key);
  const root = join(agent.workspace, "memory");
  if (key === settings.key("main", agent.id)) return root;
  // The hash keeps keys apart that differ only by case or punctuation.
  const readable = key
    .split(":")
    .slice(2)
    .join("-")
    .toLowerCase()
    .replace(/[^a-z0-9-]+/g, "_")
    .slice(0, 60);
  return join(root, "sessions", `${readable}-${hash("sha256", key).slice(0, 24)}`);
}

/** Notes in `YYYY-MM-DD.md` files, one a line. They are only ever appended to. */
export class Notebook {
  readonly #clock: Clock;
  #lastAppend: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Newest first, reading files only as far as the caller goes. */
  async *read(dir: string): AsyncGenerator<Note> {
    if (!statSync(dir, { throwIfNoEntry: false })) return;
    for (const name of (await readdir(dir)).sort().reverse()) {
      const date = NOTE_FILE.exec(name)?.[1];
      if (!date) continue;
      const text = new TextDecoder().decode(await readFile(join(dir, name)));
      for (const note of notesIn(text).reverse()) yield { date, text: note };
    }
  }

  /** Adds the lines that today's file does not have yet, durably, and resolves with how many there were. */
  append(dir: string, text: string): Promise<number> {
    const appended = this.#lastAppend.then(() => this.#append(dir, text));
    this.#lastAppend = appended.catch(() => {});
    return appended;
  }

  async #append(dir: string, text: string): Promise<number> {
    const path = join(dir, `${new Date(this.#clock.now()).toISOString().slice(0, 10)}.md`);
    const exists = statSync(path, { throwIfNoEntry: false }) !== undefined;
    const old = exists ? new TextDecoder().decode(await readFile(path)) : "";
    const fresh = new Set(notesIn(text.toWellFormed())).difference(new Set(notesIn(old)));
    if (fresh.size === 0) return 0;
    nodeDisk.makeFolder(dir);
    nodeDisk.append(path, Buffer.from(`${old && !old.endsWith("\n") ? "\n" : ""}${[...fresh].join("\n")}\n`));
    const folders = exists ? [] : [dir, dirname(dir), dirname(dirname(dir))];
    for (const changed of [path, ...folders]) await nodeDisk.sync(changed);
    return fresh.size;
  }
}
