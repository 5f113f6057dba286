import type { SessionRow } from "@laneway/transcript-store";
import { fromColumn } from "../columns.ts";
import { storedBytes } from "../transcripts/transcript.ts";
import { inBatches } from "./batches.ts";
import type { Connection } from "./connection.ts";
import { type Conversation, inMemory, type Readers, SMALL_BYTES } from "./contents.ts";
import { contentHash } from "./digests.ts";

/** Rows that may be megabytes each are fetched a few at a time. */
const [FEW, MANY] = [20, 1000];

const TRANSCRIPTS = `
  SELECT t.id, t.agent_id, t.key, t.session_id, name, state, archived_at, size, s.key AS stored_key, doc,
    state = 'current' AND count(*) OVER (PARTITION BY t.agent_id, name, state) > 1 AS shares_name
  FROM laneway.transcripts t LEFT JOIN laneway.sessions s ON s.transcript = t.id
  WHERE state <> 'staged' ORDER BY version, t.id`;

const JOBS = `
  SELECT doc, ARRAY(SELECT r.doc FROM laneway.runs r WHERE job = id ORDER BY r.position DESC) AS runs
  FROM laneway.jobs ORDER BY position`;

interface TranscriptRow {
  id: string;
  agent_id: string;
  key: string;
  session_id: string;
  name: string;
  state: Conversation["state"];
  archived_at: number | null;
  size: number;
  stored_key: string | null;
  doc: string | null;
  shares_name: boolean;
}

function conversationOf(found: TranscriptRow, open: Conversation["open"]): Conversation {
  const { id, agent_id: agentId, state, size, stored_key: storedKey, doc } = found;
  return {
    agentId,
    key: fromColumn(found.key),
    sessionId: fromColumn(found.session_id),
    name: fromColumn(found.name),
    state,
    archivedAt: found.archived_at === null ? undefined : Math.trunc(found.archived_at),
    session: storedKey && doc ? { storedKey: fromColumn(storedKey), row: JSON.parse(doc) } : undefined,
    size,
    version: id,
    open,
  };
}

function renamed(conversation: Conversation, name: string): Conversation {
  const { session } = conversation;
  const row = { ...session?.row, sessionFile: name } as SessionRow;
  return { ...conversation, name, session: session && { ...session, row } };
}

async function smallTranscripts(connection: Connection, batch: TranscriptRow[]): Promise<Map<string, Buffer>> {
  const rows = await connection.query<{ id: string; bytes: Buffer }>(
    "SELECT id, laneway.bytes(id, 0, size) AS bytes FROM laneway.transcripts WHERE id = ANY ($1)",
    [batch.filter(({ size }) => size <= SMALL_BYTES).map(({ id }) => id)],
  );
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}

async function* readConversations(connection: Connection): AsyncGenerator<Conversation> {
  const sharedNames = new Map<string, string>();
  for await (const page of connection.pages<TranscriptRow>(TRANSCRIPTS, MANY)) {
    for await (const batch of inBatches(page, ({ size }) => Math.min(size, SMALL_BYTES))) {
      let small: Promise<Map<string, Buffer>> | undefined;
      for (const found of batch) {
        const conversation = conversationOf(found, async () => {
          small ??= smallTranscripts(connection, batch);
          const bytes = (await small).get(found.id);
          return bytes ? inMemory(bytes) : storedBytes(connection, found.id);
        });
        if (!found.shares_name) {
          yield conversation;
          continue;
        }
        // Rows that named one file have a copy each here. Copies that have grown apart need a file each.
        const [place, content] = [`${found.agent_id}/${found.name}`, await contentHash(conversation)];
        if (!sharedNames.has(place)) sharedNames.set(place, content);
        yield sharedNames.get(place) === content ? conversation : renamed(conversation, `${found.id}.jsonl`);
      }
    }
  }
}

export function databaseReaders(connection: Connection): Readers {
  async function* rows<R>(sql: string, pageSize: number): AsyncGenerator<R> {
    for await (const page of connection.pages<R>(sql, pageSize)) yield* page;
  }
  return {
    notes: () => rows(`SELECT agent_id AS "agentId", folder, date, bytes FROM laneway.notes`, FEW),
    async *jobs() {
      for await (const { doc, runs } of rows<{ doc: string; runs: string[] }>(JOBS, FEW))
        yield { job: JSON.parse(doc), runs: runs.map((run) => JSON.parse(run)) };
    },
    messages: () =>
      rows(
        "SELECT digest, item, progress FROM laneway.inbox JOIN laneway.receipts USING (run_id) ORDER BY position",
        FEW,
      ),
    deliveries: () =>
      rows(`SELECT doc AS delivery, failed_at AS "failedAt" FROM laneway.outbox ORDER BY position`, FEW),
    receipts: () =>
      rows("SELECT digest, receipt FROM laneway.receipts WHERE receipt IS NOT NULL ORDER BY ended_at, run_id", MANY),
    transcripts: () => readConversations(connection),
  };
}
