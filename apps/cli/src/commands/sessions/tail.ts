import type { Message } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { awaitDaemon, connect } from "../../connection/connect.ts";
import { keyFor } from "../../connection/find-session.ts";
import { recentMessages } from "../../connection/history.ts";
import { sessionArgument, wholeNumber } from "../../options.ts";
import { renderMessage } from "../../output/messages.ts";
import { note, print } from "../../output/print.ts";
import { toJson } from "../../output/text.ts";

/** How much to show of a transcript that began while the gateway was out of reach. */
const CATCH_UP_MESSAGES = 1000;

/** Prints a session's messages, and remembers how far it has come. */
class Follower {
  readonly #key: string;
  readonly #json: boolean;
  #cursor: string | undefined;

  constructor(key: string, json = false) {
    this.#key = key;
    this.#json = json;
  }

  /** Tells whether the session exists. */
  async showRecent(client: GatewayClient, count: number): Promise<boolean> {
    const { session } = await client.request("sessions.describe", { key: this.#key });
    this.#cursor = undefined;
    if (!session) return false;
    const { key, sessionId } = session;
    const { messages } = await recentMessages(client, { key, sessionId }, count || 1);
    if (count > 0) for (const message of messages) this.#show(message);
    this.#cursor = `${sessionId}:${messages.at(-1)?.__openclaw.seq ?? 0}`;
    return true;
  }

  async follow(client: GatewayClient): Promise<never> {
    const key = this.#key;
    client.on("session.message", ({ message, cursor }) => {
      this.#cursor = cursor;
      this.#show(message);
    });
    if (!this.#cursor) await this.showRecent(client, CATCH_UP_MESSAGES);
    while ((await client.request("sessions.messages.subscribe", { key, cursor: this.#cursor })).resync) {
      await client.request("sessions.messages.unsubscribe", { key });
      note("The session has a new transcript.");
      await this.showRecent(client, CATCH_UP_MESSAGES);
    }
    throw await client.closed;
  }

  #show(message: Message): void {
    print(this.#json ? toJson(message) : renderMessage(message));
  }
}

async function tail(context: Context, name: string, { limit }: { limit: number }): Promise<void> {
  let link = await connect(context);
  const follower = new Follower(await keyFor(link.client, name), context.json);
  if (!(await follower.showRecent(link.client, limit))) note(`There is no session "${name}" yet; waiting for it.`);
  if (link.passing) {
    // While this process holds the state folder, nothing can be written to it.
    await link.close();
    note("No gateway is running. New messages show once `laneway gateway` is.");
    link = await awaitDaemon(context);
  }
  link.patienceMs = Infinity;
  await link.persist((client) => follower.follow(client));
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .option("-n, --limit <count>", "how many earlier messages to show first", wholeNumber(0), 10)
    .action((name: string, options) => tail(context, name, options));
  addExamples(command, {
    "laneway sessions tail main": "Follow until Ctrl-C, through restarts of the gateway",
    "laneway sessions tail main -n 0 --json | jq .role": "Only new messages, one JSON object a line",
  });
}
