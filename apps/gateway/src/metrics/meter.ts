import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Outcome, Span } from "@laneway/protocol";
import type { Clock } from "@laneway/transcript-store";
import type { Bus } from "../bus.ts";
import type { AgentRunner } from "../models/runner.ts";
import { Histogram } from "./histogram.ts";
import { Timeline } from "./timeline.ts";

export const LOOP_SAMPLE_MS = 10;

type LoopDelay = ReturnType<typeof monitorEventLoopDelay>;

/** Follows one piece of work through its lane. */
export interface Passage {
  start(): void;
  end(): void;
}

/** Counts what the gateway does, for `/metrics` and `lanes.timeline`. */
export class Meter implements Disposable {
  readonly timeline = new Timeline();
  /** By lane. */
  readonly waits = new Histogram();
  readonly turns = new Histogram();
  /** By operation. */
  readonly syncs = new Histogram();
  readonly outcomes: Record<Outcome, number> = { answered: 0, silent: 0, dropped: 0, cancelled: 0, failed: 0 };
  readonly tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  readonly compactions = { completed: 0, incomplete: 0 };
  readonly #clock: Clock;
  /** By session, which runs one thing at a time. */
  readonly #running = new Map<string, Span>();
  #spans = 0;
  #loopDelay: LoopDelay | undefined;

  constructor(clock: Clock, bus: Bus) {
    this.#clock = clock;
    bus.on("chat", ({ outcome }) => {
      if (outcome && !bus.isFromPeer) this.outcomes[outcome]++;
    });
    bus.on("operation", ({ phase, completed }) => {
      if (phase === "end" && !bus.isFromPeer) this.compactions[completed ? "completed" : "incomplete"]++;
    });
    bus.on("session", ({ key, row, phase, runId }) => {
      const span = phase === "start" || phase === "end" ? this.#running.get(key) : undefined;
      if (!span) return;
      span.runId = runId ?? span.runId;
      if (phase === "start") return;
      span.status = row?.status as Span["status"];
      if (row?.runtimeMs !== undefined) this.turns.observe(span.lane, row.runtimeMs);
    });
  }

  enterLane(lane: string, sessionKey: string, kind: Span["kind"]): Passage {
    const clock = this.#clock;
    const enteredMs = clock.monotonic();
    const span: Span = { id: ++this.#spans, lane, sessionKey, kind, queuedAt: clock.now() };
    this.timeline.open(span);
    return {
      start: () => {
        span.startedAt = clock.now();
        this.#running.set(sessionKey, span);
        this.waits.observe(lane, clock.monotonic() - enteredMs);
      },
      end: () => {
        span.endedAt = clock.now();
        if (this.#running.get(sessionKey) === span) this.#running.delete(sessionKey);
        this.timeline.close(span);
      },
    };
  }

  /** `sinceMs` is the monotonic time at which the write was asked for. */
  synced(operation: "accept" | "commit", sinceMs: number): void {
    this.syncs.observe(operation, this.#clock.monotonic() - sinceMs);
  }

  /** The same runner, with the tokens of its replies counted. */
  metered(runner: AgentRunner): AgentRunner {
    return async (call) => {
      const reply = await runner(call);
      const { input, output, cacheRead, cacheWrite } = reply.message.usage;
      this.tokens.input += input;
      this.tokens.output += output;
      this.tokens.cacheRead += cacheRead;
      this.tokens.cacheWrite += cacheWrite;
      return reply;
    };
  }

  /** Sampling wakes an idle process, so it begins only once someone asks. */
  get loopDelay(): LoopDelay {
    this.#loopDelay ??= monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
    this.#loopDelay.enable();
    return this.#loopDelay;
  }

  [Symbol.dispose](): void {
    this.#loopDelay?.disable();
  }
}
