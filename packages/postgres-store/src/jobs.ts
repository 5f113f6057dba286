import { randomUUID } from "node:crypto";
import {
  type JobChange,
  type JobStore,
  KEPT_RUNS,
  type StoredJob,
  type StoredRun,
} from "@laneway/transcript-store/jobs";
import { idColumn } from "./columns.ts";
import type { Database } from "./database.ts";

/** Cron jobs and their runs. An update holds only if the job is still as it was read. */
export class PostgresJobStore<R extends StoredRun = StoredRun> implements JobStore<R> {
  readonly location: string;
  readonly #db: Database;
  readonly #onSettled: (writeId: string) => void;

  constructor(db: Database, onSettled: (writeId: string) => void) {
    this.location = db.location;
    this.#db = db;
    this.#onSettled = onSettled;
  }

  list(): Promise<StoredJob[]> {
    return this.#docs("SELECT doc FROM laneway.jobs ORDER BY position");
  }

  async get(id: string): Promise<StoredJob | undefined> {
    return (await this.#docs<StoredJob>("SELECT doc FROM laneway.jobs WHERE id = $1", [idColumn(id)]))[0];
  }

  runs(id: string): Promise<R[]> {
    return this.#docs("SELECT doc FROM laneway.runs WHERE job = $1 ORDER BY position DESC", [idColumn(id)]);
  }

  async update<C extends JobChange<R>>(
    id: string,
    decide: (job: StoredJob | undefined) => C | undefined,
  ): Promise<C | undefined> {
    const column = idColumn(id);
    for (;;) {
      const old = await this.#db.value<string | undefined>("SELECT doc FROM laneway.jobs WHERE id = $1", [column]);
      const change = decide(old === undefined ? undefined : JSON.parse(old));
      if (!change) return undefined;
      const { job, run } = change;
      const writeId = randomUUID();
      const stored = await this.#db.insist<boolean>("SELECT laneway.write_job($1, $2, $3, $4, $5, $6, $7)", [
        writeId,
        column,
        old,
        job && JSON.stringify(job),
        run && idColumn(run.runId),
        run && JSON.stringify(run),
        KEPT_RUNS,
      ]);
      if (!stored) continue;
      this.#onSettled(writeId);
      return change;
    }
  }

  async #docs<T>(sql: string, values?: unknown[]): Promise<T[]> {
    return (await this.#db.query<{ doc: string }>(sql, values)).map(({ doc }) => JSON.parse(doc));
  }
}
