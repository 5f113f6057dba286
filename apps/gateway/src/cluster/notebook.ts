import type { PostgresNotes } from "@laneway/postgres-store";
import type { Clock } from "@laneway/transcript-store";
import {
  COMPARED_BYTES,
  freshLines,
  type Note,
  type Notebook,
  notesOfPage,
  RECALLED_BYTES,
  RECENT_FILES,
  type Shelf,
} from "../memory/notebook.ts";

/** The same pages of notes as on files, in the database. */
export class DatabaseNotebook implements Notebook {
  readonly #notes: PostgresNotes;
  readonly #clock: Clock;

  constructor(notes: PostgresNotes, clock: Clock) {
    this.#notes = notes;
    this.#clock = clock;
  }

  async *read(shelf: Shelf): AsyncGenerator<Note> {
    for (const date of await this.#notes.dates(shelf))
      yield* notesOfPage(date, String((await this.#notes.read(shelf, date)) ?? ""), false);
  }

  recent(shelf: Shelf, maxBytes: number = RECALLED_BYTES): Promise<Note[]> {
    return this.#notes
      .ends(shelf, RECENT_FILES, maxBytes)
      .then((pages) => pages.flatMap(({ date, size, bytes }) => notesOfPage(date, String(bytes), bytes.length < size)));
  }

  async append(shelf: Shelf, lines: string): Promise<number> {
    const date = new Date(this.#clock.now()).toISOString().slice(0, 10);
    // Another node may add to the page between the read and the write.
    for (;;) {
      const page = (await this.#notes.read(shelf, date)) ?? Buffer.alloc(0);
      const fresh = freshLines(lines, await this.recent(shelf, COMPARED_BYTES));
      if (fresh.length === 0) return 0;
      const lead = page.length > 0 && page.at(-1) !== 0x0a ? "\n" : "";
      const bytes = Buffer.from(`${lead}${fresh.join("\n")}\n`);
      if (await this.#notes.append(shelf, date, page.length, bytes)) return fresh.length;
    }
  }
}
