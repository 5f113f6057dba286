import { closeSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { FILE_MODE, type FileStamp } from "../files/disk.ts";

const SEARCH_FILE = "search.sqlite";
/** Raise it with any change to the tables, the terms or what is searchable. */
const FORMAT_VERSION = 1;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;
const LATEST_TIME_MS = 2 ** 48;

// The index holds no text. A message's id is its time, so the newest matches come first with no sorting.
// Its `seq` is null while it is off the current branch.
const SCHEMA = `
  BEGIN;
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, agentId TEXT NOT NULL, name TEXT NOT NULL, key TEXT NOT NULL, sessionId TEXT NOT NULL,
    progress TEXT NOT NULL, UNIQUE (agentId, name));
  CREATE INDEX files_by_key ON files (key);
  CREATE TABLE messages (
    id INTEGER PRIMARY KEY, file INTEGER NOT NULL, seq INTEGER, start INTEGER NOT NULL, length INTEGER NOT NULL,
    crc INTEGER NOT NULL);
  CREATE INDEX messages_by_file ON messages (file);
  CREATE VIRTUAL TABLE terms USING fts5 (text, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
  PRAGMA user_version = ${FORMAT_VERSION};
  COMMIT;`;

const SQL = {
  anyFile: "SELECT 1 FROM files LIMIT 1",
  file: "SELECT * FROM files WHERE agentId = ? AND name = ?",
  places: "SELECT agentId, name FROM files",
  livePlacesOf: "SELECT agentId, name FROM files WHERE key = ? AND name GLOB '*.jsonl'",
  putFile: "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)",
  deleteFile: "DELETE FROM files WHERE id = ?",
  hasMessage: "SELECT 1 FROM messages WHERE id = ?",
  addMessage: "INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?)",
  messagesOf: "SELECT id, start FROM messages WHERE file = ?",
  setSeq: "UPDATE messages SET seq = ? WHERE id = ?",
  deleteMessages: "DELETE FROM messages WHERE file = ?",
  addTerms: "INSERT INTO terms (rowid, text) VALUES (?, ?)",
  deleteTerms: "DELETE FROM terms WHERE rowid IN (SELECT id FROM messages WHERE file = ?)",
  matches: `
    SELECT agentId, name, key, sessionId, seq, start, length, crc
    FROM terms CROSS JOIN messages ON messages.id = terms.rowid CROSS JOIN files ON files.id = messages.file
    WHERE terms MATCH ? AND seq IS NOT NULL ORDER BY terms.rowid DESC`,
} as const;

/** A file in an agent's sessions folder. */
export interface Place {
  agentId: string;
  name: string;
}

export interface Attribution {
  key: string;
  sessionId: string;
}

/** Where a line is, and a checksum that tells whether it still is. */
export interface LineRef {
  start: number;
  length: number;
  crc: number;
}

/** How far a file has been read. */
export interface Progress {
  stamp: FileStamp;
  /** All that `stamp` covers has been read. */
  complete: boolean;
  /** The key that the file itself names. */
  owner?: string;
  offset: number;
  seq: number;
  lastLine?: LineRef;
  leafId?: string;
  /** A branch or a jump in `seq` was passed, so counting forwards may disagree with history. */
  irregular: boolean;
}

export type IndexedFile = Place & Attribution & { id: number; progress: Progress };
export type Match = Place & Attribution & LineRef & { seq: number };

export function isDamage(error: unknown): error is Error {
  const code = ((error as { errcode?: number }).errcode ?? 0) & 0xff;
  return code === SQLITE_CORRUPT || code === SQLITE_NOTADB;
}

interface Connection {
  db: DatabaseSync;
  sql: Record<keyof typeof SQL, StatementSync>;
}

function connect(path: string): Connection {
  // SQLite gives its side files the mode of this one.
  closeSync(openSync(path, "a", FILE_MODE));
  const db = new DatabaseSync(path, { timeout: 5000 });
  try {
    // A power cut may cost the last bursts, which are then read again.
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608");
    const version = db.prepare("PRAGMA user_version").get()?.user_version;
    if (version === 0) db.exec(SCHEMA);
    else if (version !== FORMAT_VERSION) throw new Error(`it has format ${version}`);
    const sql = Object.fromEntries(Object.entries(SQL).map(([name, text]) => [name, db.prepare(text)]));
    // Reads a page of the first table, so a file cut short shows itself here.
    sql.anyFile?.get();
    return { db, sql: sql as Connection["sql"] };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The index file. */
export class SearchDb {
  readonly #path: string;
  readonly #warn: (message: string) => void;
  #connection: Connection;
  #unwritten: { id: number; terms: string }[] = [];
  #previous = { file: 0, timeMs: 0, id: 0 };

  constructor(stateDir: string, warn: (message: string) => void) {
    this.#path = join(stateDir, SEARCH_FILE);
    this.#warn = warn;
    try {
      this.#connection = connect(this.#path);
    } catch (error) {
      this.#connection = this.#replace(error as Error);
    }
  }

  get #sql(): Connection["sql"] {
    return this.#connection.sql;
  }

  /** Starts again from an empty index. */
  rebuild(reason: Error): void {
    this.close();
    this.#unwritten = [];
    this.#connection = this.#replace(reason);
  }

  close(): void {
    this.#connection.db.close();
  }

  /** After a failure, rebuild or close. Either takes the work back. */
  async transaction(work: () => Promise<void>): Promise<void> {
    this.#connection.db.exec("BEGIN");
    await work();
    this.#writeTerms();
    this.#connection.db.exec("COMMIT");
  }

  isEmpty(): boolean {
    return !this.#sql.anyFile.get();
  }

  file({ agentId, name }: Place): IndexedFile | undefined {
    const row = this.#sql.file.get(agentId, name);
    return row && ({ ...row, progress: JSON.parse(row.progress as string) } as IndexedFile);
  }

  places(): Place[] {
    return this.#sql.places.all() as unknown as Place[];
  }

  /** The key's files that were not archived when last seen. */
  livePlacesOf(key: string): Place[] {
    return this.#sql.livePlacesOf.all(key) as unknown as Place[];
  }

  /** Adds the file if it has no id yet. */
  putFile(file: Omit<IndexedFile, "id"> & { id?: number }): IndexedFile {
    const { id = null, agentId, name, key, sessionId, progress } = file;
    const { lastInsertRowid } = this.#sql.putFile.run(id, agentId, name, key, sessionId, JSON.stringify(progress));
    return { ...file, id: Number(lastInsertRowid) };
  }

  dropFile(place: Place): void {
    const id = this.file(place)?.id;
    if (id === undefined) return;
    this.#writeTerms();
    this.#sql.deleteTerms.run(id);
    this.#sql.deleteMessages.run(id);
    this.#sql.deleteFile.run(id);
  }

  addMessage(file: number, timeMs: number, seq: number, { start, length, crc }: LineRef, terms: string): void {
    const previous = this.#previous;
    const follows = previous.file === file && timeMs >= previous.timeMs;
    const id = this.#freeId(Math.max(Math.min(timeMs, LATEST_TIME_MS), follows ? previous.id + 1 : 1));
    this.#sql.addMessage.run(id, file, seq, start, length, crc);
    this.#unwritten.push({ id, terms });
    this.#previous = { file, timeMs, id };
  }

  /** Gives a file's messages the `seq` listed for their offset, and hides those not listed. */
  renumber(file: number, seqByStart: ReadonlyMap<number, number | undefined>): void {
    for (const { id, start } of this.#sql.messagesOf.all(file) as { id: number; start: number }[]) {
      this.#sql.setSeq.run(seqByStart.get(start) ?? null, id);
    }
  }

  /** The messages that have all of the terms, newest first. */
  matches(terms: readonly string[]): Iterable<Match> {
    // Quoted, a term is never syntax. None holds a quote.
    const expression = [...new Set(terms)].map((term) => `"${term}"`).join(" ");
    return this.#sql.matches.iterate(expression) as Iterable<unknown> as Iterable<Match>;
  }

  #replace(reason: Error): Connection {
    for (const suffix of ["-wal", "-shm", ""]) rmSync(this.#path + suffix, { force: true });
    const connection = connect(this.#path);
    this.#warn(`rebuilding the search index ${this.#path}: ${reason.message}`);
    return connection;
  }

  /** `wanted`, or the id after a run of taken ones. Long runs, as files with one time stamp make, are bisected. */
  #freeId(wanted: number): number {
    let [taken, free] = [wanted - 1, wanted];
    while (this.#sql.hasMessage.get(free)) [taken, free] = [free, free + (free - wanted + 1)];
    while (free - taken > 1) {
      const middle = Math.floor((taken + free) / 2);
      if (this.#sql.hasMessage.get(middle)) taken = middle;
      else free = middle;
    }
    return free;
  }

  /** In order, because FTS5 writes out a segment whenever an id is lower than the one before. */
  #writeTerms(): void {
    for (const { id, terms } of this.#unwritten.sort((a, b) => a.id - b.id)) this.#sql.addTerms.run(id, terms);
    this.#unwritten = [];
  }
}
