import { LaneDeadlockError } from "./errors.ts";
import type { Job } from "./job.ts";
import type { Lane } from "./lane.ts";
import { sessionLaneName } from "./session-lines.ts";

type IsStuck = (running: Job) => boolean;

/**
 * Which running jobs await which others. A wait that could never succeed is refused, so the graph never holds a
 * deadlock, and a new wait needs only one question: can the child start while its parent keeps what it holds?
 */
export class WaitGraph {
  readonly #children = new Map<Job, Set<Job>>();

  /** Records that `parent` awaits `child`, which has not started, or says why it must not. */
  add(parent: Job, child: Job): LaneDeadlockError | undefined {
    const lane = this.#laneHeldForever(parent, child);
    if (lane !== undefined) return new LaneDeadlockError(lane);
    child.parent = parent;
    this.#children.set(parent, (this.#children.get(parent) ?? new Set<Job>()).add(child));
    return undefined;
  }

  /** Drops the waits of and for a job that has ended. */
  forget(job: Job): void {
    if (this.#children.size === 0) return;
    this.#detach(job);
    for (const child of this.#children.get(job) ?? []) this.#detach(child);
  }

  /** Judges every wait afresh, as a lower limit requires, and hands over those that can no longer succeed. */
  review(refuse: (child: Job, error: LaneDeadlockError) => void): void {
    const waits = [...this.#children].flatMap(([parent, children]) =>
      [...children].filter((child) => child.state !== "running").map((child) => ({ parent, child })),
    );
    for (const { child } of waits) this.#detach(child);
    for (const { parent, child } of waits) {
      const error = this.add(parent, child);
      if (error) refuse(child, error);
    }
  }

  #detach(child: Job): void {
    if (!child.parent) return;
    const siblings = this.#children.get(child.parent);
    siblings?.delete(child);
    if (siblings?.size === 0) this.#children.delete(child.parent);
    child.parent = undefined;
  }

  /** Takes every awaiting job for stuck, then clears those whose children can all end, until the way is free. */
  #laneHeldForever(parent: Job, child: Job): string | undefined {
    const cleared = new Set<Job>();
    const isStuck: IsStuck = (job) => job === parent || (this.#children.has(job) && !cleared.has(job));
    const canEnd = (job: Job): boolean => this.#obstacle(job, parent, isStuck) === undefined;
    for (;;) {
      const obstacle = this.#obstacle(child, parent, isStuck);
      if (obstacle === undefined) return undefined;
      const clearedBefore = cleared.size;
      for (const [job, children] of this.#children) {
        if (job !== parent && !cleared.has(job) && [...children].every(canEnd)) cleared.add(job);
      }
      if (cleared.size === clearedBefore) return obstacle;
    }
  }

  /** The lane at which stuck jobs stop `job`, or a job ahead of it in its session. */
  #obstacle(job: Job, parent: Job, isStuck: IsStuck): string | undefined {
    // A child that the parent already awaits has passed this check, and with it everything ahead of it.
    for (let step: Job | undefined = job; step && step.parent !== parent; step = step.ahead) {
      if (step.state === "running") return isStuck(step) ? sessionLaneName(job) : undefined;
      if (this.#isFullOfStuckJobs(step.lane, parent, isStuck)) return step.lane.name;
    }
    return undefined;
  }

  #isFullOfStuckJobs(lane: Lane, parent: Job, isStuck: IsStuck): boolean {
    if (lane.hasFreeSlot) return false;
    let stuck = parent.lane === lane ? 1 : 0;
    for (const job of this.#children.keys()) if (job.lane === lane && job !== parent && isStuck(job)) stuck++;
    return stuck >= lane.limit;
  }
}
