import type { Database } from "./database.ts";

/** One session's notes. `folder` is where they would be below the agent's `memory/` folder. */
export interface NoteShelf {
  agentId: string;
  folder: string;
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
