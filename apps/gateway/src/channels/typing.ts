import { isMuted, routeName } from "../pipeline/deliveries.ts";
import type { ChannelRoute } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import { delay } from "../timing.ts";

/** Telegram shows the sign for five seconds at most. */
const REPEAT_MS = 4000;

/** Shows a conversation that an answer is on its way, with one sign however many messages wait. */
export class Typing {
  readonly #runtime: Runtime;
  readonly #stopped: AbortSignal;
  readonly #byRoute = new Map<string, { waiting: number; done: AbortController }>();

  constructor(runtime: Runtime, stopped: AbortSignal) {
    this.#runtime = runtime;
    this.#stopped = stopped;
  }

  showUntilEnded(key: string, to: ChannelRoute, runId: string): void {
    const { channels, pipeline, passing } = this.#runtime;
    if (passing || !channels.find(to.channel)?.typing) return;
    const name = routeName(to);
    const sign = this.#byRoute.get(name) ?? { waiting: 0, done: new AbortController() };
    this.#byRoute.set(name, sign);
    if (sign.waiting++ === 0) this.#repeat(key, to, sign.done.signal).catch(() => {});
    const end = (): void => {
      if (--sign.waiting > 0) return;
      this.#byRoute.delete(name);
      sign.done.abort();
    };
    pipeline.outcome(runId, this.#stopped).then(end, end);
  }

  async #repeat(key: string, to: ChannelRoute, signal: AbortSignal): Promise<void> {
    const { channels, clock, store } = this.#runtime;
    while (!isMuted(await store.row(key))) {
      signal.throwIfAborted();
      await channels.find(to.channel)?.typing?.(to, signal);
      await delay(clock, REPEAT_MS, signal);
    }
  }
}
