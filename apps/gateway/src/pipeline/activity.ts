import type { TaskContext } from "@laneway/command-queue";
import type { Sender } from "@laneway/queue-policy";
import type { Runtime } from "../runtime.ts";
import type { Item } from "./inbound.ts";
import type { Place } from "./place.ts";
import type { Hold } from "./writer.ts";

/** Why an activity was aborted on someone's request. */
export class Cancellation extends Error {
  override readonly name = "Cancellation";
  readonly code = "CANCELLED";
  /** `rpc`, `stop`, `interrupt`, `reset`, `restore` or `delete`. */
  readonly reason: string;

  constructor(reason: string) {
    super(`cancelled (${reason})`);
    this.reason = reason;
  }
}

/** Why an activity was aborted when its session passed to other nodes. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
  readonly code = "LEASE_LOST";
  override readonly message = "this node was silent for too long, and another has taken over the session";
}

/** Another node runs the session. Nothing has been done, so the request can be passed to that node. */
export class HeldElsewhere extends Error {
  override readonly name = "HeldElsewhere";
  readonly code = "LEASE_LOST";
  readonly holder: string;

  constructor(key: string, holder: string) {
    super(`another node runs ${key}`);
    this.holder = holder;
  }
}

/** A session's use of a lane: a turn with the upkeep after it, or a compaction. */
export class Activity {
  readonly place: Place;
  readonly controller = new AbortController();
  /** Whether it has a slot of its lane. */
  started = false;
  /** Set while it answers messages. */
  turn: { runIds: Set<string>; sender: Sender } | undefined;
  /** The message that it answers or has answered. Notices go where that one's reply goes. */
  lead: Item | undefined;
  /** Resolves once it has ended and can write no more. */
  done: Promise<unknown> = Promise.resolve();

  constructor(place: Place) {
    this.place = place;
  }
}

/** What an activity works with. */
export interface Work {
  runtime: Runtime;
  key: string;
  hold: Hold;
  lane: TaskContext;
  signal: AbortSignal;
}
