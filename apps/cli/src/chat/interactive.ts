import { randomUUID } from "node:crypto";
import type { EventPayload, Message } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import type { Context } from "../command.ts";
import { deliver, endingOf, isNotice } from "../connection/delivery.ts";
import type { Link } from "../connection/link.ts";
import { Snapshots } from "../connection/snapshots.ts";
import { messageOf } from "../errors.ts";
import type { QueueMode } from "../options.ts";
import { plural } from "../output/format.ts";
import { textOf } from "../output/messages.ts";
import { isCapableTerminal, note, paint, print, prose } from "../output/print.ts";
import { oneLine } from "../output/text.ts";
import { ReplyView } from "./reply-view.ts";
import { Screen } from "./screen.ts";

export interface Chat {
  link: Link;
  /** The full key. */
  key: string;
  mode?: QueueMode;
}

export function canChatOnTerminal({ json }: Context): boolean {
  return !json && process.stdin.isTTY === true && isCapableTerminal(process.stdout);
}

/** A chat on the terminal. It shows every turn of the session, whoever started it. */
export class TerminalChat {
  /** Settles when the user leaves, or the gateway refuses to take the chat back. */
  readonly done: Promise<void>;
  readonly screen: Screen;
  readonly #chat: Chat;
  readonly #view: ReplyView;
  readonly #typed = new Set<string>();
  /** Those of the messages typed here that have no outcome yet. */
  readonly #pending = new Set<string>();
  readonly #reply = new Snapshots();
  readonly #thinking = new Snapshots();
  #lastAccepted: Promise<void> = Promise.resolve();
  #online = true;
  #stopping = false;

  constructor(chat: Chat, { lifetime }: Context) {
    this.#chat = chat;
    const hint = "/help lists commands. Ctrl-C stops a turn, Ctrl-D leaves.";
    print(`Talking in ${paint("bold", oneLine(chat.key))}.\n${paint("dim", prose(hint))}\n`);
    const left = Promise.withResolvers<void>();
    this.screen = new Screen({
      onMessage: (text) => this.#onMessage(text),
      onInterrupt: () => this.#onInterrupt(),
      onEnd: left.resolve,
    });
    this.#view = new ReplyView(this.screen);
    chat.link.patienceMs = Infinity;
    chat.link.onConnectivity = (online) => this.#onConnectivity(online);
    lifetime.defer(() => this.#leave());
    const watching = chat.link.persist((client) => this.#watch(client));
    this.done = Promise.race([left.promise, watching]).finally(() => this.screen.close());
  }

  async #watch(client: GatewayClient): Promise<never> {
    client.on("chat", (event) => this.#onChat(event));
    client.on("agent", (event) => this.#onAgent(event));
    client.on("session.message", ({ message }) => this.#onStored(message));
    await client.request("sessions.messages.subscribe", { key: this.#chat.key });
    throw await client.closed;
  }

  #onChat(event: EventPayload<"chat">): void {
    if (event.sessionKey !== this.#chat.key) return;
    const { runId, state, deltaText } = event;
    const text = textOf(event.message);
    if (state === "delta") this.#view.grow(runId, this.#reply.next(runId, text, deltaText));
    else if (isNotice(event)) this.#view.remark(text, "yellow");
    else if (!event.answeredBy) this.#view.end(endingOf(event));
    this.#showStatus();
  }

  #onAgent({ sessionKey, runId, stream, data }: EventPayload<"agent">): void {
    if (sessionKey !== this.#chat.key) return;
    if (stream === "thinking") {
      const { text, delta } = data as { text?: string; delta: string };
      this.#view.grow(runId, this.#thinking.next(runId, text, delta), "dim");
    }
    if (stream === "tool" && data.phase === "start") this.#view.remark(oneLine(`[calls ${data.name}]`));
  }

  /** Shows what was asked from elsewhere, so that its reply makes sense. */
  #onStored(message: Message): void {
    if (message.role !== "user" || this.#typed.has(message.runId ?? "")) return;
    this.#view.remark(oneLine(`${message.senderLabel ?? "user"}> ${textOf(message)}`), "cyan");
  }

  #onMessage(text: string): void {
    if (/^\/(exit|quit)$/.test(text.trim())) this.screen.close();
    else void this.#send(text);
  }

  async #send(message: string): Promise<void> {
    const { link, key: sessionKey, mode: queueMode } = this.#chat;
    const idempotencyKey = randomUUID();
    const accepted = Promise.withResolvers<void>();
    const previous = this.#lastAccepted;
    this.#lastAccepted = accepted.promise;
    this.#typed.add(idempotencyKey);
    this.#pending.add(idempotencyKey);
    this.#stopping = false;
    this.#showStatus();
    try {
      // Sent only once the one before is stored, so that retries cannot change the order.
      await previous;
      const outgoing = { sessionKey, message, queueMode, idempotencyKey };
      this.#view.end(await deliver(link, outgoing, { onAccepted: () => accepted.resolve() }));
    } catch (error) {
      this.screen.say(`[${messageOf(error)}]`, "red");
    } finally {
      accepted.resolve();
      this.#pending.delete(idempotencyKey);
      this.#showStatus();
    }
  }

  get #busy(): boolean {
    return this.#pending.size > 0 || this.#view.streaming;
  }

  #onInterrupt(): void {
    if (this.#busy && this.#online && !this.#stopping) void this.#stop();
    else if (!this.screen.clearInput()) this.screen.close();
  }

  async #stop(): Promise<void> {
    this.#stopping = true;
    this.#showStatus();
    try {
      await this.#lastAccepted;
      await this.#chat.link.client.request("chat.abort", { sessionKey: this.#chat.key });
    } catch (error) {
      this.screen.say(`[${messageOf(error)}]`, "red");
    }
  }

  #onConnectivity(online: boolean): void {
    this.#online = online;
    this.#view.interrupt();
    this.screen.say(online ? "[connected again]" : "[lost the connection to the gateway]", "yellow");
    this.#showStatus();
  }

  #showStatus(): void {
    if (!this.#busy) this.#stopping = false;
    this.screen.setStatus(this.#status());
  }

  #status(): string {
    if (!this.#online) return "Reconnecting; what you type is sent when the gateway is back.";
    if (this.#stopping) return "Stopping; Ctrl-C again leaves.";
    if (this.#pending.size > 1) return `${plural(this.#pending.size, "message")} to answer…`;
    return this.#busy && !this.#view.streaming ? "Working…" : "";
  }

  #leave(): void {
    this.screen.close();
    if (this.#pending.size === 0) return;
    const fate = this.#online ? "The gateway keeps what it has accepted" : "Any typed while it was away were not sent";
    note(`${plural(this.#pending.size, "message")} still unanswered. ${fate}; \`laneway queue\` shows what waits.`);
  }
}
