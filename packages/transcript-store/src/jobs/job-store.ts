// The seam between the scheduler and a backend. Jobs and runs are any JSON that has an id.

export const KEPT_RUNS = 200;

export interface StoredJob {
  id: string;
}

export interface StoredRun {
  runId: string;
}

export interface JobWithRuns<R = StoredRun> {
  job: StoredJob;
  /** Newest first. */
  runs: R[];
}

export interface JobChange<R> {
  /** Null removes the job and its runs. */
  job: StoredJob | null;
  /** Added to the job's log, unless the newest entry there has its `runId`. */
  run?: R;
}

/** A person may have edited a job by hand, so the caller checks what it reads. It must not change what it is given. */
export interface JobStore<R extends StoredRun = StoredRun> {
  /** Where the jobs are kept, for display. */
  readonly location: string;
  /** In the order added. */
  list(): Promise<readonly StoredJob[]>;
  get(id: string): Promise<StoredJob | undefined>;
  /**
   * Adds, changes or removes a job. No other update of that job comes between `decide` and the write.
   * `decide` may be called more than once; if it throws or gives undefined, nothing changes.
   * Resolves with the change that was made, once it would survive a power cut.
   */
  update<C extends JobChange<R>>(
    id: string,
    decide: (job: StoredJob | undefined) => C | undefined,
  ): Promise<C | undefined>;
  /** The job's last `KEPT_RUNS` runs, newest first. */
  runs(id: string): Promise<R[]>;
}
