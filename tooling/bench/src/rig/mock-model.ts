import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../message.ts";
import { listen } from "./loopback.ts";

export interface ModelCall {
  atMs: number;
  messages: Message[];
  bytes: number;
}

interface Pace {
  chunks: number;
  everyMs: number;
}

/** A loopback stand-in for an OpenAI chat-completions endpoint. Call number N is answered at once with "reply N". */
export class MockModel {
  readonly calls: ModelCall[] = [];
  readonly #server = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });
  /** Replies that are being streamed now. */
  streaming = 0;
  #pace: Pace | undefined;
  #opening: readonly object[] = [];
  #gate: PromiseWithResolvers<void> | undefined;

  /** Resolves with the base URL. */
  async start(): Promise<string> {
    this.#server.keepAliveTimeout = 0; // never close an idle connection under the gateway
    return `http://127.0.0.1:${await listen(this.#server)}/v1`;
  }

  /** Calls are recorded, but not answered until `release`. */
  hold(): void {
    this.#gate ??= Promise.withResolvers();
  }

  /** From now on, words come at this pace ahead of each reply's end. */
  slowDown(pace: Pace): void {
    this.#pace = pace;
  }

  /** The next streamed reply begins with these deltas, each a chunk of its own. */
  openNextWith(deltas: readonly object[]): void {
    this.#opening = deltas;
  }

  release(): void {
    this.#gate?.resolve();
    this.#gate = undefined;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST" || !request.url?.endsWith("/chat/completions")) {
      return void response.writeHead(404).end();
    }
    const raw = Buffer.concat(await Array.fromAsync<Buffer>(request));
    const { model, messages, stream } = JSON.parse(raw.toString());
    const number = this.calls.push({ atMs: performance.now(), messages, bytes: raw.length });
    await this.#gate?.promise;
    if (response.destroyed) return;

    const message = { role: "assistant", content: `reply ${number}` };
    const promptTokens = Math.ceil(raw.length / 4);
    const usage = { prompt_tokens: promptTokens, completion_tokens: 2, total_tokens: promptTokens + 2 };
    const body = (object: string, rest: object): string =>
      JSON.stringify({ id: `mock-${number}`, object, created: 0, model, ...rest });
    if (!stream) {
      const choices = [{ index: 0, message, finish_reason: "stop" }];
      response.writeHead(200, { "content-type": "application/json" }).end(body("chat.completion", { choices, usage }));
      return;
    }
    const opening = this.#opening;
    this.#opening = [];
    const callsTool = opening.some((delta) => "tool_calls" in delta);
    const events = [
      ...opening.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: [{ index: 0, delta: message, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason: callsTool ? "tool_calls" : "stop" }] },
      { choices: [], usage },
    ].map((chunk) => `data: ${body("chat.completion.chunk", chunk)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (this.#pace) {
      const choices = [{ index: 0, delta: { content: "a few more words " }, finish_reason: null }];
      const words = `data: ${body("chat.completion.chunk", { choices })}\n\n`;
      this.streaming++;
      for (let sent = 0; sent < this.#pace.chunks && !response.destroyed; sent++) {
        response.write(words);
        await sleep(this.#pace.everyMs);
      }
      this.streaming--;
    }
    response.end(`${events.join("")}data: [DONE]\n\n`);
  }
}
