import { setTimeout as sleep } from "node:timers/promises";
import { type Observations, type SentMessage, tag } from "./history.ts";
import { type Link, mayPass } from "./link.ts";
import type { Random } from "./random.ts";
import { peerOf, type Source } from "./sources.ts";

const CALM_MODES = ["collect", "followup", "steer", "queue", "steer-backlog"];
const ALL_MODES = [...CALM_MODES, "interrupt"];
const COMMANDS = ["/stop", "/new", "/queue cap:2 drop:old", "/queue cap:2 drop:new", "/queue cap:2 drop:summarize"];
/** A talker waits at this many open messages, or on a slow machine the backlog would grow without end. */
const MOST_OPEN = 4;
const FILLERS = ["", " 日本語 🙂", "\nsecond line\u2028third", ` ${"long ".repeat(400)}`];

export interface TalkerOptions {
  source: Source;
  session: string;
  /** A calm one never cancels anything, so all its messages have to be answered. */
  calm: boolean;
  random: Random;
  link: Link;
  seen: Observations;
}

/** One session's user. */
export class Talker {
  readonly #options: TalkerOptions;
  readonly #sent: SentMessage[] = [];
  #label: string | undefined;

  constructor(options: TalkerOptions) {
    this.#options = options;
    if (!options.calm) options.seen.disturbed.add(options.session);
    if (options.source.isRouted) options.seen.peers.set(options.session, peerOf(options.session));
  }

  /** Resolves after `signal` has aborted, once every message has been acknowledged. */
  async talk(signal: AbortSignal): Promise<void> {
    const { random, seen, session } = this.#options;
    while (!signal.aborted) {
      await this.#act().catch((error) => mayPass(error) || seen.surprises.push(`${session}: ${error}`));
      await sleep(random.below(random.pick([30, 300, 2000])));
    }
  }

  async #act(): Promise<unknown> {
    const { random, calm, source, link, session } = this.#options;
    const client = await link.client();
    if ((await client.request("queue.list", { key: session, limit: 1 })).totalCount >= MOST_OPEN) return sleep(200);
    if (random.percent(30)) await this.#relabel();
    const roll = random.below(100);
    if (roll < 8 && this.#sent.length > 0) return this.#deliver(random.pick(this.#sent));
    if (roll < 18) return Promise.all([this.#say(), this.#say(), this.#say()]);
    if (calm || roll < 78) return this.#say();
    if (roll < 88) return this.#say(source.takesCommands ? random.pick(COMMANDS) : undefined);
    if (roll < 92) return client.request("sessions.reset", { key: session });
    const runId = roll < 94 ? undefined : this.#sent.at(-1 - random.below(3))?.acks[0]?.runId;
    return client.request("chat.abort", { sessionKey: session, runId });
  }

  /** Reads the last label back before it sets the next, which would hide its loss. */
  async #relabel(): Promise<void> {
    const { link, seen, session: key } = this.#options;
    if (this.#label) {
      const { session } = await (await link.client()).request("sessions.describe", { key });
      seen.labels.push({ session: key, set: this.#label, found: session?.label });
    }
    const label = `${key} ${this.#sent.length}`;
    await link.untilAnswered(async () => (await link.client()).request("sessions.patch", { key, label }));
    this.#label = label;
  }

  #say(command?: string): Promise<void> {
    const { random, calm, source, session, seen } = this.#options;
    const id = `m${seen.messages.length + 1}`;
    const message: SentMessage = {
      id,
      session,
      source: source.name,
      text: command ?? `Message ${tag(id)}${random.pick(FILLERS)}`,
      isScheduled: source.isScheduled,
      mode: source.namesMode ? random.pick(calm ? CALM_MODES : ALL_MODES) : undefined,
      sentAt: performance.now(),
      acks: [],
    };
    seen.messages.push(message);
    this.#sent.push(message);
    return this.#deliver(message);
  }

  async #deliver(message: SentMessage): Promise<void> {
    const { source, link } = this.#options;
    const runId = await link.untilAnswered(() => source.send(message, link));
    message.acks.push({ runId, at: performance.now() });
  }
}
