import type { CronDefinition, CronPatch, CronRun, EventPayload, StoredCronJob } from "@laneway/protocol";
import type { JobStore } from "@laneway/transcript-store/jobs";
import { invalidRequest, reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { Calendar, needsPlan } from "./calendar.ts";
import { editedJob, jobView, newJob, readJob, sessionOf } from "./definition.ts";
import { dueRunId, finished, isSpent, manualRunId, type RunEnd, started } from "./run.ts";

const MOST_JOBS = 1000;

/** Throws unless the caller may have, or make, such a job. */
export type Guard = (job: StoredCronJob) => void;

export function noSuchJob(id: string): Error {
  return invalidRequest(`unknown cron job id: ${id}`, "NOT_FOUND");
}

/** Every change to a stored job, each one atomic, and the event that tells of it. */
export class Jobs {
  readonly store: JobStore<CronRun>;
  readonly #runtime: Runtime;
  readonly #calendar = new Calendar();

  constructor(runtime: Runtime, store: JobStore<CronRun>) {
    this.#runtime = runtime;
    this.store = store;
  }

  /** A job that was spoilt by hand is reported, kept, and left out here. */
  async list(): Promise<StoredCronJob[]> {
    const { settings, warnings } = this.#runtime;
    return (await this.store.list()).flatMap((stored) => {
      try {
        const job = readJob(stored);
        sessionOf(settings, job);
        return job;
      } catch (error) {
        warnings.add(`job ${stored.id} of ${this.store.location} does not run: ${reasonOf(error)}`);
        return [];
      }
    });
  }

  async get(id: string): Promise<StoredCronJob | undefined> {
    const stored = await this.store.get(id);
    return stored && readJob(stored);
  }

  /** Undefined if the id is taken. */
  async add(id: string, definition: CronDefinition, guard?: Guard): Promise<StoredCronJob | undefined> {
    const { clock } = this.#runtime;
    await this.#calendar.prepare(definition.schedule);
    const job = this.#calendar.plan(newJob(this.#runtime, id, definition, clock.now()), clock.now());
    guard?.(job);
    if ((await this.store.list()).length >= MOST_JOBS)
      throw invalidRequest(`there are ${MOST_JOBS} cron jobs, the limit; remove some`, "TOO_MANY_JOBS");
    if (!(await this.store.update(id, (taken) => (taken ? undefined : { job })))) return undefined;
    this.#tell("added", job);
    return job;
  }

  async edit(seen: StoredCronJob, patch: CronPatch, guard: Guard): Promise<StoredCronJob> {
    const { clock } = this.#runtime;
    await this.#calendar.prepare(seen.schedule, patch.schedule);
    const change = await this.#change(seen.id, (job) => {
      guard(job);
      const edited = editedJob(this.#runtime, job, patch, clock.now());
      guard(edited);
      // A run that is owed stays owed through an edit that leaves the schedule alone.
      const replans = needsPlan(edited, clock.now()) || (patch.schedule && !edited.enabled);
      return { job: replans ? this.#calendar.plan(edited, clock.now()) : edited };
    });
    if (!change) throw noSuchJob(seen.id);
    this.#tell("updated", change.job);
    return change.job;
  }

  async remove(id: string, mayRemove: (job: StoredCronJob) => boolean): Promise<boolean> {
    const change = await this.#change(id, (was) => (mayRemove(was) ? { job: null, was } : undefined));
    if (change) this.#tell("removed", change.was);
    return change !== undefined;
  }

  async replan({ id, schedule }: StoredCronJob): Promise<void> {
    const nowMs = this.#runtime.clock.now();
    await this.#calendar.prepare(schedule);
    await this.#change(id, (job) => (needsPlan(job, nowMs) ? { job: this.#calendar.plan(job, nowMs) } : undefined));
  }

  /** Notes a run that the pipeline has accepted, unless that is known already. */
  async start(seen: StoredCronJob, runId: string, acceptedAtMs: number): Promise<void> {
    const change = await this.#pass(seen, runId, (job) => ({ job: started(job, runId, acceptedAtMs) }));
    if (change) this.#tell("started", change.job, { runId, runAtMs: acceptedAtMs });
  }

  /** Moves on from a due time that has had its run, or that cannot have one for the reason in `failure`. */
  async skip(seen: StoredCronJob, runId: string, failure?: RunEnd): Promise<void> {
    const change = await this.#pass(seen, runId, (job) => (failure ? finished(job, failure) : { job, run: undefined }));
    if (change?.run) this.#tell("finished", change.job, change.run);
  }

  async finish(id: string, end: RunEnd): Promise<void> {
    const change = await this.#change(id, (running) => {
      if (running.state.runningRunId !== end.runId) return undefined;
      const { job, run } = finished(running, end);
      return { job: isSpent(job, end) ? null : job, run, last: job };
    });
    if (!change) return;
    this.#tell("finished", change.last, change.run);
    if (!change.job) this.#tell("removed", change.last);
  }

  /** Applies `decide` if `runId` is still the job's next run, with the schedule moved past it. */
  async #pass<C extends { job: StoredCronJob; run?: CronRun }>(
    { id, schedule }: StoredCronJob,
    runId: string,
    decide: (job: StoredCronJob) => C,
  ): Promise<C | undefined> {
    await this.#calendar.prepare(schedule);
    return this.#change(id, (job) => {
      if (job.state.runningRunId) return undefined;
      if (runId === manualRunId(job)) return decide(job);
      if (runId !== dueRunId(job)) return undefined;
      // From now, so that all the times that were missed have this one run.
      const fromMs = Math.max(this.#runtime.clock.now(), job.state.nextRunAtMs ?? 0);
      return decide(this.#calendar.plan({ ...job, enabled: job.enabled && job.schedule.kind !== "at" }, fromMs));
    });
  }

  #change<C extends { job: StoredCronJob | null; run?: CronRun }>(
    id: string,
    decide: (job: StoredCronJob) => C | undefined,
  ): Promise<C | undefined> {
    return this.store.update(id, (stored) => stored && decide(readJob(stored)));
  }

  #tell(action: EventPayload<"cron">["action"], job: StoredCronJob, more?: Partial<CronRun>): void {
    const { bus, settings } = this.#runtime;
    bus.emit("cron", {
      nextRunAtMs: job.state.nextRunAtMs,
      ...more,
      jobId: job.id,
      action,
      job: jobView(settings, job),
    });
  }
}
