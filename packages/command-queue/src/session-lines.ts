import type { Job } from "./job.ts";

const PREFIX = "session:";

/** The key in a session lane's name, or undefined for a global lane. */
export function sessionKeyOf(laneName: string): string | undefined {
  return laneName.startsWith(PREFIX) ? laneName.slice(PREFIX.length) : undefined;
}

export function sessionLaneName(job: Job): string {
  return `${PREFIX}${job.sessionKey}`;
}

/** Session lanes. Each is only a chain through its jobs, so an idle session leaves nothing behind. */
export class SessionLines {
  readonly #lastJobs = new Map<string, Job>();

  get size(): number {
    return this.#lastJobs.size;
  }

  join(job: Job): void {
    if (job.sessionKey === undefined) return;
    job.ahead = this.#lastJobs.get(job.sessionKey);
    if (job.ahead) job.ahead.behind = job;
    this.#lastJobs.set(job.sessionKey, job);
  }

  /** Returns the job that holds the session in this one's place, if it changes hands. */
  leave(job: Job): Job | undefined {
    const { sessionKey, ahead, behind } = job;
    if (sessionKey === undefined) return undefined;
    if (ahead) ahead.behind = behind;
    if (behind) behind.ahead = ahead;
    else if (ahead) this.#lastJobs.set(sessionKey, ahead);
    else this.#lastJobs.delete(sessionKey);
    job.ahead = undefined;
    job.behind = undefined;
    return ahead ? undefined : behind;
  }

  waitingJobs(sessionKey: string): Job[] {
    const jobs: Job[] = [];
    for (let job = this.#lastJobs.get(sessionKey); job && job.state !== "running"; job = job.ahead) jobs.push(job);
    return jobs.reverse();
  }
}
