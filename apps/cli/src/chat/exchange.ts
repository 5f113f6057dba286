import type { Context } from "../command.ts";
import { type DeliveryListeners, deliver, type Ending, type Outgoing } from "../connection/delivery.ts";
import { describeConnectivity, type Link } from "../connection/link.ts";
import { CliError, codeOf, messageOf } from "../errors.ts";
import { GrowingText } from "../output/growing-text.ts";
import { note, type Style } from "../output/print.ts";
import { Progress } from "../output/progress.ts";

/** Sends messages one at a time and prints their replies, for `send` and for a chat that reads a pipe. */
export class Exchange {
  readonly #link: Link;
  readonly #json: boolean;
  readonly #reply = new GrowingText();
  #pending: Outgoing | undefined;

  constructor(link: Link, { json = false, lifetime }: Context) {
    this.#link = link;
    this.#json = json;
    link.onConnectivity = (online) => this.#remark(describeConnectivity(online));
    lifetime.defer(() => (lifetime.signal === "SIGINT" ? this.#cancel() : undefined));
  }

  async ask(message: Outgoing): Promise<Ending> {
    using progress = new Progress("Waiting for the reply");
    const write = (snapshot: string): void => {
      progress[Symbol.dispose]();
      if (!this.#json) process.stdout.write(this.#reply.advance(snapshot));
    };
    // A reply can start over after a crash, so a pipe gets only the finished one.
    const onText = process.stdout.isTTY ? write : undefined;
    this.#pending = message;
    try {
      const ending = await this.#deliver(message, { onText, onNotice: (text) => this.#remark(text, "yellow") });
      write(ending.text);
      return ending;
    } finally {
      this.#pending = undefined;
      process.stdout.write(this.#reply.finish());
    }
  }

  async #deliver(message: Outgoing, listeners: DeliveryListeners): Promise<Ending> {
    try {
      return await deliver(this.#link, message, listeners);
    } catch (error) {
      if (codeOf(error) !== "NO_GATEWAY") throw error;
      const advice = `To get the reply without a second turn, send again with --idempotency-key ${message.idempotencyKey}`;
      throw new CliError("NO_GATEWAY", `${messageOf(error)}.\n${advice}`);
    }
  }

  async #cancel(): Promise<void> {
    if (!this.#pending) return;
    const { sessionKey, idempotencyKey: runId } = this.#pending;
    const { aborted } = await this.#link.client.request("chat.abort", { sessionKey, runId });
    if (aborted) this.#remark("Cancelled the message.");
  }

  /** On a terminal a note would overwrite the reply's open line. */
  #remark(text: string, style?: Style): void {
    process.stdout.write(this.#reply.makeWay());
    note(text, style);
  }
}
