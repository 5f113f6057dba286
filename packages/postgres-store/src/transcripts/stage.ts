import { randomUUID } from "node:crypto";
import { type NumberedEntry, takesSeq } from "@laneway/transcript-store";
import { EMPTY_TAIL, ownerOf, readTail, type TranscriptFile } from "@laneway/transcript-store/backend";
import { toColumn } from "../columns.ts";
import type { Database } from "../database.ts";
import { type IndexedEntry, indexEntry, openTranscript, type Transcript } from "./transcript.ts";

/** Of transcript, between two statements. Working out their terms holds the event loop. */
const BATCH_BYTES = 128 * 1024;

export interface TranscriptName {
  agentId: string;
  key: string;
  sessionId: string;
  name: string;
}

async function indexBranch(db: Database, file: TranscriptFile, key: string, { id, tail }: Transcript): Promise<void> {
  let batch: IndexedEntry[] = [];
  let bytes = 0;
  const store = async (): Promise<void> => {
    await db.query(
      `INSERT INTO laneway.entries SELECT $1, start, stop, seq, at, string_to_array(terms, ' ')
       FROM jsonb_to_recordset($2) AS e (start bigint, stop bigint, seq bigint, at float8, terms text)
       ON CONFLICT DO NOTHING`,
      [id, JSON.stringify(batch)],
    );
    [batch, bytes] = [[], 0];
  };
  for await (const { entry, line } of file.branch(tail.size, tail.seq)) {
    if (!takesSeq(entry)) continue;
    batch.push(await indexEntry(key, entry as NumberedEntry, line.start, line.end));
    bytes += line.bytes.length;
    if (bytes >= BATCH_BYTES) await store();
  }
  if (batch.length > 0) await store();
}

/** Stores a transcript of any size in many statements. Nothing sees it until a write gives it another state. */
export async function stageTranscript(
  db: Database,
  { agentId, key, sessionId, name }: TranscriptName,
  content: AsyncIterable<string | Buffer>,
): Promise<Transcript> {
  const id = randomUUID();
  await db.query(
    `INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail)
     VALUES ($1, $2, $3, $4, 'staged', $5, false, 0, $6) ON CONFLICT DO NOTHING`,
    [id, agentId, toColumn(key), toColumn(sessionId), toColumn(name), JSON.stringify(EMPTY_TAIL)],
  );
  try {
    let size = 0;
    for await (const piece of content) {
      const bytes = Buffer.from(piece);
      await db.query("INSERT INTO laneway.chunks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", [id, size, bytes]);
      size += bytes.length;
    }
    const file = openTranscript(db, id, size);
    const transcript = { id, tail: await readTail(file), owned: (await ownerOf(file)) === key };
    await indexBranch(db, file, key, transcript);
    return transcript;
  } catch (error) {
    await discardStaged(db, id);
    throw error;
  }
}

/** What this cannot remove, the sweep does a day later. */
export async function discardStaged(db: Database, id: string): Promise<void> {
  await db.query("DELETE FROM laneway.transcripts WHERE id = $1 AND state = 'staged'", [id]).catch(() => {});
}
