import type * as pi from "@earendil-works/pi-ai";
import { isRetryableAssistantError } from "@earendil-works/pi-ai/utils/retry";
import { normalizeContext } from "@earendil-works/pi-ai/utils/transcript";
import type { AssistantMessage, Clock } from "@laneway/transcript-store";
import type { ModelApi } from "../config/models-schema.ts";
import { delay } from "../timing.ts";
import { alternate } from "./alternate.ts";
import { refOf } from "./catalog.ts";
import { blamesReplyLimit, demandsAlternation, isOverflow } from "./complaints.ts";
import { describeFailure } from "./describe-failure.ts";
import { leanFetch } from "./lean-fetch.ts";
import type { AgentRunner, ModelCall, ModelReply } from "./runner.ts";
import { truncationWarning } from "./truncation.ts";

type Stream = pi.ProviderStreams["streamSimple"];

// Each pulls in a vendor SDK, so only the ones in use are loaded.
const APIS: Record<ModelApi, () => Promise<{ streamSimple: unknown }>> = {
  "openai-completions": () => import("@earendil-works/pi-ai/api/openai-completions"),
  "openai-responses": () => import("@earendil-works/pi-ai/api/openai-responses"),
  "anthropic-messages": () => import("@earendil-works/pi-ai/api/anthropic-messages"),
  "google-generative-ai": () => import("@earendil-works/pi-ai/api/google-generative-ai"),
};

const STREAM_RETRY_MS = 500;
/** Anthropic's least thinking budget is 1,024 tokens, and the answer needs as many again. */
const LEAST_TOKENS_TO_THINK = 2048;
/** Where even this does not fit, a compaction is the better way to make room. */
const LEAST_HALVED_LIMIT = 1024;

interface Attempt {
  message: pi.AssistantMessage;
  status?: number;
  /** How many requests the provider answered. */
  responses: number;
  /** Someone has seen text of it. */
  shown: boolean;
  /** The stream began and then failed, before anyone saw its text. pi-ai retries only requests that never began. */
  brokeUnseen: boolean;
}

function reasoningOf({ model, thinking, maxTokens }: ModelCall): pi.ThinkingLevel | undefined {
  const hasRoom = model.api !== "anthropic-messages" || maxTokens >= LEAST_TOKENS_TO_THINK;
  return thinking !== "off" && model.reasoning && hasRoom ? (thinking as pi.ThinkingLevel) : undefined;
}

async function attempt(stream: Stream, call: ModelCall, maxRetries: number): Promise<Attempt> {
  const { model, systemPrompt, messages, tools, maxTokens } = call;
  let status: number | undefined;
  let [responses, began, shown] = [0, false, false];
  const events = stream(
    // Given a window, pi-ai cuts the reply's limit by a fixed margin, which on a small window leaves a single token.
    // It also adds a thinking budget to the limit, up to the model's own, which would pass the window.
    { ...model, contextWindow: 0, maxTokens } as pi.Model<pi.Api>,
    normalizeContext({ systemPrompt, messages: messages as pi.Message[], tools: [...tools] }),
    {
      apiKey: call.credentials.apiKey,
      fetch: leanFetch,
      maxRetries,
      signal: call.signal,
      maxTokens,
      reasoning: reasoningOf(call),
      sessionId: call.sessionId,
      // The transcript is the only record of a conversation, never a thread kept by the provider.
      disableContinuation: true,
      onResponse(response) {
        status = response.status;
        responses++;
        call.onProgress();
      },
    },
  );
  for await (const event of events) {
    began ||= event.type === "start";
    shown ||= event.type === "text_delta" && event.delta !== "" && call.purpose === "turn";
    if (event.type === "text_delta") call.onText(event.delta);
    else if (event.type === "thinking_delta") call.onThinking(event.delta);
    else call.onProgress();
  }
  const message = await events.result();
  return { message, status, responses, shown, brokeUnseen: began && !shown && isRetryableAssistantError(message) };
}

function failureOf({ message, status }: Attempt): ModelReply["failure"] {
  // Limits on tokens per minute are worded like overflows, and compacting for one would lose detail for nothing.
  if (status === 429) return "rate_limit";
  if (isOverflow(message)) return "overflow";
  return status === 400 || status === 413 || status === 422 ? "rejected" : undefined;
}

function toReply(result: Attempt, call: ModelCall): ModelReply {
  const message = result.message as AssistantMessage;
  if (message.stopReason !== "error") return { message, warning: truncationWarning(call, message) };
  // The window filled up during the reply. Another try would say again what has been read, so it ends as if at its limit.
  if (result.shown && isOverflow(result.message)) {
    const content = message.content.filter((block) => block.type === "text");
    return { message: { ...message, content, stopReason: "length", errorMessage: undefined } };
  }
  const errorMessage = describeFailure(call, result.status, message.errorMessage ?? "no reason given");
  return { message: { ...message, errorMessage }, failure: failureOf(result) };
}

async function attemptWithRetries(clock: Clock, stream: Stream, call: ModelCall): Promise<Attempt> {
  const { maxRetries } = call.credentials;
  // Refused requests and broken streams draw on one allowance.
  for (let requests = 0; ; ) {
    const result = await attempt(stream, call, maxRetries - requests);
    requests += Math.max(1, result.responses);
    if (!result.brokeUnseen || requests > maxRetries) return result;
    await delay(clock, STREAM_RETRY_MS * 2 ** Math.min(requests - 1, 4), call.signal);
  }
}

function inStrictTurns(call: ModelCall): ModelCall {
  const compat = { ...call.model.compat, requiresAssistantAfterToolResult: true };
  return { ...call, model: { ...call.model, compat }, messages: alternate(call.messages) };
}

export function createPiRunner(clock: Clock): AgentRunner {
  const streams = new Map<string, Stream>();
  /** The models whose server has asked for roles that alternate. */
  const strict = new Set<string>();
  return async (call) => {
    const api = call.model.api as ModelApi;
    if (!Object.hasOwn(APIS, api))
      throw new Error(`${call.model.id} needs the API ${api}, which Laneway does not speak`);
    const stream = streams.get(api) ?? ((await APIS[api]()).streamSimple as Stream);
    streams.set(api, stream);
    const ref = refOf(call.model);
    const send = (request: ModelCall): Promise<Attempt> =>
      attemptWithRetries(clock, stream, strict.has(ref) ? inStrictTurns(request) : request);

    const wasStrict = strict.has(ref);
    let result = await send(call);
    if (!wasStrict && demandsAlternation(result.message)) {
      strict.add(ref);
      result = await send(call);
    }
    // The limit was fitted to an estimate of the prompt, which is too low for dense text.
    const maxTokens = Math.floor(call.maxTokens / 2);
    const mayHalve = call.purpose === "turn" && maxTokens >= LEAST_HALVED_LIMIT && !result.shown;
    if (mayHalve && result.status === 400 && blamesReplyLimit(result.message))
      result = await send({ ...call, maxTokens });
    return toReply(result, call);
  };
}
