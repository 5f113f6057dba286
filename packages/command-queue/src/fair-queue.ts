import type { Job } from "./job.ts";
import { type Linked, LinkedList } from "./linked-list.ts";

/** While both kinds wait, background work gets every fifth start. */
const PEOPLE_PER_BACKGROUND_START = 4;

interface Group extends Linked<Group> {
  readonly jobs: LinkedList<Job>;
}

/** Groups take turns, and each is first in, first out. */
class RoundRobin {
  readonly #groups = new Map<string, Group>();
  readonly #turns = new LinkedList<Group>();

  get first(): Job | undefined {
    return this.#turns.first?.jobs.first;
  }

  push(job: Job): void {
    let group = this.#groups.get(job.group);
    if (!group) {
      group = { jobs: new LinkedList(), previous: undefined, next: undefined };
      this.#groups.set(job.group, group);
      this.#turns.push(group);
    }
    group.jobs.push(job);
  }

  remove(job: Job): void {
    const group = this.#groups.get(job.group);
    group?.jobs.remove(job);
    if (group?.jobs.size !== 0) return;
    this.#groups.delete(job.group);
    this.#turns.remove(group);
  }

  passTurn(): void {
    const group = this.#turns.first;
    if (!group?.next) return;
    this.#turns.remove(group);
    this.#turns.push(group);
  }

  toArray(): Job[] {
    return this.#turns.toArray().flatMap((group) => group.jobs.toArray());
  }
}

/** Decides which of a lane's ready jobs starts next. */
export class FairQueue {
  readonly #people = new RoundRobin();
  readonly #background = new RoundRobin();
  /** People started in a row while background work waited. */
  #overtakes = 0;

  push(job: Job): void {
    this.#queueOf(job).push(job);
  }

  remove(job: Job): void {
    this.#queueOf(job).remove(job);
    if (!this.#background.first) this.#overtakes = 0;
  }

  /** Spends a turn on the job that it returns, which stays queued until removed. */
  choose(): Job | undefined {
    const background = this.#background.first;
    const job = this.#overtakes >= PEOPLE_PER_BACKGROUND_START ? background : (this.#people.first ?? background);
    if (!job) return undefined;
    this.#overtakes = job === background ? 0 : this.#overtakes + 1;
    this.#queueOf(job).passTurn();
    return job;
  }

  toArray(): Job[] {
    return this.#people.toArray().concat(this.#background.toArray());
  }

  #queueOf(job: Job): RoundRobin {
    return job.priority === "background" ? this.#background : this.#people;
  }
}
