import type { Database } from "./database.ts";

/** One session's notes. `folder` is where they would be below the agent's `memory/` folder. */
export interface NoteShelf {
  agentId: string;
  folder: string;
}

export interface PageEnd {
  date: string;
  size: number;
  bytes: Buffer;
}

/** Memory notes: one page of text a day, only ever appended to. */
export class PostgresNotes {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Newest first. */
  dates({ agentId, folder }: NoteShelf): Promise<string[]> {
    const sql = "SELECT ARRAY(SELECT date FROM laneway.notes WHERE agent_id = $1 AND folder = $2 ORDER BY date DESC)";
    return this.#db.value(sql, [agentId, folder]);
  }

  read({ agentId, folder }: NoteShelf, date: string): Promise<Buffer | undefined> {
    const sql = "SELECT bytes FROM laneway.notes WHERE agent_id = $1 AND folder = $2 AND date = $3";
    return this.#db.value(sql, [agentId, folder, date]);
  }

  /** The last `maxBytes` of the newest pages, newest first. `size` is that of the whole page. */
  ends({ agentId, folder }: NoteShelf, pages: number, maxBytes: number): Promise<PageEnd[]> {
    return this.#db.query(
      `SELECT date, size, substring(bytes FROM greatest(total - $4, 0)::int + 1) AS bytes FROM (
         SELECT date, bytes, length(bytes) AS size, sum(length(bytes)) OVER (ORDER BY date DESC) AS total
         FROM laneway.notes WHERE agent_id = $1 AND folder = $2 ORDER BY date DESC LIMIT $3) AS page
       WHERE total - size < $4 ORDER BY date DESC`,
      [agentId, folder, pages, maxBytes],
    );
  }

  /** Does nothing, and resolves with false, unless the page ends at `offset`. */
  async append({ agentId, folder }: NoteShelf, date: string, offset: number, bytes: Buffer): Promise<boolean> {
    const stored = await this.#db.value<boolean | undefined>(
      `INSERT INTO laneway.notes AS page VALUES ($1, $2, $3, $4) ON CONFLICT (agent_id, folder, date)
       DO UPDATE SET bytes = page.bytes || $4 WHERE length(page.bytes) = $5 RETURNING true`,
      [agentId, folder, date, bytes, offset],
    );
    return stored === true;
  }
}
