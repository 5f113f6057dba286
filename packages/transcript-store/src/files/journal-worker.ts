// Runs the journal's writes, so that their syncs never block the event loop.
// Everything that arrived during one sync shares the next.
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import type { WorkerData, WorkerReply, WorkerRequest } from "./journal.ts";

const port = parentPort as MessagePort;
const { path, sql } = workerData as WorkerData;
const db = new DatabaseSync(path, { timeout: 5000 });
db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 8388608");
const prepared = new Map(Object.entries(sql).map(([name, text]) => [name, db.prepare(text)]));
let owed: WorkerRequest[] = [];

function commit(requests: WorkerRequest[]): string | undefined {
  try {
    db.exec("BEGIN IMMEDIATE");
    for (const { statements } of [...owed, ...requests]) {
      for (const [name, ...params] of statements) (prepared.get(name) as StatementSync).run(...params);
    }
    db.exec("COMMIT");
    owed = [];
    return undefined;
  } catch (error) {
    if (db.isTransaction) db.exec("ROLLBACK");
    owed.push(...requests.filter(({ insist }) => insist));
    return (error as Error).message;
  }
}

port.on("message", (first: WorkerRequest[]) => {
  const batches = [first];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) batches.push(next.message);
  const requests = batches.flat();
  port.postMessage({ count: requests.length, error: commit(requests) } satisfies WorkerReply);
  if (!requests.some(({ close }) => close)) return;
  db.close();
  port.close();
});
