import type { TaskContext } from "@laneway/command-queue";
import { agentIdOf } from "@laneway/session-keys";
import { reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { deadline, onAbort } from "../timing.ts";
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
    const { store, clock, settings } = runtime;
    await using lease = await runtime.cluster?.alone(`flush:${key}`, lane.signal);
    const row = await store.row(key);
    for (const sessionId of row?.memoryFlushPending ?? []) {
      if (!row) return;
      // It holds no claim, so the watchdog would never end a model call that hangs.
      const stop = new AbortController();
      const { maxHoldMs } = settings.config.session.writeLock;
      using _withLane = onAbort(lane.signal, (reason) => stop.abort(reason));
      using _withLease = lease && onAbort(lease.signal, (reason) => stop.abort(reason));
      using _limit = deadline(clock, maxHoldMs, () => stop.abort(new Error(`no result after ${maxHoldMs} ms`)));
      const site = { runtime, key, sessionId, signal: stop.signal, onProgress: () => {} };
      const record = await flushMemory(site, lane, row, async () => ({
        setup: await resolveSetup(runtime, key, row),
        context: buildContext(await store.context(key, sessionId)),
      })).catch((error) => {
        lane.signal.throwIfAborted();
        lease?.signal.throwIfAborted();
        return { memoryFlushAt: clock.now(), memoryFlushOutcome: `failed: ${reasonOf(error)}` };
      });
      if (!(await store.row(key))) return;
      await store.patch(key, ({ memoryFlushPending = [] }) => {
        const left = memoryFlushPending.filter((id) => id !== sessionId);
        return { ...record, memoryFlushPending: left.length > 0 ? left : undefined };
      });
    }
  }
}
