import { channelName, methods, validate } from "@laneway/protocol";
import type { Config } from "../config/schema.ts";
import { reasonOf, toGatewayError } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { onAbort } from "../timing.ts";
import type { Channel, ChannelHost, ChannelMessage, Ingested } from "./channel.ts";
import { ingest } from "./ingest.ts";
import { Sender } from "./sender.ts";
import { telegramChannel } from "./telegram/channel.ts";
import { Typing } from "./typing.ts";
import { webhookChannel } from "./webhook.ts";

/** The gateway's channels: the embedding program's own, which last, and the config's, which a restart replaces. */
export class Channels {
  readonly typing: Typing;
  readonly #runtime: Runtime;
  readonly #own: readonly Channel[];
  readonly #senders = new Set<Sender>();
  readonly #stopped = new AbortController();
  #configured: readonly Channel[];
  #replaced = new AbortController();
  #listening: AbortSignal | undefined;

  constructor(runtime: Runtime, own: readonly Channel[]) {
    this.#runtime = runtime;
    this.#own = own;
    this.#configured = this.build(runtime.settings.config);
    this.typing = new Typing(runtime, this.#stopped.signal);
  }

  find(name: string): Channel | undefined {
    return [...this.#own, ...this.#configured].find((channel) => channel.name === name);
  }

  /** The channels that a config asks for, not yet started. */
  build({ channels: { bridges, telegram } }: Config): Channel[] {
    const { clock } = this.#runtime;
    const built = Object.entries(bridges).map(([name, { webhook }]) => webhookChannel(name, webhook, clock));
    if (telegram?.enabled) built.push(telegramChannel(telegram, clock));
    const names = [...this.#own, ...built].map(({ name }) => name);
    for (const [index, name] of names.entries()) {
      validate(`channel name "${name}"`, channelName.lowercase(), name);
      if (names.indexOf(name) < index) throw new Error(`two channels are named "${name}"; rename or remove one`);
    }
    return built;
  }

  replace(configured: readonly Channel[]): void {
    this.#replaced.abort();
    this.#replaced = new AbortController();
    this.#configured = configured;
    this.#startConfigured();
  }

  /** Sends and receives on every channel: for good, or on PostgreSQL for this node's term as the chief. */
  async lead(term: AbortSignal = new AbortController().signal): Promise<void> {
    const sender = new Sender(this.#runtime);
    this.#senders.add(sender);
    onAbort(term, () => void sender.close().then(() => this.#senders.delete(sender)));
    await sender.start();
    const signal = AbortSignal.any([term, this.#stopped.signal]);
    if (!this.#runtime.passing && !signal.aborted) this.#listen(signal);
  }

  #listen(signal: AbortSignal): void {
    this.#listening = signal;
    for (const channel of this.#own) void this.#run(channel, signal);
    this.#startConfigured();
  }

  /** The first step of a shutdown. Replies still go out while turns have their grace. */
  stopListening(): void {
    this.#stopped.abort();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#senders].map((sender) => sender.close()));
  }

  #startConfigured(): void {
    if (!this.#listening || this.#listening.aborted) return;
    const signal = AbortSignal.any([this.#listening, this.#replaced.signal]);
    for (const channel of this.#configured) void this.#run(channel, signal);
  }

  async #run(channel: Channel, signal: AbortSignal): Promise<void> {
    const { log, warnings } = this.#runtime;
    const host: ChannelHost = {
      ingest: (message) => this.#ingest(channel.name, message),
      signal,
      log: log.child({ channel: channel.name }),
      warn: (message) => warnings.add(`${channel.name}: ${message}`),
    };
    try {
      await channel.start?.(host);
    } catch (error) {
      if (!signal.aborted) host.warn(`stopped receiving: ${reasonOf(error)}`);
    }
  }

  async #ingest(channel: string, { chatName, threadKind, images, ...fields }: ChannelMessage): Promise<Ingested> {
    try {
      const checked = validate("message", methods["messages.ingest"].params, { ...fields, channel });
      return await ingest(this.#runtime, { ...checked, chatName, threadKind, images });
    } catch (error) {
      throw toGatewayError(error);
    }
  }
}
