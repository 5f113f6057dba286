import { GatewayDrainingError } from "@laneway/command-queue";
import type { Delivery } from "@laneway/transcript-store";
import { reasonOf } from "../errors.ts";
import type { Outgoing } from "../pipeline/deliveries.ts";
import type { Runtime } from "../runtime.ts";
import { deliverReport } from "../subagents/report.ts";
import { deadline, delay, onAbort, unlessAborted } from "../timing.ts";
import { afterFailure, LONGEST_WAIT_MS } from "./retry.ts";
import { Slots } from "./slots.ts";

/** A backlog of many conversations must not use up the process's sockets. */
const ATTEMPTS_PER_CHANNEL = 64;
const STORE_RETRY_MS = 1000;
/** Lets an attempt that is under way be recorded, so that a clean stop seldom repeats a reply. */
const GRACE_MS = 1000;

interface Worker {
  /** Aborted when the route may have changed. It ends a wait, never an attempt. */
  nudge: AbortController;
  done?: Promise<void>;
}

/** Empties the outbox: each route in order, and no route waiting for another. */
export class Sender {
  readonly #runtime: Runtime;
  readonly #workers = new Map<string, Worker>();
  readonly #slots = new Slots(ATTEMPTS_PER_CHANNEL);
  readonly #cutOff = new AbortController();
  #closing = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Takes up what the last run left, and from then on what is committed. */
  async start(): Promise<void> {
    this.#runtime.bus.on("outbox", this.#wake).on("gap", this.#wakeAll);
    await this.#wakeAll();
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.#runtime.bus.off("outbox", this.#wake).off("gap", this.#wakeAll);
    const workers = [...this.#workers.values()];
    for (const { nudge } of workers) nudge.abort();
    using _grace = deadline(this.#runtime.clock, GRACE_MS, () => this.#cutOff.abort());
    await Promise.all(workers.map(({ done }) => done));
  }

  readonly #wakeAll = async (): Promise<void> => {
    const { store, warnings } = this.#runtime;
    while (!this.#closing) {
      try {
        return (await store.outbox.routes()).forEach(this.#wake);
      } catch (error) {
        warnings.add(`the outbox cannot be read: ${reasonOf(error)}`);
        await this.#waited(STORE_RETRY_MS, this.#cutOff.signal);
      }
    }
  };

  readonly #wake = (route: string): void => {
    if (this.#closing) return;
    const running = this.#workers.get(route);
    if (running) return void running.nudge.abort();
    const worker: Worker = { nudge: new AbortController() };
    this.#workers.set(route, worker);
    worker.done = this.#work(route, worker);
  };

  async #work(route: string, worker: Worker): Promise<void> {
    const { store, clock, passing, warnings } = this.#runtime;
    while (!this.#closing) {
      worker.nudge = new AbortController();
      const { signal } = worker.nudge;
      try {
        const delivery = await store.outbox.next(route);
        if (!delivery && signal.aborted) continue;
        if (!delivery || (passing && (delivery.payload as Outgoing).to.kind === "channel")) break;
        const waitMs = Math.min((delivery.nextAttemptAt ?? 0) - clock.now(), LONGEST_WAIT_MS);
        if (waitMs <= 0 || (await this.#waited(waitMs, signal))) await this.#deliver(delivery);
      } catch (error) {
        warnings.add(`the outbox cannot be read: ${reasonOf(error)}`);
        await this.#waited(STORE_RETRY_MS, signal);
      }
    }
    this.#workers.delete(route);
  }

  #waited(ms: number, signal: AbortSignal): Promise<boolean> {
    return delay(this.#runtime.clock, ms, signal).then(
      () => true,
      () => false,
    );
  }

  /** A node that wakes from a freeze may no longer be the one that delivers. */
  #maySend(): boolean {
    return this.#runtime.cluster?.chief.confirm() !== false && !this.#closing;
  }

  async #deliver(delivery: Delivery): Promise<void> {
    const { store, clock, log } = this.#runtime;
    const { id, key, attempts } = delivery;
    const { to } = delivery.payload as Outgoing;
    try {
      using _slot = await this.#slots.take(to.kind === "channel" ? to.channel : "");
      if (!this.#maySend()) return;
      await this.#attempt(delivery);
    } catch (error) {
      if (this.#closing) return;
      const change = afterFailure(attempts + 1, error, this.#runtime.settings.config.outbox, clock.now());
      const failed = change.state === "failed";
      log[failed || attempts === 0 ? "warn" : "debug"](
        { id, key, reason: change.lastError },
        failed ? "delivery failed" : "delivery will be tried again",
      );
      return this.#record(() => store.outbox.update(id, change));
    }
    await this.#record(() => store.outbox.remove(id));
  }

  /** While the disk fails, the outcome is kept here, or the reply would be sent over and over. */
  async #record(write: () => Promise<unknown>): Promise<void> {
    do {
      try {
        return void (await write());
      } catch (error) {
        this.#runtime.warnings.add(`${reasonOf(error)}. Deliveries wait until it can be written`);
      }
    } while (await this.#waited(STORE_RETRY_MS, this.#cutOff.signal));
  }

  async #attempt(delivery: Delivery): Promise<void> {
    const { channels, clock, settings, store } = this.#runtime;
    const { id, key: sessionKey, createdAt, progress } = delivery;
    const { to, kind, text, inReplyTo, runId } = delivery.payload as Outgoing;
    if (to.kind === "session") return deliverReport(this.#runtime, delivery);
    const channel = channels.find(to.channel);
    if (!channel) throw new Error(`the config has no way to send to the channel "${to.channel}"`);

    const attempt = new AbortController();
    const { signal } = attempt;
    const { timeoutMs } = settings.config.outbox;
    const startLimit = (): (() => void) =>
      clock.after(timeoutMs, () => attempt.abort(new Error(`no answer within ${timeoutMs} ms`)));
    let endLimit = startLimit();
    using _limit = { [Symbol.dispose]: () => endLimit() };
    using _withGateway = onAbort(this.#cutOff.signal, (reason) => attempt.abort(reason));
    const saveProgress = async (saved: unknown): Promise<void> => {
      signal.throwIfAborted();
      endLimit();
      await this.#record(() => store.outbox.update(id, { progress: saved }));
      // Here a stop repeats nothing.
      if (!this.#maySend()) throw new GatewayDrainingError();
      endLimit = startLimit();
    };
    const sent = channel.send({
      id,
      to,
      kind,
      text,
      inReplyTo,
      sessionKey,
      runId,
      createdAt,
      progress,
      saveProgress,
      signal,
    });
    await unlessAborted(Promise.resolve(sent), signal);
  }
}
