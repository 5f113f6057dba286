// Asks for `health` without pause from a thread of its own, so that the driver's work is not taken for the gateway's.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { type Address, Client } from "../rig/client.ts";

const PAUSE_MS = 3;

export interface Block {
  /** The longest wait for an answer. */
  blockMs: number;
  /** The most that the gateway's main thread computed during one wait. A busy machine hardly changes it. */
  blockCpuMs: number;
}

function mainThreadCpuMs(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1e6;
}

export class Probe {
  readonly #worker: Worker;
  readonly #pid: number;

  private constructor(worker: Worker, pid: number) {
    this.#worker = worker;
    this.#pid = pid;
  }

  static async start({ port, token }: Address, pid: number): Promise<Probe> {
    const worker = new Worker(import.meta.filename, { workerData: { port, token, pid } });
    await once(worker, "message");
    return new Probe(worker, pid);
  }

  cpuMs(): number {
    return mainThreadCpuMs(this.#pid);
  }

  /** The worst since the last call, with the wait that is under way. */
  async take(): Promise<Block> {
    this.#worker.postMessage(null);
    return (await once(this.#worker, "message"))[0];
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}

async function probe({ pid, ...address }: Address & { pid: number }): Promise<never> {
  const client = await Client.connect(address);
  let worst: Block = { blockMs: 0, blockCpuMs: 0 };
  let isWanted = true;
  parentPort?.on("message", () => {
    isWanted = true;
  });
  for (; ; await sleep(PAUSE_MS)) {
    const [began, cpuBefore] = [performance.now(), mainThreadCpuMs(pid)];
    await client.request("health", {});
    worst.blockMs = Math.max(worst.blockMs, performance.now() - began);
    worst.blockCpuMs = Math.max(worst.blockCpuMs, mainThreadCpuMs(pid) - cpuBefore);
    if (!isWanted) continue;
    parentPort?.postMessage(worst);
    worst = { blockMs: 0, blockCpuMs: 0 };
    isWanted = false;
  }
}

if (!isMainThread) await probe(workerData);
