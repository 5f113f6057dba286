import type { Database } from "./database.ts";

const BATCH = 5000;

/** Forgets the receipts and failed deliveries from before `time`, and what crashed nodes left half done. */
export async function sweep(db: Database, time: number): Promise<void> {
  const expire = `
    WITH gone AS (
      DELETE FROM laneway.receipts WHERE run_id IN (
        SELECT run_id FROM laneway.receipts WHERE ended_at < $1 LIMIT ${BATCH} FOR UPDATE SKIP LOCKED) RETURNING 1)
    SELECT count(*) FROM gone`;
  while ((await db.value<number>(expire, [time])) === BATCH);
  await db.query(
    `WITH deliveries AS (DELETE FROM laneway.outbox WHERE failed_at < $1),
       writes AS (DELETE FROM laneway.writes WHERE at < now() - interval '7 days')
     DELETE FROM laneway.transcripts WHERE state = 'staged' AND created_at < now() - interval '1 day'`,
    [time],
  );
}
