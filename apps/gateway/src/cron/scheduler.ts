import { GatewayDrainingError } from "@laneway/command-queue";
import type { CronPatch, CronRun, Result, StoredCronJob } from "@laneway/protocol";
import { isStoreError } from "@laneway/transcript-store";
import type { JobStore } from "@laneway/transcript-store/jobs";
import { reasonOf, toGatewayError } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { storedReply } from "../views/reply.ts";
import { needsPlan } from "./calendar.ts";
import { sessionOf } from "./definition.ts";
import { type Guard, Jobs, noSuchJob } from "./jobs.ts";
import { dueRunId, endOf, failureOf, inboundOf, isDue, manualRunId, type RunEnd } from "./run.ts";

/** Timers know nothing of the wall clock, a suspended host or an edit by hand, and overflow after 24 days. */
const LONGEST_SLEEP_MS = 30_000;
const RETRY_MS = 5000;

/**
 * Turns due jobs into messages, and their outcomes into runs. The inbox takes a run before its job is changed,
 * and knows a repeat by its id, so a crash at any point neither loses nor doubles one.
 */
export class Scheduler {
  readonly jobs: Jobs;
  readonly #runtime: Runtime;
  readonly #closed = new AbortController();
  readonly #followed = new Map<string, Promise<void>>();
  #lastTask: Promise<unknown> = Promise.resolve();
  #looking: Promise<void> | undefined;
  #lookAgain = false;
  #hasLooked = false;
  #cancelTimer: (() => void) | undefined;

  constructor(runtime: Runtime, store: JobStore<CronRun>) {
    this.#runtime = runtime;
    this.jobs = new Jobs(runtime, store);
    runtime.bus.on("cron", () => this.wake());
  }

  get fires(): boolean {
    return !this.#runtime.passing && this.#runtime.settings.config.cron.enabled;
  }

  wake(): void {
    if (this.#runtime.passing || this.#closed.signal.aborted) return;
    this.#lookAgain = true;
    this.#looking ??= this.#lookUntilSettled();
  }

  /** Runs that have not ended are recorded by the next start. */
  async close(): Promise<void> {
    this.#closed.abort(new GatewayDrainingError());
    await Promise.all([this.#looking, this.#lastTask, ...this.#followed.values()]);
    this.#cancelTimer?.();
  }

  edit(id: string, patch: CronPatch, guard: Guard): Promise<StoredCronJob> {
    return this.#withJob(id, (job) => this.jobs.edit(job, patch, guard));
  }

  run(id: string, mode: "force" | "due", guard: (job: StoredCronJob) => void): Promise<Result<"cron.run">> {
    return this.#withJob(id, async (job) => {
      guard(job);
      const running = job.state.runningRunId;
      if (running) return { ok: true, ran: false, reason: "already-running", runId: running };
      if (mode === "due" && !isDue(job, this.#runtime.clock.now())) return { ok: true, ran: false, reason: "not-due" };
      const runId = mode === "due" ? dueRunId(job) : manualRunId(job);
      await this.#submit(job, runId);
      return { ok: true, enqueued: true, runId };
    });
  }

  /** One task at a time, so that no edit comes between the acceptance of a run and the note of it. */
  #withJob<T>(id: string, task: (job: StoredCronJob) => Promise<T>): Promise<T> {
    const result = this.#lastTask.then(async () => {
      this.#closed.signal.throwIfAborted();
      return task(await this.#caughtUp(id));
    });
    this.#lastTask = result.catch(() => {});
    return result;
  }

  /** The job, once it knows of a run that has ended, or that was accepted just before a crash. */
  async #caughtUp(id: string): Promise<StoredCronJob> {
    const job = await this.jobs.get(id);
    if (!job) throw noSuchJob(id);
    const { runningRunId, runningAtMs = 0 } = job.state;
    if (runningRunId) {
      this.#follow(job, runningRunId, runningAtMs);
      const receipt = await this.#runtime.store.receipt(runningRunId);
      if (receipt && !("endedAt" in receipt)) return job;
      await this.#followed.get(runningRunId);
      return (await this.jobs.get(id)) ?? Promise.reject(noSuchJob(id));
    }
    for (const runId of [dueRunId(job), manualRunId(job)]) {
      const receipt = await this.#runtime.store.receipt(runId);
      if (!receipt) continue;
      // A clock that was set back brings a due time round again.
      const isRecorded = (await this.jobs.store.runs(id)).some((run) => run.runId === runId);
      if (isRecorded && runId === dueRunId(job)) await this.jobs.skip(job, runId);
      else await this.jobs.start(job, runId, receipt.acceptedAt);
      return this.#caughtUp(id);
    }
    return job;
  }

  async #submit(job: StoredCronJob, runId: string): Promise<void> {
    const { pipeline, settings } = this.#runtime;
    const { receipt } = await pipeline.submit(sessionOf(settings, job), inboundOf(job), runId);
    await this.jobs.start(job, runId, receipt.acceptedAt);
    this.#follow(job, runId, receipt.acceptedAt);
  }

  async #fire(job: StoredCronJob): Promise<void> {
    const { settings, clock } = this.#runtime;
    const runId = dueRunId(job);
    try {
      await this.#submit(job, runId);
    } catch (error) {
      // After a conflict the run exists, with the text that another node saw, and the next look finds it.
      if (toGatewayError(error).code !== "INVALID_REQUEST" || isStoreError(error, "IDEMPOTENCY_CONFLICT")) throw error;
      await this.jobs.skip(job, runId, failureOf(runId, sessionOf(settings, job), clock.now(), reasonOf(error)));
    }
  }

  #follow(job: StoredCronJob, runId: string, sinceMs: number): void {
    if (this.#followed.has(runId) || this.#closed.signal.aborted) return;
    const following = this.#awaitEnd(job, runId, sinceMs)
      .then((end) => this.jobs.finish(job.id, end))
      .catch((error) => this.#report(`the outcome of ${runId} is not recorded yet`, error))
      .finally(() => this.#followed.delete(runId));
    this.#followed.set(runId, following);
  }

  async #awaitEnd(job: StoredCronJob, runId: string, sinceMs: number): Promise<RunEnd> {
    const runtime = this.#runtime;
    const { store, pipeline, settings } = runtime;
    if (!(await store.receipt(runId)))
      return failureOf(runId, sessionOf(settings, job), sinceMs, "the outcome is not known: the run's receipt is gone");
    const { receipt, text } = await pipeline.outcome(runId, this.#closed.signal);
    const row = await store.row(receipt.key);
    const reply = text ?? (receipt.state === "answered" ? await storedReply(runtime, receipt).catch(() => "") : "");
    return endOf(receipt, reply, row);
  }

  async #lookUntilSettled(): Promise<void> {
    const { clock } = this.#runtime;
    let wakeAtMs: number;
    do {
      this.#lookAgain = false;
      wakeAtMs = await this.#look().catch((error) => {
        this.#report("cron is held up", error);
        return clock.now() + RETRY_MS;
      });
    } while (this.#lookAgain);
    this.#looking = undefined;
    this.#cancelTimer?.();
    const sleepMs = Math.min(wakeAtMs - clock.now(), LONGEST_SLEEP_MS);
    if (sleepMs <= 0) this.wake();
    else this.#cancelTimer = clock.after(sleepMs, () => this.wake());
  }

  /** Does what is due, and resolves with the time at which there is more. */
  async #look(): Promise<number> {
    const { clock } = this.#runtime;
    let wakeAtMs = Infinity;
    const jobs = await this.jobs.list();
    const isFirst = !this.#hasLooked;
    this.#hasLooked = true;
    for (const job of jobs) {
      const { runningRunId, nextRunAtMs = Infinity } = job.state;
      const awaitsTime = this.fires && job.enabled && !runningRunId;
      const isUnfollowed = runningRunId !== undefined && !this.#followed.has(runningRunId);
      const hasWork = isUnfollowed || needsPlan(job, clock.now()) || (awaitsTime && nextRunAtMs <= clock.now());
      try {
        if (hasWork || isFirst) await this.#withJob(job.id, (current) => this.#attend(current));
        if (hasWork) this.#lookAgain ||= !isUnfollowed;
        else if (awaitsTime) wakeAtMs = Math.min(wakeAtMs, nextRunAtMs);
      } catch (error) {
        this.#report(`cron job ${job.id} is held up, and will be tried again`, error);
        wakeAtMs = Math.min(wakeAtMs, clock.now() + RETRY_MS);
      }
    }
    return wakeAtMs;
  }

  async #attend(job: StoredCronJob): Promise<void> {
    const nowMs = this.#runtime.clock.now();
    if (needsPlan(job, nowMs)) await this.jobs.replan(job);
    else if (this.fires && isDue(job, nowMs) && !job.state.runningRunId) await this.#fire(job);
  }

  #report(what: string, error: unknown): void {
    const wasRemoved = toGatewayError(error).details?.code === "NOT_FOUND";
    if (!this.#closed.signal.aborted && !wasRemoved) this.#runtime.warnings.add(`${what}: ${reasonOf(error)}`);
  }
}
