import { InvalidQueueOptionError } from "./errors.ts";
import { controllerOf, type Job } from "./job.ts";
import { sessionLaneName } from "./session-lines.ts";
import type { TaskContext } from "./types.ts";

/** What a task may see of its job. */
export class JobContext implements TaskContext {
  readonly #job: Job;
  readonly generation: number;

  constructor(job: Job, generation: number) {
    this.#job = job;
    this.generation = generation;
  }

  static jobOf(context: TaskContext): Job {
    if (context instanceof JobContext) return context.#job;
    throw new InvalidQueueOptionError("`parent` must be the context that the queue gave to the awaiting task.");
  }

  get signal(): AbortSignal {
    return controllerOf(this.#job).signal;
  }

  get lane(): string {
    return this.#job.lane.name ?? sessionLaneName(this.#job);
  }
}
