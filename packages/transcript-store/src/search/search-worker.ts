// Updates and queries the search index. Work comes in short bursts, and searches are answered between them.
import { access } from "node:fs/promises";
import { constants, setPriority } from "node:os";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Backlog } from "./backlog.ts";
import { findHits } from "./hits.ts";
import { isDamage, SearchDb } from "./search-db.ts";
import type { SearchQuery } from "./session-search.ts";
import type { WorkerData, WorkerReply, WorkerRequest } from "./worker-protocol.ts";

const BURST_MS = 100;
const PAUSE_MS = 50;
const LONGEST_WAIT_MS = 1500;

const port = parentPort as MessagePort;
const { stateDir, background } = workerData as WorkerData;
const reply = (message: WorkerReply): void => port.postMessage(message);
const warn = (message: string): void => reply({ kind: "warning", message });

const db = new SearchDb(stateDir, warn);
const backlog = new Backlog(stateDir, db, warn);
const searches = new Map<number, { query: SearchQuery; deadline: number }>();
const requests: WorkerRequest[] = [];
let wake = (): void => {};

async function lowerPriority(): Promise<void> {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform !== "linux") return;
  // The shared I/O threads start on first use, and would inherit it.
  await access(stateDir);
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process runs lower than that already.
  }
}

function answerSearches(): void {
  for (const [id, { query, deadline }] of searches) {
    const late = performance.now() >= deadline;
    if (!backlog.isEmpty && !late) continue;
    const hits = findHits(stateDir, db, query, (file, found) => backlog.addStale(file, found));
    if (!backlog.isEmpty && !late) continue;
    reply({ kind: "result", id, result: { hits, indexing: !backlog.isEmpty } });
    searches.delete(id);
  }
}

async function burst(): Promise<void> {
  try {
    if (!backlog.isEmpty) await db.transaction(() => backlog.work(performance.now() + BURST_MS));
    answerSearches();
  } catch (error) {
    if (!isDamage(error)) throw error;
    db.rebuild(error);
    backlog.addEverything();
  }
}

async function serve(): Promise<void> {
  for (let lastId = 0; ; ) {
    if (requests.length === 0 && backlog.isEmpty && searches.size === 0) {
      if (lastId > 0) reply({ kind: "idle", id: lastId });
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    for (const request of requests.splice(0)) {
      if (request === "stop") return;
      const { id, scan, changed, removed, query } = request;
      // The index may have been removed since the last worker ran.
      if (scan || (lastId === 0 && db.isEmpty())) backlog.addEverything();
      backlog.addChanged(changed);
      backlog.addRemoved(removed);
      lastId = id;
      if (query) searches.set(id, { query, deadline: performance.now() + LONGEST_WAIT_MS });
    }
    await burst();
    if (!backlog.isEmpty) await (background && searches.size === 0 ? sleep(PAUSE_MS) : nextTurn());
  }
}

if (background) await lowerPriority();
port.on("message", (request: WorkerRequest) => {
  requests.push(request);
  wake();
});
await serve();
db.close();
port.close();
