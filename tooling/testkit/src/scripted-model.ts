import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { serveOnLoopback } from "./loopback.ts";
import { anthropic } from "./scripted-model/anthropic.ts";
import { findFault } from "./scripted-model/checks.ts";
import { countMessage, countTokens } from "./scripted-model/count.ts";
import { openai } from "./scripted-model/openai.ts";
import { replyEvents } from "./scripted-model/reply.ts";
import { Signatures } from "./scripted-model/signatures.ts";
import type {
  Api,
  ModelRequest,
  ParsedBody,
  Protocol,
  Rejection,
  Respond,
  ScriptedReply,
} from "./scripted-model/types.ts";

export type { Api, ModelRequest, Rejection, RequestMessage, Respond, ScriptedReply } from "./scripted-model/types.ts";
export { countTokens };

export interface ScriptedModelOptions {
  /** Unlimited by default. */
  contextWindow?: number;
  /** By default the Nth accepted request gets `reply N`. */
  respond?: Respond;
  /** How many of the latest requests to keep. All by default. */
  keepRequests?: number;
}

type Predicate = (request: ModelRequest) => boolean;

export interface ScriptedModel extends AsyncDisposable {
  baseUrl(api?: Api): string;
  /** The accepted requests, oldest first. */
  readonly requests: readonly ModelRequest[];
  /** How many were accepted, kept or not. */
  readonly requestCount: number;
  /** The requests that got a 400 and never reached `respond`. */
  readonly rejections: readonly Rejection[];
  /** Replaces the script. */
  respond(respond: Respond): void;
  /** The first matching request that is accepted from now on. */
  nextRequest(predicate?: Predicate): Promise<ModelRequest>;
  /** The first matching request, whether it has arrived already or not. */
  waitForRequest(predicate: Predicate): Promise<ModelRequest>;
  close(): Promise<void>;
}

const PROTOCOLS: Record<Api, Protocol> = { "openai-completions": openai, "anthropic-messages": anthropic };

/** Starts a loopback model that says what the test tells it to, and refuses what a strict provider refuses. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const { contextWindow = Infinity, keepRequests = Infinity } = options;
  const requests: ModelRequest[] = [];
  const rejections: Rejection[] = [];
  const waiters = new Map<(request: ModelRequest) => void, Predicate>();
  const signatures = new Signatures();
  let requestCount = 0;
  let respond: Respond = options.respond ?? (() => `reply ${requestCount}`);

  function record(request: ModelRequest): void {
    requestCount++;
    if (requests.push(request) > keepRequests) requests.shift();
    for (const [resolve, predicate] of waiters) {
      if (predicate(request) && waiters.delete(resolve)) resolve(request);
    }
  }

  async function send(
    protocol: Protocol,
    request: ModelRequest,
    reply: ScriptedReply,
    response: ServerResponse,
  ): Promise<void> {
    const { status = 200, headers, error = `Scripted failure with status ${status}` } = reply;
    if (status !== 200) return sendJson(response, status, protocol.errorBody(status, error), headers);
    response.writeHead(200, { "content-type": "text/event-stream", ...headers });
    const events = replyEvents(reply, {
      encoder: protocol.encoder(request.model),
      promptTokens: request.tokens,
      maxTokens: Math.min(request.maxTokens ?? Infinity, contextWindow - request.tokens),
      sign: (thinking) => signatures.issue(request.model, thinking, reply.signature),
    });
    await pipeline(events, response);
  }

  const server = await serveOnLoopback(async (incoming, response) => {
    const path = incoming.url?.split("?")[0];
    const protocol = Object.values(PROTOCOLS).find(({ basePath, endpoint }) => path === basePath + endpoint);
    if (!protocol) return sendJson(response, 404, { error: { message: `Nothing is served at ${path}.` } });
    const closed: ModelRequest["closed"] = new Promise((resolve) => {
      response.once("close", () => resolve(response.writableEnded ? "answered" : "cancelled"));
    });
    const body = (await json(incoming)) as Record<string, unknown>;
    const parsed = protocol.parse(body);
    const request = {
      api: protocol.api,
      apiKey: apiKeyOf(incoming),
      headers: incoming.headers,
      closed,
      ...describeBody(body, parsed),
    };
    const { reservesOutput } = protocol;
    const fault = findFault(request, parsed.messages, { contextWindow, reservesOutput, signatures });
    if (fault) {
      const message = protocol.describe(fault);
      rejections.push({ kind: fault.kind, message, request });
      return sendJson(response, 400, protocol.errorBody(400, message, fault));
    }
    record(request);
    const reply = await respond(request);
    await send(protocol, request, typeof reply === "string" ? { text: reply } : reply, response);
  });

  const nextRequest = (predicate: Predicate = () => true): Promise<ModelRequest> =>
    new Promise((resolve) => waiters.set(resolve, predicate));
  return {
    baseUrl: (api = "openai-completions") => server.origin + PROTOCOLS[api].basePath,
    requests,
    get requestCount() {
      return requestCount;
    },
    rejections,
    respond(replacement) {
      respond = replacement;
    },
    nextRequest,
    waitForRequest: async (predicate) => requests.find(predicate) ?? nextRequest(predicate),
    close: server.close,
    [Symbol.asyncDispose]: server.close,
  };
}

function describeBody(
  body: Record<string, unknown>,
  parsed: ParsedBody,
): Omit<ModelRequest, "api" | "apiKey" | "headers" | "closed"> {
  const messages = parsed.messages.map(({ message }) => message);
  const fixedTokens = countTokens(parsed.system) + countTokens(body.tools ? JSON.stringify(body.tools) : "");
  return {
    ...parsed,
    model: String(body.model),
    messages,
    tokens: messages.reduce((sum, message) => sum + countMessage(message), fixedTokens),
    lastUserText: messages.findLast(({ role }) => role === "user")?.text ?? "",
    body,
  };
}

function apiKeyOf({ headers }: IncomingMessage): string | undefined {
  return headers["x-api-key"]?.toString() ?? headers.authorization?.replace(/^Bearer /, "");
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers?: Record<string, string>): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
