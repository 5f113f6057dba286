import type { Job } from "./job.ts";

const PREFIX = "session:";

/** The key in a session lane's name, or undefined for a global lane. */
export function sessionKeyOf(laneName: string): string | undefined {
  return laneName.startsWith(PREFIX) ? laneName.slice(PREFIX.length) : undefined;
}

export function sessionLaneName(job: Job): string {
  return `${PREFIX}${job.line?.key}`;
}

/** A session's jobs, chained backwards from the last. They point here, so only joining needs a look-up. */
export interface SessionLine {
  readonly key: string;
  last: Job | undefined;
}

/** Session lanes. An idle session leaves nothing behind. */
export class SessionLines {
  readonly #lines = new Map<string, SessionLine>();

  get size(): number {
    return this.#lines.size;
  }

  join(job: Job, key: string): void {
    let line = this.#lines.get(key);
    if (!line) {
      line = { key, last: undefined };
      this.#lines.set(key, line);
    }
    job.line = line;
    job.ahead = line.last;
    if (job.ahead) job.ahead.behind = job;
    line.last = job;
  }

  /** Returns the job that holds the session in this one's place, if it changes hands. */
  leave(job: Job): Job | undefined {
    const { line, ahead, behind } = job;
    if (!line) return undefined;
    if (ahead) ahead.behind = behind;
    if (behind) behind.ahead = ahead;
    else line.last = ahead;
    if (!line.last) this.#lines.delete(line.key);
    job.ahead = undefined;
    job.behind = undefined;
    return ahead ? undefined : behind;
  }

  waitingJobs(key: string): Job[] {
    const jobs: Job[] = [];
    for (let job = this.#lines.get(key)?.last; job && job.state !== "running"; job = job.ahead) jobs.push(job);
    return jobs.reverse();
  }
}
