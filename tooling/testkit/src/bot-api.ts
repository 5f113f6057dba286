// A stand-in for Telegram's Bot API, after https://core.telegram.org/bots/api.
import { EventEmitter, once } from "node:events";
import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { serveOnLoopback } from "./loopback.ts";

export const BOT = { id: 4200, is_bot: true, first_name: "Lane", username: "lane_bot" };
export const BOT_TOKEN = "4200:stand-in_secret-for-tests";

export interface Params {
  chat_id?: string | number;
  message_thread_id?: number;
  text?: string;
  file_id?: string;
  offset?: number;
  timeout?: number;
  reply_parameters?: { message_id: number };
}

export interface Call {
  method: string;
  params: Params;
}

export interface Refusal {
  error_code: number;
  description: string;
  parameters?: { retry_after?: number; migrate_to_chat_id?: number };
}

/** Runs before a call is served. It may hold the call, refuse it, drop the connection, or give a proxy's error page. */
export type Interceptor = (call: Call) => Interception | Promise<Interception>;
type Interception = Refusal | "disconnect" | "error page" | undefined;

export interface Writing {
  from: number;
  /** A negative id is a group's. By default the sender's direct chat. */
  chat?: number;
  topic?: number;
  text?: string;
  /** Any other field of a `Message`. */
  [field: string]: unknown;
}

function entitiesIn(text: string): object[] {
  return Array.from(text.matchAll(/(?<!\S)(?:\/\w+(?:@\w+)?|@\w+)/g), ({ 0: word, index }) => ({
    type: word.startsWith("/") ? "bot_command" : "mention",
    offset: index,
    length: word.length,
  }));
}

export class BotApiStandIn {
  origin = "";
  /** Every call that arrived with the right token. */
  readonly calls: Call[] = [];
  /** The messages that reached a chat. */
  readonly sent: Params[] = [];
  /** Downloads, by file id. */
  readonly files = new Map<string, Buffer>();
  /** The updates that no `getUpdates` has confirmed. */
  unconfirmed: { update_id: number }[] = [];
  nextUpdateId = 1000;
  intercept: Interceptor = () => undefined;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #lastMessageIds = new Map<number, number>();
  #poll: ServerResponse | undefined;

  /** It stops when the current test ends. */
  static async start(): Promise<BotApiStandIn> {
    const api = new BotApiStandIn();
    const server = await serveOnLoopback(async (request, response) => {
      const [, download, token, name = ""] = /^(\/file)?\/bot([^/]+)\/(.+)$/.exec(request.url ?? "") ?? [];
      if (token !== BOT_TOKEN) return refuse(response, { error_code: 401, description: "Unauthorized" });
      if (download) return void response.end(api.files.get(name));
      await api.#serve({ method: name, params: (await json(request)) as Params }, response);
    });
    onTestFinished(() => server.close());
    api.origin = server.origin;
    return api;
  }

  /** A person writes. Gives the message's id, which is unique only within its chat. */
  write({ from, chat = from, topic, text, ...fields }: Writing): number {
    const id = (this.#lastMessageIds.get(chat) ?? 0) + 1;
    this.#lastMessageIds.set(chat, id);
    this.push({
      message: {
        message_id: id,
        date: Math.floor(Date.now() / 1000),
        from: { id: from, is_bot: false, first_name: `User${from}` },
        chat: chat > 0 ? { id: chat, type: "private" } : { id: chat, type: "supergroup", title: `Group${chat}` },
        ...(topic && { message_thread_id: topic, is_topic_message: true }),
        ...(text && { text, entities: entitiesIn(text) }),
        ...fields,
      },
    });
    return id;
  }

  push(update: object): void {
    this.unconfirmed.push({ update_id: this.nextUpdateId++, ...update });
    this.#changes.emit("change");
  }

  textsTo(chat: number): (string | undefined)[] {
    return this.sent.filter(({ chat_id }) => Number(chat_id) === chat).map(({ text }) => text);
  }

  /** Resolves once `condition` holds. It is checked after every call. */
  async until(condition: () => unknown): Promise<void> {
    while (!condition()) await once(this.#changes, "change");
  }

  async #serve(call: Call, response: ServerResponse): Promise<void> {
    this.calls.push(call);
    this.#changes.emit("change");
    const intercepted = await this.intercept(call);
    if (intercepted === "disconnect") return void response.destroy();
    if (intercepted === "error page") return void response.writeHead(502).end(`${response.req.url} is unavailable`);
    if (intercepted) return refuse(response, intercepted);
    const { method, params } = call;
    if (method === "getMe") return answer(response, { ...BOT, can_read_all_group_messages: true });
    if (method === "getUpdates") return this.#getUpdates(params, response);
    if (method === "sendMessage") return this.#sendMessage(params, response);
    if (method === "sendChatAction") return answer(response, true);
    if (method !== "getFile") return refuse(response, { error_code: 404, description: "Not Found" });
    if (this.files.has(params.file_id ?? "")) return answer(response, { file_path: params.file_id });
    refuse(response, { error_code: 400, description: "Bad Request: invalid file_id" });
  }

  async #getUpdates({ offset = 0, timeout = 0 }: Params, response: ServerResponse): Promise<void> {
    if (this.#poll)
      refuse(this.#poll, { error_code: 409, description: "Conflict: terminated by other getUpdates request" });
    this.#poll = response;
    const pending = (): unknown[] => this.unconfirmed.filter(({ update_id }) => update_id >= offset);
    this.unconfirmed = this.unconfirmed.filter(({ update_id }) => update_id >= offset);
    this.#changes.emit("change");
    await this.until(() => timeout === 0 || pending().length > 0 || this.#poll !== response);
    if (this.#poll === response) this.endPoll(pending().slice(0, 100));
  }

  /** Answers the open long poll. With no updates, that is what its timeout does. */
  endPoll(updates: unknown[] = []): void {
    if (this.#poll) answer(this.#poll, updates);
    this.#poll = undefined;
  }

  #sendMessage(params: Params, response: ServerResponse): void {
    const { text = "" } = params;
    const fault = text.length > 4096 ? "message is too long" : !text.trim() || !text.isWellFormed() ? "bad text" : "";
    if (fault) refuse(response, { error_code: 400, description: `Bad Request: ${fault}` });
    else answer(response, { message_id: 1_000_000 + this.sent.push(params), text });
    this.#changes.emit("change");
  }
}

function answer(response: ServerResponse, result: unknown): void {
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ ok: true, result }));
}

function refuse(response: ServerResponse, refusal: Refusal): void {
  response.writeHead(refusal.error_code, { "content-type": "application/json" });
  response.end(JSON.stringify({ ok: false, ...refusal }));
}
