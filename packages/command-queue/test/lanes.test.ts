import { CommandQueue, InvalidQueueOptionError, type TaskContext } from "@laneway/command-queue";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, it } from "vitest";
import { flush, HeldTask, range } from "./held-task.ts";

describe("lanes", () => {
  it.each([
    ["main", 4],
    ["subagent", 8],
    ["cron", 1],
    ["cron-nested", 1],
    ["nested", 1],
    ["anything", 1],
    ["__proto__", 1],
    ["session:a", 1],
  ])("%s runs %i at once by default", (lane, limit) => {
    const queue = new CommandQueue();
    const tasks = range(10).map(() => new HeldTask());
    for (const task of tasks) void queue.enqueue(lane, task.run);
    expect(tasks.map((task) => task.started)).toEqual(range(10).map((i) => i < limit));
  });

  it("passes on values, throws, rejections and thenables, and carries on after each", async () => {
    const queue = new CommandQueue();
    const error = new Error("no");
    const results = await Promise.allSettled([
      queue.enqueue("a", async () => 1),
      queue.enqueue("a", () => {
        throw error;
      }),
      queue.enqueue("a", () => Promise.reject(error)),
      queue.enqueue("a", () => null),
      // biome-ignore lint/suspicious/noThenProperty: a thenable is the subject
      queue.enqueue("a", () => ({ then: (resolve: (value: number) => void) => resolve(2) })),
    ]);
    expect(results.map((it) => (it.status === "fulfilled" ? it.value : it.reason))).toEqual([1, error, error, null, 2]);
  });

  it("gives no global slot to a turn that waits for its session", async () => {
    const queue = new CommandQueue({ limits: { main: 2 } });
    const [first, second, other] = [new HeldTask(), new HeldTask(), new HeldTask()];
    const done = queue.runTurn({ sessionKey: "a", lane: "main" }, first.run);
    void queue.runTurn({ sessionKey: "a", lane: "main" }, second.run);
    void queue.runTurn({ sessionKey: "b", lane: "main" }, other.run);
    expect([second.started, other.started]).toEqual([false, true]);
    first.finish();
    await done;
    expect(second.started).toBe(true);
  });

  it("keeps one order for a session's turns in any lane and its own tasks", async () => {
    const queue = new CommandQueue();
    const lanes: string[] = [];
    const note = async ({ lane }: TaskContext) => lanes.push(lane);
    await Promise.all([
      queue.enqueue("cron", flush),
      queue.runTurn({ sessionKey: "a", lane: "cron", priority: "background" }, note),
      queue.enqueue("session:a", note),
      queue.runTurn({ sessionKey: "a", lane: "main" }, note),
    ]);
    expect(lanes).toEqual(["cron", "session:a", "main"]);
  });

  it("runs 200,000 synchronous tasks that were queued behind a slow one", async () => {
    const queue = new CommandQueue();
    let count = 0;
    void queue.enqueue("session:a", flush);
    const last = range(200_000)
      .map(() => queue.runTurn({ sessionKey: "a", lane: "main" }, () => ++count))
      .at(-1);
    expect(await last).toBe(200_000);
  });

  it("keeps the stack flat when each of 200,000 tasks enqueues the next", () => {
    const queue = new CommandQueue();
    let count = 0;
    const step = () => {
      if (++count < 200_000) void queue.enqueue(`lane-${count}`, step);
    };
    void queue.enqueue("main", step);
    expect(count).toBe(200_000);
  });

  it("frees 10,000 sessions and 10,000 lanes that were used once", async () => {
    const queue = new CommandQueue();
    const turns = range(10_000).map((i) => queue.runTurn({ sessionKey: `s${i}`, lane: `l${i}` }, async () => {}));
    expect(queue.stats().sessionLanes).toBe(10_000);
    await Promise.all(turns);
    expect(queue.stats()).toEqual(new CommandQueue().stats());
  });

  it("counts tasks and how long they waited", async () => {
    const clock = new ManualClock();
    const queue = new CommandQueue({ clock });
    const [first, second, third] = [new HeldTask(), new HeldTask(), new HeldTask()];
    void queue.runTurn({ sessionKey: "a", lane: "cron" }, first.run);
    void queue.runTurn({ sessionKey: "b", lane: "cron" }, second.run);
    clock.advance(30);
    void queue.runTurn({ sessionKey: "a", lane: "cron" }, third.run);
    expect(queue.stats()).toMatchObject({ sessionLanes: 2, lanes: { cron: { running: 1, waiting: 2, completed: 0 } } });
    for (const task of [first, second]) {
      clock.advance(5);
      task.finish();
      await flush();
    }
    const cron = { limit: 1, running: 1, waiting: 0, completed: 2, totalWaitMs: 45, longestWaitMs: 35 };
    expect(queue.stats().lanes.cron).toEqual(cron);
  });
});

describe("limits", () => {
  it("starts waiting tasks when raised, and lets running ones finish when lowered", async () => {
    const queue = new CommandQueue();
    const tasks = range(4).map(() => new HeldTask());
    for (const task of tasks) void queue.enqueue("work", task.run);
    queue.setLimits({ work: 3 });
    expect(queue.stats().lanes).toMatchObject({ work: { running: 3 }, main: { limit: 4 } });
    queue.setLimits({ work: 1 });
    for (const task of tasks.slice(0, 2)) task.finish();
    await flush();
    expect(queue.stats().lanes.work).toMatchObject({ running: 1, waiting: 1 });
  });

  it.each([0, -1, 1.5, Number.NaN])("refuses %d and applies nothing", (limit) => {
    const queue = new CommandQueue();
    expect(() => queue.setLimits({ main: 2, cron: limit })).toThrow(`"cron" must be a whole number of at least 1`);
    expect(queue.stats().lanes.main?.limit).toBe(4);
  });

  it("refuses to treat a session lane as a global one", async () => {
    expect(() => new CommandQueue({ limits: { "session:a": 2 } })).toThrow(InvalidQueueOptionError);
    const turn = new CommandQueue().runTurn({ sessionKey: "a", lane: "session:b" }, () => {});
    await expect(turn).rejects.toThrow(InvalidQueueOptionError);
  });
});
