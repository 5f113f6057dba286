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
}

/** The transcripts as a whole, for cleanup. */
export class TranscriptInventory {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async list(agentId: string): Promise<StoredTranscript[]> {
    const rows = await this.#db.query<StoredTranscript>(
      `SELECT id, key, session_id AS "sessionId", name, size, state, archived_at AS "archivedAt"
       FROM laneway.transcripts WHERE agent_id = $1 AND state <> 'staged'`,
      [toColumn(agentId)],
    );
    return mapInSlices(rows, (row) => ({
      ...row,
      key: fromColumn(row.key),
      sessionId: fromColumn(row.sessionId),
      name: fromColumn(row.name),
    }));
  }

  /** Never removes a current transcript. */
  async eraseArchive(id: string): Promise<void> {
    await this.#db.query("DELETE FROM laneway.transcripts WHERE id = $1 AND archived_at IS NOT NULL", [id]);
  }

  databaseBytes(): Promise<number> {
    return this.#db.value("SELECT pg_database_size(current_database())");
  }
}
