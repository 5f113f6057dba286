// Stores many small transcripts in one statement, and a large one in many.
import { hash } from "node:crypto";
import { type NumberedEntry, takesSeq } from "@laneway/transcript-store";
import { ownerOf, readTail, TranscriptFile } from "@laneway/transcript-store/backend";
import { toColumn } from "../columns.ts";
import { rowColumns } from "../sessions/write.ts";
import { indexEntry } from "../transcripts/transcript.ts";
import { BATCH_BYTES, ROW_BYTES } from "./batches.ts";
import type { Connection } from "./connection.ts";
import { type Conversation, type Items, piecesOf } from "./contents.ts";

/** A read of one line unpacks its chunk up to that line. */
const CHUNK_BYTES = 64 * 1024;

const LOAD = `
  WITH transcripts AS (
    INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at)
    SELECT id, agent_id, key, session_id, state, name, owned, size, tail, archived_at
    FROM json_populate_recordset(NULL::laneway.transcripts, $1)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, archived_at = excluded.archived_at
  ), chunks AS (
    INSERT INTO laneway.chunks (transcript, start, bytes) SELECT id, start, substring($3::bytea FROM at + 1 FOR length)
    FROM json_to_recordset($2) AS c (id uuid, start bigint, at int, length int)
  ), entries AS (
    INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms)
    SELECT id, start, stop, seq, at, string_to_array(terms, ' ')
    FROM json_to_recordset($4) AS e (id uuid, start bigint, stop bigint, seq bigint, at float8, terms text)
  )
  INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript)
  SELECT * FROM json_to_recordset($5) AS s (
    "agentId" text, key text, "sessionId" text, label text, "updatedAt" float8, "owesFlush" boolean, doc text, id uuid)`;

const DROP = `
  WITH sessions AS (DELETE FROM laneway.sessions WHERE transcript = ANY ($1))
  DELETE FROM laneway.transcripts WHERE id = ANY ($1)`;

const NOTE_ARRIVALS = `
  UPDATE laneway.sessions s SET arrival = last.position
  FROM (SELECT key, max(position) AS position FROM laneway.inbox GROUP BY key) AS last WHERE s.key = last.key`;

class Batch {
  readonly transcripts = new Map<string, object>();
  readonly chunks: { id: string; start: number; at: number; length: number }[] = [];
  readonly pieces: Buffer[] = [];
  readonly entries: object[] = [];
  readonly sessions: object[] = [];
  piecesBytes = 0;
  otherBytes = 0;

  addPiece(id: string, start: number, piece: Buffer): void {
    for (let at = 0; at < piece.length; at += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, piece.length - at);
      this.chunks.push({ id, start: start + at, at: this.piecesBytes + at, length });
    }
    this.pieces.push(piece);
    this.piecesBytes += piece.length;
  }

  values(): unknown[] {
    const { transcripts, chunks, pieces, entries, sessions } = this;
    return [[...transcripts.values()], chunks, Buffer.concat(pieces), entries, sessions].map((value) =>
      Buffer.isBuffer(value) ? value : JSON.stringify(value),
    );
  }
}

/** One batch is read and parsed while the server stores the one before. */
class Loader {
  readonly #connection: Connection;
  #batch = new Batch();
  #sent: Promise<unknown> = Promise.resolve();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** The transcript is `staged` until the batch with its last entry and its row is stored. */
  async add(id: string, conversation: Conversation): Promise<void> {
    const { agentId, key, sessionId, name, state, archivedAt, session, size } = conversation;
    const source = await conversation.open();
    await using file = new TranscriptFile(source, size);
    const tail = await readTail(file);
    const names = { agent_id: agentId, key: toColumn(key), session_id: toColumn(sessionId), name: toColumn(name) };
    const columns = { id, ...names, owned: (await ownerOf(file)) === key, size, tail: JSON.stringify(tail) };
    this.#batch.transcripts.set(id, { ...columns, state: "staged" });
    // Indexing is the slow part, so it comes first and is what the progress shows.
    for await (const { entry, line } of file.branch(size, tail.seq)) {
      if (!takesSeq(entry)) continue;
      const indexed = await indexEntry(key, entry as NumberedEntry, line.start, line.end);
      this.#batch.entries.push({ id, ...indexed });
      await this.#grown(indexed.terms?.length ?? 0);
    }
    let start = 0;
    for await (const piece of piecesOf(conversation, source)) {
      this.#batch.addPiece(id, start, piece);
      start += piece.length;
      await this.#grown(0);
    }
    this.#batch.transcripts.set(id, { ...columns, state, archived_at: archivedAt });
    const row = session && { id, agentId, key: toColumn(session.storedKey), ...rowColumns(session.row) };
    if (row) this.#batch.sessions.push(row);
    await this.#grown(row?.doc.length ?? 0);
  }

  async finish(): Promise<void> {
    await this.#send();
    await this.#sent;
  }

  async #grown(bytes: number): Promise<void> {
    this.#batch.otherBytes += ROW_BYTES + bytes;
    if (this.#batch.otherBytes + this.#batch.piecesBytes >= BATCH_BYTES) await this.#send();
  }

  async #send(): Promise<void> {
    const values = this.#batch.values();
    this.#batch = new Batch();
    await this.#sent;
    this.#sent = this.#connection.query(LOAD, values);
    // Its failure is thrown by the next send.
    this.#sent.catch(() => {});
  }
}

/** The same in the next run, unless the transcript or its row has changed. */
function idOf({ agentId, key, name, version, session }: Conversation): string {
  const digits = hash("sha256", JSON.stringify([agentId, key, name, version, session]));
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

export async function loadConversations(connection: Connection, conversations: Items<Conversation>): Promise<void> {
  // Building it at the end is several times faster than keeping it up to date.
  await connection.query("DROP INDEX IF EXISTS laneway.entries_terms_idx");
  await connection.query("DELETE FROM laneway.transcripts WHERE state = 'staged'");
  const stored = await connection.query<{ id: string; place: string | null }>(
    `SELECT id, s.agent_id || '/' || s.key AS place
     FROM laneway.transcripts LEFT JOIN laneway.sessions s ON transcript = id`,
  );
  const earlier = new Set(stored.map(({ id }) => id));
  const earlierRows = new Map(stored.map(({ id, place }) => [place, id]));
  const loader = new Loader(connection);
  for await (const conversation of conversations) {
    const { agentId, session } = conversation;
    const id = idOf(conversation);
    if (earlier.delete(id)) continue;
    const outdated = session && earlierRows.get(`${agentId}/${toColumn(session.storedKey)}`);
    if (outdated) await connection.query(DROP, [[outdated]]);
    await loader.add(id, conversation);
  }
  await loader.finish();
  await connection.query(DROP, [[...earlier]]);
  await connection.query(NOTE_ARRIVALS);
}
