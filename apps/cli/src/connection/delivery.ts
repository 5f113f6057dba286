import type { EventPayload, Outcome, Params, Result } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import { textOf } from "../output/messages.ts";
import { pagesBackwards } from "./history.ts";
import type { Link } from "./link.ts";
import { Snapshots } from "./snapshots.ts";

/** `sessionKey` is the full key. */
export type Outgoing = Params<"chat.send"> & { idempotencyKey: string };
type ChatEvent = EventPayload<"chat">;

/** What became of a message. */
export interface Ending {
  runId: string;
  sessionKey: string;
  outcome: Outcome;
  /** The reply, or as much of it as there was. */
  text: string;
  answeredBy?: string;
  reason?: string;
}

export interface DeliveryListeners {
  /** The message is on disk. Called again after each reconnection. */
  onAccepted?(acknowledgement: Result<"chat.send">): void;
  /** All of the reply so far. */
  onText?(text: string): void;
  /** The gateway has told the session something meanwhile. */
  onNotice?(text: string): void;
}

/** A notice is the gateway's own word, such as that it has compacted the session, and belongs to no run. */
export function isNotice({ runId }: ChatEvent): boolean {
  return runId.startsWith("inject-");
}

export function endingOf(event: ChatEvent): Ending {
  const { runId, sessionKey, state, answeredBy } = event;
  const outcome = event.outcome ?? (state === "error" ? "failed" : state === "aborted" ? "cancelled" : "answered");
  const reason = outcome === "answered" ? undefined : (event.errorMessage ?? event.stopReason);
  return { runId, sessionKey, outcome, text: textOf(event.message), answeredBy, reason };
}

/** Why a message got no answer, if it did not. */
export function complaintOf({ outcome, reason }: Ending): string | undefined {
  if (outcome === "answered" || outcome === "silent") return undefined;
  // "rpc" says only that a client asked for it.
  const cause = reason && reason !== "rpc" ? `: ${reason}` : "";
  return `${outcome === "failed" ? "the turn failed" : `the message was ${outcome}`}${cause}`;
}

/** Sends a message and follows it to its outcome. Its idempotency key makes it safe to send on each new connection. */
export function deliver(link: Link, message: Outgoing, listeners: DeliveryListeners = {}): Promise<Ending> {
  return link.persist(async (client) => {
    using endings = new Endings(client, message, listeners);
    const acknowledgement = await client.request("chat.send", message);
    listeners.onAccepted?.(acknowledgement);
    const own = await endings.of(acknowledgement.runId);
    return own.answeredBy ? { ...own, text: (await endings.of(own.answeredBy)).text } : own;
  });
}

/** Follows a run that the gateway has accepted to its outcome. */
export function follow(link: Link, runId: string): Promise<Ending> {
  return link.persist(async (client) => {
    using endings = new Endings(client);
    return await endings.of(runId);
  });
}

/** Collects endings from before the send, since any run may turn out to carry the reply, and may end first. */
class Endings implements Disposable {
  readonly #client: GatewayClient;
  readonly #slots = new Map<string, PromiseWithResolvers<Ending>>();
  readonly #seen = new Set<string>();
  readonly #stopListening: () => void;

  constructor(client: GatewayClient, own?: Outgoing, { onText, onNotice }: DeliveryListeners = {}) {
    const reply = new Snapshots();
    this.#client = client;
    this.#stopListening = client.on("chat", (event) => {
      if (own && event.sessionKey !== own.sessionKey) return;
      if (isNotice(event) && event.runId !== own?.idempotencyKey) onNotice?.(textOf(event.message));
      else if (event.state !== "delta") {
        this.#seen.add(event.runId);
        this.#slot(event.runId).resolve(endingOf(event));
      } else if (event.runId === own?.idempotencyKey)
        onText?.(reply.next(event.runId, textOf(event.message), event.deltaText));
    });
  }

  [Symbol.dispose](): void {
    this.#stopListening();
  }

  async of(runId: string): Promise<Ending> {
    const stored = this.#seen.has(runId) ? undefined : await storedEnding(this.#client, runId);
    if (stored && !this.#seen.has(runId)) return stored;
    return Promise.race([this.#slot(runId).promise, this.#client.closed.then((error) => Promise.reject(error))]);
  }

  #slot(runId: string): PromiseWithResolvers<Ending> {
    const slot = this.#slots.get(runId) ?? Promise.withResolvers<Ending>();
    this.#slots.set(runId, slot);
    return slot;
  }
}

/** The ending of a run that ended while we were not listening, from its receipt and the transcript. */
async function storedEnding(client: GatewayClient, runId: string): Promise<Ending | undefined> {
  const { state, sessionKey, answeredBy, reason, acceptedAt } = await client.request("queue.receipt", { runId });
  if (state === "queued" || state === "running") return undefined;
  const texts: string[] = [];
  for await (const { messages } of pagesBackwards(client, { key: sessionKey })) {
    const replies = messages.filter((message) => message.role === "assistant" && message.runId === runId);
    texts.unshift(...replies.map(textOf).filter(Boolean));
    if ((messages[0]?.timestamp ?? 0) < acceptedAt) break;
  }
  return { runId, sessionKey, outcome: state, text: texts.join("\n\n"), answeredBy, reason };
}
