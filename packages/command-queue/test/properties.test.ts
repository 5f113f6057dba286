import assert from "node:assert/strict";
import { CommandQueue, LaneDeadlockError, type TaskContext } from "@laneway/command-queue";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { flush, HeldTask } from "./held-task.ts";

const index = fc.nat(50);
const optional = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
const submission = fc.record({
  kind: fc.constant("submit"),
  lane: fc.constantFrom("main", "main", "nested", "adhoc", undefined),
  sessionKey: optional(fc.constantFrom("a", "b", "c", "d")),
  priority: fc.constantFrom("person", "background"),
  group: fc.constantFrom("x", "y"),
  parent: optional(index),
});
const step = fc.oneof(
  { weight: 14, arbitrary: submission },
  { weight: 6, arbitrary: fc.record({ kind: fc.constantFrom("finish", "finish", "fail", "cancel"), index }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("limit"), main: fc.integer({ min: 1, max: 4 }) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("clear"), lane: fc.constantFrom("main", "session:a") }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("restart") }) },
);
type ValueOf<A> = A extends fc.Arbitrary<infer T> ? T : never;

interface Entry {
  lane: string | undefined;
  sessionKey: string | undefined;
  parent: Entry | undefined;
  task: HeldTask;
  stop: AbortController;
  error?: unknown;
}

/** Drives a queue, and knows of it only what callers and tasks see. */
class Scenario {
  readonly limits: Record<string, number> = { main: 2 };
  readonly queue = new CommandQueue({ limits: this.limits });
  /** Unsettled tasks, oldest first. */
  live: Entry[] = [];
  /** Tasks in the order they started. */
  readonly starts: Entry[] = [];
  nestedWaits = { allowed: 0, refused: 0 };

  async apply(next: ValueOf<typeof step>) {
    const startsBefore = this.starts.length;
    if (next.kind === "submit") await this.#submit(next);
    else if (next.kind === "limit") this.queue.setLimits(Object.assign(this.limits, { main: next.main }));
    else if (next.kind === "clear") this.queue.clear(next.lane);
    else if (next.kind === "restart") this.queue.restart();
    else if (next.kind === "cancel") pick(this.live, next.index)?.stop.abort();
    else pick(running(this.live), next.index)?.task[next.kind](new Error("outcome"));
    await flush();
    this.#check(this.starts.slice(startsBefore));
  }

  /** Ends tasks as real ones do: a parent only after its children. */
  async runOut() {
    while (this.live.length > 0) {
      const leaves = running(this.live).filter((entry) => !this.live.some(({ parent }) => parent === entry));
      assert(leaves.length > 0, "the remaining tasks hang");
      for (const { task } of leaves) task.finish();
      await flush();
    }
  }

  async #submit({ lane, priority, group, ...chosen }: ValueOf<typeof submission>) {
    const sessionKey = chosen.sessionKey ?? (lane ? undefined : "a");
    const parent = chosen.parent === undefined ? undefined : pick(running(this.live), chosen.parent);
    const entry: Entry = { lane, sessionKey, parent, task: new HeldTask(), stop: new AbortController() };
    const options = { priority, group, parent: parent?.task.context, signal: entry.stop.signal };
    const run = (context: TaskContext) => {
      this.starts.push(entry);
      return entry.task.run(context);
    };
    this.live.push(entry);
    const hopeless = this.#neverEnding().length > 0;
    const result =
      lane && sessionKey
        ? this.queue.runTurn({ sessionKey, lane, ...options }, run)
        : this.queue.enqueue(lane ?? `session:${sessionKey}`, run, options);
    void result
      .catch((error) => Object.assign(entry, { error }))
      .then(() => {
        this.live = this.live.filter((other) => other !== entry);
      });
    await flush();
    assert.equal(entry.error instanceof LaneDeadlockError, hopeless, "refused exactly when hopeless");
    if (parent && !entry.task.started) this.nestedWaits[hopeless ? "refused" : "allowed"]++;
  }

  #check(started: Entry[]) {
    for (const entry of running(this.live)) assert(isFirstInSession(entry, this.live), "out of session order");
    for (const { lane, stop } of started) {
      assert(freeSlots(lane, this.live, this.limits) >= 0, "over the limit");
      assert(!stop.signal.aborted, "a cancelled task started");
    }
    for (const entry of this.live.filter(({ task }) => !task.started)) {
      assert(!entry.stop.signal.aborted, "a cancelled task still waits");
      assert(!this.#couldStart(entry, this.live), "a task waits beside a free slot");
    }
    assert.equal(this.#neverEnding().length, 0, "a deadlock went unreported");
    const { lanes, sessionLanes } = this.queue.stats();
    const inMain = this.live.filter(({ lane }) => lane === "main");
    assert.equal(lanes.main?.running, running(inMain).length);
    assert.equal(lanes.main?.waiting, inMain.length - running(inMain).length);
    assert.equal(sessionLanes, new Set(this.live.flatMap(({ sessionKey }) => sessionKey ?? [])).size);
    assert.equal(
      "adhoc" in lanes,
      this.live.some(({ lane }) => lane === "adhoc"),
    );
  }

  #couldStart(entry: Entry, live: Entry[]) {
    return isFirstInSession(entry, live) && freeSlots(entry.lane, live, this.limits) > 0;
  }

  /** Plays the future out by brute force. */
  #neverEnding(live = this.live): Entry[] {
    const ending = live.find((entry) =>
      entry.task.started ? !live.some(({ parent }) => parent === entry) : this.#couldStart(entry, live),
    );
    return ending ? this.#neverEnding(live.filter((entry) => entry !== ending)) : live;
  }
}

const pick = (entries: Entry[], at: number) => entries[at % entries.length];
const running = (entries: Entry[]) => entries.filter(({ task }) => task.started);
const isFirstInSession = (entry: Entry, live: Entry[]) =>
  !entry.sessionKey || live.find(({ sessionKey }) => sessionKey === entry.sessionKey) === entry;
const freeSlots = (lane: string | undefined, live: Entry[], limits: Record<string, number>) =>
  lane ? (limits[lane] ?? 1) - running(live).filter((entry) => entry.lane === lane).length : 1;

it("keeps order and limits, refuses exactly the hopeless waits, settles all and frees idle lanes", async () => {
  const nestedWaits = { allowed: 0, refused: 0 };
  const property = fc.asyncProperty(fc.array(step, { maxLength: 70, size: "max" }), async (steps) => {
    const scenario = new Scenario();
    scenario.nestedWaits = nestedWaits;
    for (const next of steps) await scenario.apply(next);
    await scenario.runOut();
    const { lanes, sessionLanes } = scenario.queue.stats();
    assert.deepEqual([sessionLanes, "adhoc" in lanes], [0, false]);
    assert.equal(lanes.main?.completed, scenario.starts.filter(({ lane }) => lane === "main").length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(Math.min(nestedWaits.allowed, nestedWaits.refused)).toBeGreaterThan(500);
});

it("keeps each group in order and within one start of its rivals, and never starves background work", async () => {
  const task = fc.record({ priority: fc.constantFrom("person", "background"), group: fc.constantFrom("x", "y", "z") });
  const property = fc.asyncProperty(fc.array(task, { maxLength: 60, size: "max" }), async (tasks) => {
    const queue = new CommandQueue();
    const order: typeof tasks = [];
    void queue.enqueue("lane", flush);
    await Promise.all(tasks.map((options) => queue.enqueue("lane", () => order.push(options), options)));
    for (const [at, started] of order.entries()) {
      const [before, after] = [order.slice(0, at), order.slice(at + 1)];
      const peersOf = (of: typeof started, among: typeof tasks) =>
        among.filter(({ priority, group }) => priority === of.priority && group === of.group);
      const round = peersOf(started, before).length;
      assert(peersOf(started, tasks)[round] === started, "out of group order");
      for (const rival of after.filter(({ priority }) => priority === started.priority)) {
        assert(peersOf(rival, before).length >= round, "a group missed its turn");
      }
      if (new Set(order.slice(at).map(({ priority }) => priority)).size === 2) {
        assert.equal(started.priority, at % 5 === 4 ? "background" : "person");
      }
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
});
