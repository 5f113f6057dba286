import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { StoreError, writeFailed } from "../errors.ts";
import { type Disk, type FileStamp, makeDurableFolder, nodeDisk, sameStamp, stampOf } from "../files/disk.ts";
import { KeyedMutex } from "../files/keyed-mutex.ts";
import { isObject } from "../transcript/records.ts";
import {
  type JobChange,
  type JobStore,
  type JobWithRuns,
  KEPT_RUNS,
  type StoredJob,
  type StoredRun,
} from "./job-store.ts";
import { RunLog } from "./run-log.ts";

export interface FileJobStoreOptions {
  stateDir: string;
  disk?: Disk;
}

type Jobs = ReadonlyMap<string, StoredJob>;

function parseJobs(bytes: Buffer): Jobs {
  const file = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (file?.version > 1) throw new Error(`it has version ${file.version}, from a newer Laneway`);
  if (!isObject(file) || file.version !== 1 || !Array.isArray(file.jobs))
    throw new Error('it is not of the form {"version": 1, "jobs": […]}');
  const jobs = new Map<string, StoredJob>();
  for (const [index, job] of file.jobs.entries()) {
    if (typeof job?.id !== "string") throw new Error(`jobs[${index}] has no id`);
    if (jobs.has(job.id)) throw new Error(`jobs[${index}] repeats the id ${job.id}`);
    jobs.set(job.id, job);
  }
  return jobs;
}

/** Jobs in `cron/jobs.json` and runs in `cron/runs/`, for the process that owns the state folder. */
export class FileJobStore<R extends StoredRun = StoredRun> implements JobStore<R> {
  readonly location: string;
  readonly #dir: string;
  readonly #disk: Disk;
  readonly #mutex = new KeyedMutex();
  #known: { stamp: FileStamp | undefined; jobs: Jobs } = { stamp: undefined, jobs: new Map() };

  constructor({ stateDir, disk = nodeDisk }: FileJobStoreOptions) {
    this.#dir = join(stateDir, "cron");
    this.#disk = disk;
    this.location = join(this.#dir, "jobs.json");
  }

  list(): Promise<readonly StoredJob[]> {
    return this.#alone(async () => [...(await this.#read()).values()]);
  }

  get(id: string): Promise<StoredJob | undefined> {
    return this.#alone(async () => (await this.#read()).get(id));
  }

  runs(id: string): Promise<R[]> {
    return this.#alone(() => this.#logOf(id).newest(KEPT_RUNS));
  }

  update<C extends JobChange<R>>(
    id: string,
    decide: (job: StoredJob | undefined) => C | undefined,
  ): Promise<C | undefined> {
    return this.#alone(async () => {
      for (;;) {
        const jobs = await this.#read();
        const change = decide(jobs.get(id));
        if (!change) return undefined;
        const stored = await this.#store(new Map(jobs), id, change).catch((error) => {
          throw writeFailed(this.location, error);
        });
        if (stored) return change;
      }
    });
  }

  /** For a migration, while nothing else uses the folder. */
  async replaceAll(all: AsyncIterable<JobWithRuns<R>> | Iterable<JobWithRuns<R>>): Promise<void> {
    const disk = this.#disk;
    const runsDir = join(this.#dir, "runs");
    const jobs = new Map<string, StoredJob>();
    for (const { id } of await this.list()) await this.update(id, () => ({ job: null }));
    let last: StoredJob | undefined;
    for await (const { job, runs } of all) {
      if (!last) await makeDurableFolder(disk, runsDir);
      await this.#logOf(job.id).create(runs);
      jobs.set(job.id, job);
      last = job;
    }
    if (!last) return;
    await disk.sync(runsDir);
    await this.#store(jobs, last.id, { job: last });
  }

  /** False if the file was edited by hand meanwhile. The run goes first, since adding it again changes nothing. */
  async #store(jobs: Map<string, StoredJob>, id: string, { job, run }: JobChange<R>): Promise<boolean> {
    const disk = this.#disk;
    const draft = `${this.location}.tmp`;
    if (job) jobs.set(id, JSON.parse(JSON.stringify(job)));
    else jobs.delete(id);
    if (!this.#known.stamp) await makeDurableFolder(disk, this.#dir);
    if (job && run) await this.#logOf(id).add(run);
    await disk.write(draft, [JSON.stringify({ version: 1, jobs: [...jobs.values()] }, null, 2), "\n"]);
    await disk.sync(draft);
    if (!sameStamp(stampOf(this.location), this.#known.stamp)) return false;
    disk.rename(draft, this.location);
    this.#known = { stamp: stampOf(this.location), jobs };
    await disk.sync(this.#dir);
    if (!job) this.#logOf(id).remove();
    return true;
  }

  async #read(): Promise<Jobs> {
    try {
      const stamp = stampOf(this.location);
      if (!sameStamp(stamp, this.#known.stamp))
        this.#known = { stamp, jobs: stamp ? parseJobs(await readFile(this.location)) : new Map() };
      return this.#known.jobs;
    } catch (cause) {
      const advice = "No job runs until it is mended or moved away";
      throw new StoreError("UNREADABLE", `cannot read ${this.location}: ${(cause as Error).message}. ${advice}`, {
        cause,
      });
    }
  }

  #logOf(id: string): RunLog<R> {
    return new RunLog(this.#disk, join(this.#dir, "runs", `${encodeURIComponent(id)}.jsonl`));
  }

  #alone<T>(task: () => Promise<T>): Promise<T> {
    return this.#mutex.run(this.location, task);
  }
}
