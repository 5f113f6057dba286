import { getEventListeners, once } from "node:events";
import {
  CommandQueue,
  GatewayDrainingError,
  InvalidQueueOptionError,
  LaneClearedError,
  QueueRestartedError,
} from "@laneway/command-queue";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, it, vi } from "vitest";
import { flush, HeldTask, range } from "./held-task.ts";

const reason = new Error("stopped");

describe("cancellation", () => {
  it("rejects an already cancelled task without queueing it in a full lane", async () => {
    const queue = new CommandQueue();
    void queue.enqueue("cron", new HeldTask().run);
    await expect(queue.enqueue("cron", () => {}, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    expect(queue.stats().lanes.cron).toMatchObject({ running: 1, waiting: 0 });
  });

  it("rejects a waiting turn at once and hands its session on", async () => {
    const queue = new CommandQueue();
    const stop = new AbortController();
    void queue.enqueue("cron", new HeldTask().run);
    const cancelled = queue.runTurn({ sessionKey: "a", lane: "cron", signal: stop.signal }, () => {});
    const next = queue.runTurn({ sessionKey: "a", lane: "main" }, () => "ran");
    stop.abort(reason);
    await expect(cancelled).rejects.toBe(reason);
    expect(await next).toBe("ran");
  });

  it("aborts a running task's signal, and leaves its slot and result to its own end", async () => {
    const queue = new CommandQueue();
    const stop = new AbortController();
    const [task, next] = [new HeldTask(), new HeldTask()];
    const result = queue.enqueue("cron", task.run, { signal: stop.signal });
    void queue.enqueue("cron", next.run);
    stop.abort(reason);
    await flush();
    expect([task.context.signal.reason, next.started]).toEqual([reason, false]);
    task.finish("recorded");
    expect([await result, next.started]).toEqual(["recorded", true]);
  });

  it("starts none of the tasks that share a signal, and leaves no listener on it", async () => {
    const queue = new CommandQueue();
    const stop = new AbortController();
    const { signal } = stop;
    const task = vi.fn();
    await queue.enqueue("main", flush, { signal });
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
    void queue.enqueue("cron", new HeldTask().run);
    const turns = range(100).map((i) => queue.runTurn({ sessionKey: "a", lane: i ? "main" : "cron", signal }, task));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    stop.abort(reason);
    expect(await Promise.allSettled(turns)).toEqual(turns.map(() => ({ status: "rejected", reason })));
    expect(task).not.toHaveBeenCalled();
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });
});

describe("clear", () => {
  it.each(["cron", "session:a"])("rejects the 3 tasks waiting for %s and spares the running one", async (lane) => {
    const queue = new CommandQueue();
    const running = new HeldTask();
    const result = queue.runTurn({ sessionKey: "a", lane: "cron" }, running.run);
    const waiting = range(3).map(() => queue.runTurn({ sessionKey: "a", lane: "cron" }, () => {}));
    expect([queue.clear("unused"), queue.clear(lane)]).toEqual([0, 3]);
    await Promise.all(waiting.map((turn) => expect(turn).rejects.toThrow(LaneClearedError)));
    running.finish("kept");
    expect([await result, running.context.signal.aborted]).toEqual(["kept", false]);
  });
});

describe("restart", () => {
  it("replaces running tasks with waiting ones, and ignores their late ends", async () => {
    const queue = new CommandQueue();
    const [old, next, last] = [new HeldTask(), new HeldTask(), new HeldTask()];
    const [discarded] = [old, next, last].map((task) => queue.runTurn({ sessionKey: "a", lane: "cron" }, task.run));
    queue.restart();
    await expect(discarded).rejects.toThrow(QueueRestartedError);
    expect(old.context.signal.reason).toBeInstanceOf(QueueRestartedError);
    expect([old.context.generation, next.context.generation, queue.stats().generation]).toEqual([0, 1, 1]);
    old.fail(reason);
    await flush();
    expect([next.context.signal.aborted, last.started]).toEqual([false, false]);
  });

  it("aborts the old task before its successor starts, also when its listener enqueues", async () => {
    const queue = new CommandQueue();
    const events: string[] = [];
    const old = new HeldTask();
    const discarded = queue.enqueue("cron", old.run);
    void queue.enqueue("cron", () => events.push("waiting"));
    old.context.signal.addEventListener("abort", () => {
      void queue.enqueue("cron", () => events.push("retry"));
      events.push("aborted");
    });
    queue.restart();
    await expect(discarded).rejects.toThrow(QueueRestartedError);
    expect(events).toEqual(["aborted", "waiting", "retry"]);
  });
});

describe("drain", () => {
  it("refuses waiting and new work, and resolves when the running task ends", async () => {
    const queue = new CommandQueue({ clock: new ManualClock() });
    const running = new HeldTask();
    const result = queue.enqueue("session:a", running.run);
    const waiting = queue.runTurn({ sessionKey: "a", lane: "main" }, () => {});
    const drained = queue.drain(1000);
    await expect(waiting).rejects.toThrow(GatewayDrainingError);
    await expect(queue.enqueue("main", () => {})).rejects.toThrow(GatewayDrainingError);
    running.finish("done");
    expect([await drained, await result, queue.stats().draining]).toEqual([{ aborted: 0 }, "done", true]);
  });

  it("aborts what is left after the grace, without waiting for it", async () => {
    const clock = new ManualClock();
    const queue = new CommandQueue({ clock });
    const slow = new HeldTask();
    const result = queue.enqueue("main", slow.run);
    const drained = queue.drain(1000);
    clock.advance(999);
    expect(slow.context.signal.aborted).toBe(false);
    clock.advance(1);
    expect(await drained).toEqual({ aborted: 1 });
    expect(slow.context.signal.reason).toBeInstanceOf(GatewayDrainingError);
    slow.finish("recorded");
    expect(await result).toBe("recorded");
  });

  it("lets a second call cut a long grace short", async () => {
    const queue = new CommandQueue();
    void queue.enqueue("main", ({ signal }) => once(signal, "abort"));
    expect(await Promise.all([queue.drain(3_600_000), queue.drain(0)])).toEqual([{ aborted: 0 }, { aborted: 1 }]);
  });

  it("resolves at once when idle", async () => {
    expect(await new CommandQueue({ clock: new ManualClock() }).drain(1000)).toEqual({ aborted: 0 });
  });

  it.each([-1, Number.NaN, Number.POSITIVE_INFINITY])("refuses a grace of %d and stays open", async (graceMs) => {
    const queue = new CommandQueue();
    await expect(queue.drain(graceMs)).rejects.toThrow(InvalidQueueOptionError);
    expect(queue.stats().draining).toBe(false);
  });
});
