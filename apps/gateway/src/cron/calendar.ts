import type { CronSchedule, StoredCronJob } from "@laneway/protocol";
import type { Cron } from "croner";
import { reasonOf } from "../errors.ts";

/** A step back of more than this is a correction of the clock, and jobs do not wait for it to catch up. */
const CORRECTION_MS = 3 * 3_600_000;

/** A field of a job is wrong. The message starts with its path. */
export class JobError extends Error {
  override readonly name = "JobError";

  constructor(path: string, problem: string) {
    super(`at ${path}: ${problem}`);
  }
}

/** Whether `nextRunAtMs` no longer follows from the job, as after an edit by hand or a correction of the clock. */
export function needsPlan({ enabled, schedule, state }: StoredCronJob, nowMs: number): boolean {
  if (!enabled) return state.nextRunAtMs !== undefined;
  return state.plannedFor !== describe(schedule) || (state.plannedAtMs ?? 0) > nowMs + CORRECTION_MS;
}

function describe(schedule: CronSchedule): string {
  if (schedule.kind === "at") return `at ${schedule.at}`;
  if (schedule.kind === "every") return `every ${schedule.everyMs} from ${schedule.anchorMs ?? 0}`;
  return `${schedule.expr} ${schedule.tz ?? "local"}`;
}

/** Works out when jobs are due. */
export class Calendar {
  #Cron: typeof Cron | undefined;

  /** Call before `plan`. A gateway without cron expressions never loads their parser. */
  async prepare(...schedules: (CronSchedule | undefined)[]): Promise<void> {
    if (schedules.some((schedule) => schedule?.kind === "cron")) this.#Cron ??= (await import("croner")).Cron;
  }

  /** The job with its first due time after `nowMs`. That of an `at` job may have passed. */
  plan(job: StoredCronJob, nowMs: number): StoredCronJob {
    const nextRunAtMs = this.#next(job, nowMs);
    const plan = job.enabled
      ? { nextRunAtMs, plannedAtMs: nowMs, plannedFor: describe(job.schedule) }
      : { nextRunAtMs: undefined, plannedAtMs: undefined, plannedFor: undefined };
    return { ...job, state: { ...job.state, ...plan } };
  }

  #next({ schedule, updatedAtMs }: StoredCronJob, nowMs: number): number {
    if (schedule.kind === "at") return Date.parse(schedule.at);
    if (schedule.kind === "cron") return this.#nextMatch(schedule.expr, schedule.tz, nowMs);
    const { everyMs, anchorMs = 0 } = schedule;
    const startsLater = anchorMs > Math.max(nowMs, updatedAtMs);
    return startsLater ? anchorMs : anchorMs + (Math.floor((nowMs - anchorMs) / everyMs) + 1) * everyMs;
  }

  #nextMatch(expr: string, timezone: string | undefined, nowMs: number): number {
    if (!this.#Cron) throw new Error("the job's schedule was changed meanwhile; try again");
    try {
      new Intl.DateTimeFormat("en-US", { timeZone: timezone });
    } catch {
      throw new JobError("schedule.tz", `"${timezone}" is not a time zone; give an IANA name such as Europe/Berlin`);
    }
    // croner would read it as a date.
    if (expr.includes(":"))
      throw new JobError("schedule.expr", 'is not a cron expression; for one time, use kind "at"');
    let next: Date | null;
    try {
      next = new this.#Cron(expr, { timezone, mode: "5-or-6-parts" }).nextRun(new Date(nowMs));
    } catch (error) {
      throw new JobError("schedule.expr", reasonOf(error).replace(/^CronPattern: /, ""));
    }
    if (!next) throw new JobError("schedule.expr", `"${expr}" matches no date`);
    return next.getTime();
  }
}
