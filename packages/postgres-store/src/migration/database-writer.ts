import type { Delivery, EndedReceipt, InboxItem } from "@laneway/transcript-store";
import { idColumn, toColumn } from "../columns.ts";
import { inBatches } from "./batches.ts";
import type { Connection } from "./connection.ts";
import type { Items, Writers } from "./contents.ts";
import { loadConversations } from "./transcript-loader.ts";

/** `$1` is a JSON array of rows. `place` keeps their order. */
function given(columns: string): string {
  const names = columns.replace(/ \w+(?=,|$)/g, "");
  return `ROWS FROM (json_to_recordset($1) AS (${columns})) WITH ORDINALITY AS given (${names}, place)`;
}

const MESSAGES = `
  WITH given AS (SELECT * FROM ${given("run_id text, key text, digest text, item text, progress text")}),
    receipts AS (INSERT INTO laneway.receipts (run_id, digest) SELECT run_id, digest FROM given)
  INSERT INTO laneway.inbox (position, run_id, key, bytes, item, progress)
  SELECT nextval('laneway.ticks'), run_id, key, octet_length(item), item, progress FROM given ORDER BY place`;

const DELIVERIES = `
  INSERT INTO laneway.outbox (id, route, key, doc, failed_at) SELECT id, route, key, doc, failed_at
  FROM ${given("id text, route text, key text, doc text, failed_at float8")} ORDER BY place`;

const RECEIPTS = `
  INSERT INTO laneway.receipts (run_id, digest, ended_at, receipt) SELECT run_id, digest, ended_at, receipt
  FROM ${given("run_id text, digest text, ended_at float8, receipt text")}`;

const NOTES = `
  INSERT INTO laneway.notes (agent_id, folder, date, bytes) SELECT agent_id, folder, date, decode(bytes, 'base64')
  FROM ${given("agent_id text, folder text, date text, bytes text")}`;

const JOBS = `
  WITH given AS (SELECT * FROM ${given("id text, doc text, runs json")}),
    jobs AS (INSERT INTO laneway.jobs (id, doc) SELECT id, doc FROM given ORDER BY place)
  INSERT INTO laneway.runs (job, run_id, doc) SELECT id, run->>0, run->>1
  FROM given, json_array_elements(runs) WITH ORDINALITY AS listed (run, age) ORDER BY place, age DESC`;

export function databaseWriters(connection: Connection): Writers {
  /** A writer that empties the table with `clear`, and fills it with `insert`. */
  function replacing<T>(clear: string, insert: string, columnsOf: (record: T) => object) {
    async function* texts(records: Items<T>): AsyncGenerator<string> {
      for await (const record of records) yield JSON.stringify(columnsOf(record));
    }
    return async (records: Items<T>): Promise<void> => {
      await connection.query(clear);
      for await (const batch of inBatches(texts(records), (text) => text.length))
        await connection.query(insert, [`[${batch.join()}]`]);
    };
  }

  return {
    notes: replacing("DELETE FROM laneway.notes", NOTES, ({ agentId, folder, date, bytes }) => ({
      agent_id: agentId,
      folder,
      date,
      bytes: bytes.toString("base64"),
    })),
    jobs: replacing("DELETE FROM laneway.jobs", JOBS, ({ job, runs }) => ({
      id: idColumn(job.id),
      doc: JSON.stringify(job),
      runs: runs.map((run) => [idColumn(run.runId), JSON.stringify(run)]),
    })),
    // A run id can have moved from the inbox to the receipts since an earlier run, or expired and come back.
    messages: replacing(
      "TRUNCATE laneway.inbox, laneway.receipts, laneway.backlogs, laneway.backlog_bytes",
      MESSAGES,
      (message) => {
        const { runId, key }: InboxItem<unknown> = JSON.parse(message.item);
        return { ...message, run_id: idColumn(runId), key: toColumn(key) };
      },
    ),
    deliveries: replacing("DELETE FROM laneway.outbox", DELIVERIES, ({ delivery, failedAt }) => {
      const { id, route, key }: Delivery = JSON.parse(delivery);
      return { id: idColumn(id), route: idColumn(route), key: toColumn(key), doc: delivery, failed_at: failedAt };
    }),
    receipts: replacing("DELETE FROM laneway.receipts WHERE receipt IS NOT NULL", RECEIPTS, (stored) => {
      const { runId, endedAt }: EndedReceipt = JSON.parse(stored.receipt);
      return { ...stored, run_id: idColumn(runId), ended_at: endedAt };
    }),
    transcripts: (conversations) => loadConversations(connection, conversations),
  };
}
