import type * as pi from "@earendil-works/pi-ai";
import { isContextOverflow } from "@earendil-works/pi-ai/utils/overflow";
import { isRetryableAssistantError } from "@earendil-works/pi-ai/utils/retry";
import { normalizeContext } from "@earendil-works/pi-ai/utils/transcript";
import type { AssistantMessage, Clock } from "@laneway/transcript-store";
import type { ModelApi } from "../config/models-schema.ts";
import { delay } from "../timing.ts";
import { describeFailure } from "./describe-failure.ts";
import type { AgentRunner, ModelCall, ModelReply } from "./runner.ts";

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

interface Attempt {
  message: pi.AssistantMessage;
  status?: number;
  /** How many requests the provider answered. */
  responses: number;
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
  return { message, status, responses, brokeUnseen: began && !shown && isRetryableAssistantError(message) };
}

function failureOf({ message, status }: Attempt): ModelReply["failure"] {
  // Limits on tokens per minute are worded like overflows, and compacting for one would lose detail for nothing.
  if (status === 429) return "rate_limit";
  if (isContextOverflow(message)) return "overflow";
  return status === 400 || status === 413 || status === 422 ? "rejected" : undefined;
}

function toReply(result: Attempt, call: ModelCall): ModelReply {
  const message = result.message as AssistantMessage;
  if (message.stopReason !== "error") return { message };
  const errorMessage = describeFailure(call, result.status, message.errorMessage ?? "no reason given");
  return { message: { ...message, errorMessage }, failure: failureOf(result) };
}

export function createPiRunner(clock: Clock): AgentRunner {
  const streams = new Map<string, Stream>();
  return async (call) => {
    const api = call.model.api as ModelApi;
    if (!Object.hasOwn(APIS, api))
      throw new Error(`${call.model.id} needs the API ${api}, which Laneway does not speak`);
    const stream = streams.get(api) ?? ((await APIS[api]()).streamSimple as Stream);
    streams.set(api, stream);
    const { maxRetries } = call.credentials;
    // Refused requests and broken streams draw on one allowance.
    for (let requests = 0; ; ) {
      const result = await attempt(stream, call, maxRetries - requests);
      requests += Math.max(1, result.responses);
      if (!result.brokeUnseen || requests > maxRetries) return toReply(result, call);
      await delay(clock, STREAM_RETRY_MS * 2 ** Math.min(requests - 1, 4), call.signal);
    }
  };
}
