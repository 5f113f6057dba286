import { loadPeer } from "./peers.ts";

export type Task = () => Promise<number>;
export type Enqueue = (lane: string, task: Task) => Promise<number>;

/** A peer's queue that runs one task at a time. */
interface SerialQueue<Queue> {
  create(): Queue;
  add(queue: Queue, task: Task): Promise<number>;
  /** Arranges for `free` to be called when the queue runs empty, if the peer has an event for that. */
  onIdle?(queue: Queue, free: () => void): void;
}

interface PQueue {
  add(task: Task): Promise<number>;
  addEventListener(event: "idle", listener: () => void): void;
}

interface Fastq {
  push(task: Task): Promise<number>;
  drain(): void;
}

type Limit = (task: Task) => Promise<number>;

export const QUEUES = {
  async "command-queue"(): Promise<Enqueue> {
    const { CommandQueue } = await import("@laneway/command-queue");
    const queue = new CommandQueue({ limits: { main: 1 } });
    return (lane, task) => queue.enqueue(lane, task);
  },
  "p-queue"(peers: string, lanes: number): Enqueue {
    const { default: Queue } = loadPeer<{ default: new (options: object) => PQueue }>(peers, "p-queue");
    return inLanes(lanes, {
      create: () => new Queue({ concurrency: 1 }),
      add: (queue, task) => queue.add(task),
      onIdle: (queue, free) => queue.addEventListener("idle", free),
    });
  },
  fastq(peers: string, lanes: number): Enqueue {
    const fastq = loadPeer<{ promise(worker: Limit, concurrency: number): Fastq }>(peers, "fastq");
    const worker: Limit = (task) => task();
    return inLanes(lanes, {
      create: () => fastq.promise(worker, 1),
      add: (queue, task) => queue.push(task),
      onIdle(queue, free) {
        queue.drain = free;
      },
    });
  },
  "p-limit"(peers: string, lanes: number): Enqueue {
    const { default: pLimit } = loadPeer<{ default(concurrency: number): Limit }>(peers, "p-limit");
    return inLanes(lanes, { create: () => pLimit(1), add: (limit, task) => limit(task) });
  },
  /** No queue at all: each task starts at once, and its caller gets a promise of its own. */
  floor(): Enqueue {
    return (_lane, task) => task().then();
  },
} satisfies Record<string, (peers: string, lanes: number) => Enqueue | Promise<Enqueue>>;

export type QueueName = keyof typeof QUEUES;

/** One lane is the peer's bare queue. Many are a Map of its queues, each freed when idle. */
function inLanes<Queue>(lanes: number, { create, add, onIdle }: SerialQueue<Queue>): Enqueue {
  if (lanes === 1) {
    const queue = create();
    return (_lane, task) => add(queue, task);
  }
  const open = new Map<string, { queue: Queue; last?: Promise<number> }>();
  return (lane, task) => {
    let entry = open.get(lane);
    if (!entry) {
      entry = { queue: create() };
      open.set(lane, entry);
      onIdle?.(entry.queue, () => open.delete(lane));
    }
    const result = add(entry.queue, task);
    if (!onIdle) {
      const freeIfLast = (): unknown => open.get(lane)?.last === result && open.delete(lane);
      entry.last = result;
      result.then(freeIfLast, freeIfLast);
    }
    return result;
  };
}
