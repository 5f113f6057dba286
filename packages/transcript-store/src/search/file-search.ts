import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { type Clock, systemClock } from "../files/environment.ts";
import type { ChangedSession, SearchQuery, SearchResult, SessionSearch } from "./session-search.ts";
import type { WorkerData, WorkerReply, WorkerRequest } from "./worker-protocol.ts";

export interface FileSearchOptions {
  stateDir: string;
  clock?: Clock;
  /** Told of a rebuilt index, unreadable transcripts and failed background work. */
  onWarning?: (message: string) => void;
  /** Keeps the index up to date in the background. Otherwise only a search does. */
  eager?: boolean;
}

const CATCH_UP_DELAY_MS = 5000;
/** Indexing waits for a lull in the traffic, but no longer than this. A search catches up by itself. */
const LONGEST_DELAY_MS = 30_000;
const LULL_MS = 500;
const RETRY_DELAY_MS = 5 * 60_000;
const IDLE_EXIT_MS = 15_000;

/** Searches a file store's transcripts. This side only notes what changed; a worker, started on demand, does the rest. */
export class FileSearch implements SessionSearch {
  readonly #workerData: WorkerData;
  readonly #clock: Clock;
  readonly #warn: (message: string) => void;
  readonly #changed = new Map<string, ChangedSession>();
  readonly #removed = new Set<string>();
  readonly #searches = new Map<number, PromiseWithResolvers<SearchResult>>();
  /** Anything may have happened to the folder while no one had it open. */
  #scan = true;
  #lastId = 0;
  #changedAtMs = -Infinity;
  #worker: Worker | undefined;
  /** Set while a worker shuts down. The next one waits for it, so the index has one writer. */
  #stopping: Promise<void> | undefined;
  #cancelCatchUp: (() => void) | undefined;
  #cancelIdleExit: (() => void) | undefined;
  #closed = false;

  constructor({ stateDir, clock = systemClock, onWarning, eager = false }: FileSearchOptions) {
    this.#workerData = { stateDir: resolve(stateDir), background: eager };
    this.#clock = clock;
    this.#warn = onWarning ?? ((message) => process.emitWarning(message));
    this.#catchUpAfter(CATCH_UP_DELAY_MS);
  }

  async search(query: SearchQuery): Promise<SearchResult> {
    while (this.#stopping) await this.#stopping;
    if (this.#closed) throw new Error("search is closed");
    const answer = Promise.withResolvers<SearchResult>();
    this.#searches.set(this.#request(query), answer);
    this.#worker?.ref();
    return answer.promise;
  }

  changed({ key, sessionId, sessionFile }: ChangedSession): void {
    this.#changed.set(`${sessionId} ${key}`, { key, sessionId, sessionFile });
    this.#changedAtMs = this.#clock.monotonic();
    this.#catchUpAfter(CATCH_UP_DELAY_MS);
  }

  removed(key: string): void {
    this.#removed.add(key);
    this.#catchUpAfter(CATCH_UP_DELAY_MS);
  }

  rescan(): void {
    this.#scan = true;
    this.#catchUpAfter(CATCH_UP_DELAY_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelCatchUp?.();
    this.#stopWorker();
    await this.#stopping;
  }

  #catchUpAfter(delayMs: number, waitedMs = 0): void {
    if (this.#cancelCatchUp || this.#closed || !this.#workerData.background) return;
    this.#cancelCatchUp = this.#clock.after(delayMs, () => {
      this.#cancelCatchUp = undefined;
      const busy = this.#clock.monotonic() - this.#changedAtMs < LULL_MS && waitedMs + delayMs < LONGEST_DELAY_MS;
      if (this.#stopping || busy) this.#catchUpAfter(CATCH_UP_DELAY_MS, waitedMs + delayMs);
      else if (this.#scan || this.#changed.size + this.#removed.size > 0) this.#request();
    });
  }

  #request(query?: SearchQuery): number {
    this.#cancelIdleExit?.();
    this.#worker ??= this.#startWorker();
    const id = ++this.#lastId;
    this.#worker.postMessage({
      id,
      scan: this.#scan,
      changed: [...this.#changed.values()],
      removed: [...this.#removed],
      query,
    } satisfies WorkerRequest);
    this.#scan = false;
    this.#changed.clear();
    this.#removed.clear();
    return id;
  }

  #startWorker(): Worker {
    const options = { workerData: this.#workerData, execArgv: [] };
    const worker = new Worker(new URL("./search-worker.js", import.meta.url), options);
    let failure: Error | undefined;
    worker.on("message", (reply: WorkerReply) => this.#receive(reply));
    worker.on("error", (cause: Error) => {
      failure = new Error(`cannot update the search index in ${this.#workerData.stateDir}: ${cause.message}`, {
        cause,
      });
    });
    worker.on("exit", () => this.#exited(failure));
    worker.unref();
    return worker;
  }

  #receive(reply: WorkerReply): void {
    if (reply.kind === "warning") {
      this.#warn(reply.message);
    } else if (reply.kind === "result") {
      this.#searches.get(reply.id)?.resolve(reply.result);
      this.#searches.delete(reply.id);
      if (this.#searches.size === 0 && !this.#stopping) this.#worker?.unref();
    } else if (reply.id === this.#lastId && !this.#stopping) {
      this.#cancelIdleExit = this.#clock.after(IDLE_EXIT_MS, () => this.#stopWorker());
    }
  }

  #stopWorker(): void {
    this.#cancelIdleExit?.();
    const worker = this.#worker;
    if (!worker || this.#stopping) return;
    this.#stopping = new Promise((exited) => worker.once("exit", () => exited()));
    worker.ref();
    worker.postMessage("stop" satisfies WorkerRequest);
  }

  #exited(failure: Error | undefined): void {
    this.#worker = undefined;
    this.#stopping = undefined;
    for (const { reject } of this.#searches.values()) reject(failure ?? new Error("search is closed"));
    this.#searches.clear();
    if (!failure) return;
    // What the worker was told went with it.
    this.#scan = true;
    this.#warn(failure.message);
    this.#catchUpAfter(RETRY_DELAY_MS);
  }
}
