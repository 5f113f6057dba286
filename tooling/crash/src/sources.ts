import type { Params } from "@laneway/protocol";
import type { SentMessage } from "./history.ts";
import type { Link } from "./link.ts";

/** A way for messages to reach the gateway. Each source talks in sessions of its own. */
export interface Source {
  name: string;
  /** Added to `laneway.json`. */
  config?: object;
  /** Whether its messages can name a queue mode and be chat commands. */
  interactive: boolean;
  /** The key of its nth session. */
  session(n: number): string;
  /** One attempt, with the message's id as the idempotency key. Resolves with the acknowledged run id. */
  send(message: SentMessage, link: Link): Promise<string>;
}

const chatSend: Source = {
  name: "chat.send",
  interactive: true,
  session: (n) => `agent:main:chat-${n}`,
  async send({ id, session, text, mode }, link) {
    const queueMode = mode as Params<"chat.send">["queueMode"];
    const params = { sessionKey: session, message: text, idempotencyKey: id, queueMode };
    return (await (await link.client()).request("chat.send", params)).runId;
  },
};

export const SOURCES: readonly Source[] = [chatSend];
