import { CommandQueue, type TaskOptions } from "@laneway/command-queue";
import { expect, it } from "vitest";
import { flush, HeldTask, range } from "./held-task.ts";

/** A full lane. `drainOrder` frees it and gives the names of the turns in the order they ran. */
function busyLane() {
  const queue = new CommandQueue({ limits: { main: 1 } });
  const blocker = new HeldTask();
  const order: string[] = [];
  let sessions = 0;
  void queue.enqueue("main", blocker.run);
  return {
    queue,
    order,
    add: (name: string, options: TaskOptions = {}, sessionKey = `s${sessions++}`) =>
      queue.runTurn({ sessionKey, lane: "main", ...options }, () => order.push(name)),
    async drainOrder() {
      blocker.finish();
      await flush();
      return order;
    },
  };
}

const background = { priority: "background" } as const;

it("gives a person the next slot ahead of 200 hooks and two agents that answer each other", async () => {
  const { queue, order, add, drainOrder } = busyLane();
  for (const _ of range(200)) void add("hook", { ...background, group: "hooks" });
  const talk = (self: string, other: string) =>
    queue.runTurn({ sessionKey: self, lane: "main", group: self, ...background }, () => {
      order.push(self);
      if (order.length === 30) void add("person");
      if (order.length < 1000) void talk(other, self);
    });
  void talk("ping", "pong");
  await drainOrder();
  expect(order.indexOf("person")).toBe(30);
  expect(order.slice(0, 30).filter((name) => name === "hook")).toHaveLength(15);
  expect(order.filter((name) => name === "hook")).toHaveLength(200);
});

it("gives background work every fifth start while people wait", async () => {
  const { add, drainOrder } = busyLane();
  for (const _ of range(4)) void add("b", background);
  for (const _ of range(10)) void add("p");
  expect((await drainOrder()).join("")).toBe("ppppbppppbppbb");
});

it("does not count people who started while no background work waited", async () => {
  const { queue, add, drainOrder } = busyLane();
  for (const _ of range(8)) void add("p");
  void queue.enqueue("main", () => void add("b", background));
  for (const _ of range(5)) void add("p");
  expect((await drainOrder()).join("")).toBe("ppppppppppppbp");
});

it("lets groups take turns, each in its own order", async () => {
  const { add, drainOrder } = busyLane();
  for (const name of ["a1", "a2", "a3", "a4", "b1", "b2", "c1"]) void add(name, { group: name.charAt(0) });
  expect(await drainOrder()).toEqual(["a1", "b1", "c1", "a2", "b2", "a3", "a4"]);
});

it("hurries the background turns that a person waits behind in a session", async () => {
  const { add, drainOrder } = busyLane();
  for (const _ of range(200)) void add("hook", background);
  void add("first", background, "shared");
  void add("second", background, "shared");
  void add("person", {}, "shared");
  expect((await drainOrder()).slice(0, 4)).toEqual(["first", "second", "person", "hook"]);
});

it("gives a child its parent's priority and group", async () => {
  const { queue, add, drainOrder } = busyLane();
  const parent = new HeldTask();
  void queue.enqueue("cron", parent.run, { ...background, group: "a" });
  void add("a", { ...background, group: "a" });
  void add("child", { parent: parent.context });
  void add("b", { ...background, group: "b" });
  void add("person");
  expect(await drainOrder()).toEqual(["person", "a", "b", "child"]);
});
