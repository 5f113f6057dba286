import { LIMITS } from "@laneway/protocol";
import { invalidRequest, reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { type Cursor, Follower } from "../views/follow.ts";
import { rowView } from "../views/row.ts";
import { encodeEvent } from "./frames.ts";
import type { Outlet } from "./outlet.ts";

/** What one connection has asked to be told. */
export class Subscriptions implements Disposable {
  /** Set by `sessions.subscribe`. */
  all = false;
  readonly #runtime: Runtime;
  readonly #outlet: Outlet;
  readonly #followers = new Map<string, Follower>();

  constructor(runtime: Runtime, outlet: Outlet) {
    this.#runtime = runtime;
    this.#outlet = outlet;
  }

  follows(key: string): boolean {
    return this.#followers.has(key);
  }

  /** Following a key again changes nothing, so no message comes twice. */
  follow(key: string, cursor: Cursor | undefined): void {
    const outlet = this.#outlet;
    if (this.follows(key) || !outlet.isOpen) return;
    if (this.#followers.size >= LIMITS.subscriptions) {
      throw invalidRequest(
        `a connection can follow ${LIMITS.subscriptions} sessions; use sessions.subscribe for all`,
        "TOO_MANY_SUBSCRIPTIONS",
      );
    }
    const follower = new Follower(this.#runtime, key, {
      send: (event, row) =>
        outlet.event(encodeEvent("session.message", { ...event, session: row && rowView(this.#runtime, key, row) })),
      drained: () => outlet.drained(),
    });
    this.#followers.set(key, follower);
    // Closing is the only way left to tell the client that there is a gap.
    if (cursor)
      follower.catchUp(cursor).catch((error) => outlet.close(1011, `cannot read the transcript: ${reasonOf(error)}`));
  }

  unfollow(key: string): void {
    this.#followers.get(key)?.[Symbol.dispose]();
    this.#followers.delete(key);
  }

  [Symbol.dispose](): void {
    for (const key of this.#followers.keys()) this.unfollow(key);
  }
}
