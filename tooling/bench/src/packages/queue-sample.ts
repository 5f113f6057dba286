// Prints the microseconds per task of one queue. Usage: queue-sample.ts PEERS QUEUE LANES WAITING
import { range } from "../numbers.ts";
import { timed } from "../timing.ts";
import { QUEUES, type QueueName } from "./queues.ts";

const TASKS = 200_000;
const WARM_UP_TASKS = 20_000;

const [peers = "", name, laneCount, waiting] = process.argv.slice(2);
const enqueue = await QUEUES[name as QueueName](peers, Number(laneCount));
const lanes = laneCount === "1" ? ["main"] : range(Number(laneCount)).map((n) => `session:${n}`);

let started = 0;
const task = async (): Promise<number> => ++started;

/** Enqueues a batch over the lanes in turn and awaits all of it, until `count` tasks have run. */
async function run(count: number): Promise<void> {
  const batchSize = Math.min(count, Number(waiting));
  let sum = 0;
  started = 0;
  for (let sent = 0; sent < count; ) {
    const batch: Promise<number>[] = [];
    while (batch.length < batchSize) batch.push(enqueue(lanes[sent++ % lanes.length] as string, task));
    for (const result of batch) sum += await result;
  }
  if (sum !== (count * (count + 1)) / 2) throw new Error(`${name} did not return each task's result once`);
}

await run(WARM_UP_TASKS);
console.log(((await timed(() => run(TASKS))) * 1000) / TASKS);
