import { fromColumn, toColumn } from "../columns.ts";
import type { Database } from "../database.ts";
import { mapInSlices } from "../slices.ts";

export interface StoredTranscript {
  id: string;
  key: string;
  sessionId: string;
  /** As a file, without an archive's suffix. */
  name: string;
  size: number;
  state: "current" | "reset" | "deleted";
  archivedAt: number | null;
  /** When it was stored, if it is no archive and no row names it. Only a migration brings such a one. */
  orphanedAt: number | null;
}

const IS_ORPHAN = `state = 'current'
  AND NOT EXISTS (SELECT FROM laneway.sessions s WHERE s.session_id = t.session_id AND s.transcript = t.id)`;

/** The transcripts as a whole, for cleanup. */
export class TranscriptInventory {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async list(agentId: string): Promise<StoredTranscript[]> {
    const rows = await this.#db.query<StoredTranscript>(
      `SELECT id, key, session_id AS "sessionId", name, size, state, archived_at AS "archivedAt",
         CASE WHEN ${IS_ORPHAN} THEN extract(epoch FROM created_at)::float8 * 1000 END AS "orphanedAt"
       FROM laneway.transcripts t WHERE agent_id = $1 AND state <> 'staged'`,
      [toColumn(agentId)],
    );
    return mapInSlices(rows, (row) => ({
      ...row,
      key: fromColumn(row.key),
      sessionId: fromColumn(row.sessionId),
      name: fromColumn(row.name),
    }));
  }

  /** Never removes a session's current transcript. */
  async erase(id: string): Promise<void> {
    const sql = `DELETE FROM laneway.transcripts t WHERE id = $1 AND (archived_at IS NOT NULL OR ${IS_ORPHAN})`;
    await this.#db.query(sql, [id]);
  }

  databaseBytes(): Promise<number> {
    return this.#db.value("SELECT pg_database_size(current_database())");
  }
}
