import { InvalidQueueOptionError } from "./errors.ts";
import { Lane } from "./lane.ts";
import { sessionKeyOf } from "./session-lines.ts";
import type { LaneLimits, LaneStats } from "./types.ts";

const DEFAULT_LIMITS: LaneLimits = { main: 4, subagent: 8, cron: 1, "cron-nested": 1, nested: 1 };

/** The global lanes. One with no configured limit exists only while it has work. */
export class LaneTable {
  readonly #named = new Map<string, Lane>();
  readonly sessionOnly = new Lane(undefined, Number.POSITIVE_INFINITY);

  constructor(limits: LaneLimits | undefined) {
    this.configure({ ...DEFAULT_LIMITS, ...limits });
  }

  /** Applies all of `limits`, or none if one is invalid. */
  configure(limits: LaneLimits): void {
    const entries = Object.entries(limits);
    for (const [name, limit] of entries) checkLimit(name, limit);
    for (const [name, limit] of entries) {
      const lane = this.open(name);
      lane.limit = limit;
      lane.configured = true;
    }
  }

  find(name: string): Lane | undefined {
    return this.#named.get(name);
  }

  open(name: string): Lane {
    let lane = this.#named.get(name);
    if (!lane) {
      lane = new Lane(name, 1);
      this.#named.set(name, lane);
    }
    return lane;
  }

  freeIfIdle(lane: Lane): void {
    if (!lane.configured && lane.name !== undefined && lane.isIdle) this.#named.delete(lane.name);
  }

  all(): Lane[] {
    return [...this.#named.values(), this.sessionOnly];
  }

  stats(): Record<string, LaneStats> {
    return Object.fromEntries([...this.#named].map(([name, lane]) => [name, lane.stats()]));
  }
}

function checkLimit(name: string, limit: number): void {
  const subject = `The limit of lane ${JSON.stringify(name)}`;
  if (sessionKeyOf(name) !== undefined) {
    throw new InvalidQueueOptionError(`${subject} is always 1, as for every session lane. Leave it out.`);
  }
  if (!Number.isInteger(limit) || limit < 1) {
    throw new InvalidQueueOptionError(`${subject} must be a whole number of at least 1, not ${limit}.`);
  }
}
