import { type Job, SHARED_GROUP } from "./job.ts";
import { type Linked, LinkedList } from "./linked-list.ts";

/** While both kinds wait, background work gets every fifth start. */
const PEOPLE_PER_BACKGROUND_START = 4;

class Group implements Linked<Group> {
  readonly jobs = new LinkedList<Job>();
  previous: Group | undefined;
  next: Group | undefined;
}

/** Groups take turns, and each is first in, first out. */
class RoundRobin {
  /** Kept while empty, so that work without a group needs no look-up or allocation. */
  readonly #shared = new Group();
  readonly #named = new Map<string, Group>();
  readonly #turns = new LinkedList<Group>();

  get first(): Job | undefined {
    return this.#turns.first?.jobs.first;
  }

  push(job: Job): void {
    const group = this.#open(job.group);
    if (group.jobs.size === 0) this.#turns.push(group);
    group.jobs.push(job);
  }

  remove(job: Job): void {
    const group = this.#open(job.group);
    group.jobs.remove(job);
    if (group.jobs.size > 0) return;
    this.#turns.remove(group);
    if (group !== this.#shared) this.#named.delete(job.group);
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

  #open(name: string): Group {
    let group = name === SHARED_GROUP ? this.#shared : this.#named.get(name);
    if (!group) {
      group = new Group();
      this.#named.set(name, group);
    }
    return group;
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
