import type { Items } from "./contents.ts";

/** Bounds one statement, and so the memory of both ends. */
export const BATCH_BYTES: number = 2 * 1024 * 1024;
/** What a row costs besides its own bytes. */
export const ROW_BYTES = 200;

export async function* inBatches<T>(items: Items<T>, bytesOf: (item: T) => number): AsyncGenerator<T[]> {
  let [batch, bytes] = [[] as T[], 0];
  for await (const item of items) {
    batch.push(item);
    bytes += ROW_BYTES + bytesOf(item);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
