import type { TaskContext } from "@laneway/command-queue";
import { agentIdOf } from "@laneway/session-keys";
import { reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { buildContext } from "../turn/context.ts";
import { isSuspension } from "../turn/failure.ts";
import { resolveSetup } from "../turn/setup.ts";
import { flushMemory } from "./flush.ts";

/** A lane of their own, so that they never hold up a reply. */
const LANE = "memory";

/** Flushes the transcripts that resets have archived. The row lists them, so a crash only puts the flush off. */
export class ResetFlushes {
  readonly #runtime: Runtime;
  readonly #running = new Set<Promise<void>>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async recover(): Promise<void> {
    const { store, cluster } = this.#runtime;
    if (cluster) return (await cluster.store.keysOwingFlush()).forEach((key) => void this.start(key));
    const { sessions } = await store.list({
      limit: Infinity,
      where: ({ row }) => row.memoryFlushPending !== undefined,
    });
    for (const { key } of sessions) this.start(key);
  }

  start(key: string): void {
    const { lanes, pipeline, warnings } = this.#runtime;
    if (!pipeline.runs(key)) return;
    const running = lanes
      .enqueue(LANE, (lane) => this.#flushPending(key, lane), { priority: "background", group: agentIdOf(key) })
      .catch((error) =>
        isSuspension(error) ? this.start(key) : warnings.add(`the memory flush of ${key} failed: ${reasonOf(error)}`),
      )
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }

  async #flushPending(key: string, lane: TaskContext): Promise<void> {
    const runtime = this.#runtime;
    const { store } = runtime;
    await using lease = await runtime.cluster?.alone(`flush:${key}`, lane.signal);
    const signal = lease ? AbortSignal.any([lane.signal, lease.signal]) : lane.signal;
    const row = await store.row(key);
    for (const sessionId of row?.memoryFlushPending ?? []) {
      if (!row) return;
      const site = { runtime, key, sessionId, signal, onProgress: () => {} };
      const record = await flushMemory(site, lane, row, async () => ({
        setup: await resolveSetup(runtime, key, row),
        context: buildContext(await store.context(key, sessionId)),
      }));
      if (!(await store.row(key))) return;
      await store.patch(key, ({ memoryFlushPending = [] }) => {
        const left = memoryFlushPending.filter((id) => id !== sessionId);
        return { ...record, memoryFlushPending: left.length > 0 ? left : undefined };
      });
    }
  }
}
