import type { EventPayload, Message, Result } from "@laneway/protocol";
import { ConnectionClosedError, type GatewayClient, LIMITS } from "@laneway/protocol/client";
import { signal } from "@preact/signals";
import { messageOf } from "../data/format.ts";
import type { Place } from "../data/route.ts";

const PAGE = 50;

/** A run of one transcript's messages, with none missing. */
export interface Stretch {
  sessionId: string | undefined;
  messages: readonly Message[];
  hasOlder: boolean;
  /** While the stretch stops short of the transcript's end: the last position that it covers. */
  through?: number;
}

export const seqOf = (message: Message | undefined): number => message?.__openclaw.seq ?? 0;

function merged(older: readonly Message[], newer: readonly Message[]): Message[] {
  const last = seqOf(older.at(-1));
  return [...older, ...newer.filter((message) => seqOf(message) > last)];
}

/** The messages around one place in a conversation. It follows new ones, and resumes after a lost connection. */
export class Transcript {
  readonly stretch = signal<Stretch | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  readonly #place: Place;
  #client: GatewayClient | undefined;
  /** Steps run one at a time, so each one sees the stretch as the last one left it. */
  #lastStep: Promise<void> = Promise.resolve();

  constructor(place: Place) {
    this.#place = place;
  }

  /** Uses this connection until the returned function is called. */
  attach(client: GatewayClient): () => void {
    const { key } = this.#place;
    this.#client = client;
    const stops = [
      client.on("session.message", (event) => event.sessionKey === key && this.#add(event)),
      client.on("sessions.changed", (event) => event.sessionKey === key && this.#notice(event.session?.sessionId)),
    ];
    this.#step((client) => this.#resume(client));
    return () => {
      this.#client = undefined;
      for (const stop of stops) stop();
      client.request("sessions.messages.unsubscribe", { key }).catch(() => {});
    };
  }

  loadOlder(): Promise<void> {
    return this.#step(async (client) => {
      const stretch = this.stretch.peek();
      if (!stretch?.hasOlder) return;
      const page = await this.#read(client, stretch.sessionId, seqOf(stretch.messages[0]));
      this.stretch.value = { ...stretch, messages: merged(page.messages, stretch.messages), hasOlder: page.hasMore };
    });
  }

  loadNewer(): Promise<void> {
    return this.#step((client) => this.#readOn(client));
  }

  #step(task: (client: GatewayClient) => Promise<void>): Promise<void> {
    const client = this.#client;
    this.#lastStep = this.#lastStep.then(async () => {
      try {
        if (client && client === this.#client) await task(client);
      } catch (error) {
        if (!(error instanceof ConnectionClosedError)) this.error.value = messageOf(error);
      }
    });
    return this.#lastStep;
  }

  #read(client: GatewayClient, sessionId?: string, cursor?: number, limit = PAGE): Promise<Result<"chat.history">> {
    const params = { sessionKey: this.#place.key, sessionId, cursor, limit, maxChars: LIMITS.pageBytes };
    return client.request("chat.history", params);
  }

  /** History is read backwards, and a page of large messages comes short, so this may take several. */
  async #readAfter(
    client: GatewayClient,
    sessionId: string | undefined,
    after: number,
  ): Promise<Pick<Stretch, "messages" | "through">> {
    const end = seqOf((await this.#read(client, sessionId, undefined, 1)).messages[0]);
    const through = after + PAGE;
    let page = await this.#read(client, sessionId, through + 1);
    let messages = page.messages;
    while (page.hasMore && seqOf(messages[0]) > after + 1) {
      page = await this.#read(client, sessionId, seqOf(messages[0]));
      messages = merged(page.messages, messages);
    }
    return { messages, through: through < end ? through : undefined };
  }

  async #open(client: GatewayClient): Promise<void> {
    const { sessionId, seq } = this.#place;
    const page = await this.#read(client, sessionId, seq && seq + 1);
    const newer = seq ? await this.#readAfter(client, page.sessionId, seq) : { messages: [] };
    const messages = merged(page.messages, newer.messages);
    this.stretch.value = { ...newer, sessionId: page.sessionId, messages, hasOlder: page.hasMore };
    this.error.value = undefined;
  }

  /** Reads on from the last position that the stretch covers. What follows the transcript's end comes as events. */
  async #readOn(client: GatewayClient): Promise<void> {
    const stretch = this.stretch.peek();
    if (!stretch?.sessionId) return;
    const newer = await this.#readAfter(client, stretch.sessionId, stretch.through ?? seqOf(stretch.messages.at(-1)));
    this.stretch.value = { ...stretch, messages: merged(stretch.messages, newer.messages), through: newer.through };
  }

  /** Subscribing comes first, so each message is in what is read or in an event that waits for this step. */
  async #resume(client: GatewayClient): Promise<void> {
    const { key, sessionId } = this.#place;
    await client.request("sessions.messages.subscribe", { key });
    const stretch = this.stretch.peek();
    if (!stretch) return this.#open(client);
    const shownId = sessionId ?? (await client.request("sessions.describe", { key })).session?.sessionId;
    if (shownId !== stretch.sessionId) await this.#open(client);
    else if (stretch.through === undefined) await this.#readOn(client);
  }

  /** A reset, restore or delete gives the key another transcript, which a view of "the current one" moves to. */
  #notice(currentId: string | undefined): void {
    void this.#step(async (client) => {
      if (!this.#place.sessionId && currentId !== this.stretch.peek()?.sessionId) await this.#open(client);
    });
  }

  #add({ message, cursor }: EventPayload<"session.message">): void {
    void this.#step(async () => {
      const stretch = this.stretch.peek();
      if (!stretch || stretch.through !== undefined || cursor !== `${stretch.sessionId}:${seqOf(message)}`) return;
      this.stretch.value = { ...stretch, messages: merged(stretch.messages, [message]) };
    });
  }
}
