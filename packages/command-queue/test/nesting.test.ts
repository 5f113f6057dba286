import { CommandQueue, InvalidQueueOptionError, LaneDeadlockError, type TaskContext } from "@laneway/command-queue";
import { expect, it } from "vitest";
import { flush, HeldTask } from "./held-task.ts";

const laneOf = ({ lane }: TaskContext) => lane;

function holdTurn(queue: CommandQueue, sessionKey: string, lane: string, parent?: TaskContext) {
  const task = new HeldTask();
  void queue.runTurn({ sessionKey, lane, parent }, task.run);
  return task;
}

it("finishes a cron turn that awaits compaction, a flush and a child with every limit at 1", async () => {
  const queue = new CommandQueue({ limits: { main: 1, subagent: 1 } });
  const lanes = queue.runTurn({ sessionKey: "cron:job", lane: "cron" }, (parent) =>
    Promise.all([
      queue.enqueue("cron", laneOf, { parent }),
      queue.enqueue("cron", laneOf, { parent }),
      queue.runTurn({ sessionKey: "child", lane: "subagent", parent }, (child) =>
        queue.enqueue("cron", laneOf, { parent: child }),
      ),
    ]),
  );
  expect(await lanes).toEqual(["cron-nested", "cron-nested", "cron-nested"]);
});

it("leaves cron work in its lane when no ancestor is a cron job", async () => {
  const queue = new CommandQueue();
  expect(await queue.enqueue("main", (parent) => queue.enqueue("cron", laneOf, { parent }))).toBe("cron");
});

it("refuses a wait for an ancestor's session, and names the lane", async () => {
  const queue = new CommandQueue();
  const child = holdTurn(queue, "b", "subagent", holdTurn(queue, "a", "main").context);
  for (const key of ["a", "b"]) {
    const wait = queue.enqueue(`session:${key}`, laneOf, { parent: child.context });
    await expect(wait).rejects.toMatchObject({ code: "LANE_DEADLOCK", lane: `session:${key}` });
  }
});

it("refuses only the wait that would leave no slot of a lane able to end", async () => {
  const queue = new CommandQueue({ limits: { main: 2 } });
  const [first, second] = [holdTurn(queue, "a", "main"), holdTurn(queue, "b", "main")];
  const allowed = queue.enqueue("main", laneOf, { parent: first.context });
  await expect(queue.enqueue("main", laneOf, { parent: second.context })).rejects.toThrow(LaneDeadlockError);
  second.finish();
  expect(await allowed).toBe("main");
});

it("refuses the wait that closes a cycle across sessions", async () => {
  const queue = new CommandQueue();
  const [a, b, c] = [holdTurn(queue, "a", "main"), holdTurn(queue, "b", "main"), holdTurn(queue, "c", "main")];
  const ask = (from: HeldTask, sessionKey: string) =>
    queue.runTurn({ sessionKey, lane: "nested", parent: from.context }, () => sessionKey);
  const answers = Promise.all([ask(a, "b"), ask(b, "c")]);
  await expect(ask(c, "a")).rejects.toThrow(LaneDeadlockError);
  c.finish();
  b.finish();
  expect(await answers).toEqual(["b", "c"]);
});

it("refuses a wait behind another turn that needs the parent's slot, and spares that turn", async () => {
  const queue = new CommandQueue({ limits: { main: 1 } });
  const parent = holdTurn(queue, "a", "main");
  const bystander = holdTurn(queue, "b", "main");
  const wait = queue.runTurn({ sessionKey: "b", lane: "nested", parent: parent.context }, laneOf);
  await expect(wait).rejects.toMatchObject({ lane: "main" });
  parent.finish();
  await flush();
  expect(bystander.started).toBe(true);
});

it("refuses a wait that a lowered limit has made hopeless", async () => {
  const queue = new CommandQueue({ limits: { main: 2 } });
  const parent = holdTurn(queue, "a", "main");
  holdTurn(queue, "b", "main");
  const wait = queue.enqueue("main", laneOf, { parent: parent.context });
  queue.setLimits({ main: 1 });
  await expect(wait).rejects.toThrow(LaneDeadlockError);
});

it("lets a task queue a turn for its own session that it does not await", async () => {
  const queue = new CommandQueue();
  const first = holdTurn(queue, "a", "main");
  const next = queue.runTurn({ sessionKey: "a", lane: "main" }, laneOf);
  first.finish();
  expect(await next).toBe("main");
});

it("refuses a copy of a context as a parent", async () => {
  const parent = { signal: new AbortController().signal, lane: "main", generation: 0 };
  await expect(new CommandQueue().enqueue("main", laneOf, { parent })).rejects.toThrow(InvalidQueueOptionError);
});
