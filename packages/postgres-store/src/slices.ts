import { setImmediate } from "node:timers/promises";

const ROWS_AT_ONCE = 1000;

/** `rows.map`, leaving the event loop free in between. */
export async function mapInSlices<Row, Result>(rows: readonly Row[], map: (row: Row) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const row of rows) if (results.push(map(row)) % ROWS_AT_ONCE === 0) await setImmediate();
  return results;
}
