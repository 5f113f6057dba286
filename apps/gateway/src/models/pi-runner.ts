import type * as pi from "@earendil-works/pi-ai";
import { isContextOverflow } from "@earendil-works/pi-ai/utils/overflow";
import { isRetryableAssistantError } from "@earendil-works/pi-ai/utils/retry";
import { normalizeContext } from "@earendil-works/pi-ai/utils/transcript";
import type { AssistantMessage, Clock } from "@laneway/transcript-store";
import type { ModelApi } from "../config/models-schema.ts";
import { delay } from "../timing.ts";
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

interface Attempt {
  message: pi.AssistantMessage;
  status?: number;
  /** The stream began and then failed, before any of it was shown. pi-ai retries only requests that never began. */
  brokeEarly: boolean;
}

async function attempt(stream: Stream, call: ModelCall): Promise<Attempt> {
  const { model, systemPrompt, messages, tools, thinking, credentials } = call;
  let [status, began, shown] = [undefined as number | undefined, false, false];
  const events = stream(
    // Given a window, pi-ai cuts the reply's limit by a fixed margin, which on a small window leaves a single token.
    { ...model, contextWindow: 0 } as pi.Model<pi.Api>,
    normalizeContext({ systemPrompt, messages: messages as pi.Message[], tools: [...tools] }),
    {
      ...credentials,
      signal: call.signal,
      maxTokens: call.maxTokens,
      reasoning: thinking === "off" || !model.reasoning ? undefined : (thinking as pi.ThinkingLevel),
      sessionId: call.sessionId,
      // The transcript is the only record of a conversation, never a thread kept by the provider.
      disableContinuation: true,
      onResponse(response) {
        status = response.status;
        call.onProgress();
      },
    },
  );
  for await (const event of events) {
    began ||= event.type === "start";
    shown ||= event.type === "text_delta";
    if (event.type === "text_delta") call.onText(event.delta);
    else if (event.type === "thinking_delta") call.onThinking(event.delta);
    else call.onProgress();
  }
  const message = await events.result();
  return { message, status, brokeEarly: began && !shown && isRetryableAssistantError(message) };
}

function toReply({ message, status }: Attempt, { model, credentials: { apiKey } }: ModelCall): ModelReply {
  const reply = { message: message as AssistantMessage };
  if (message.stopReason !== "error") return reply;
  const overflow = isContextOverflow(message);
  // Providers quote a rejected key back.
  const reason = apiKey.length >= 8 ? message.errorMessage?.replaceAll(apiKey, "[key]") : message.errorMessage;
  const where = status === undefined ? ` at ${new URL(model.baseUrl).origin}` : "";
  message.errorMessage = `${model.provider}/${model.id}${where}: ${reason}`;
  if (overflow) return { ...reply, failure: "overflow" };
  if (status === 429) return { ...reply, failure: "rate_limit" };
  return status === 400 || status === 413 || status === 422 ? { ...reply, failure: "rejected" } : reply;
}

export function createPiRunner(clock: Clock): AgentRunner {
  const streams = new Map<string, Stream>();
  return async (call) => {
    const api = call.model.api as ModelApi;
    if (!Object.hasOwn(APIS, api))
      throw new Error(`${call.model.id} needs the API ${api}, which Laneway does not speak`);
    const stream = streams.get(api) ?? ((await APIS[api]()).streamSimple as Stream);
    streams.set(api, stream);
    for (let retries = 0; ; retries++) {
      const result = await attempt(stream, call);
      if (!result.brokeEarly || retries >= call.credentials.maxRetries) return toReply(result, call);
      await delay(clock, STREAM_RETRY_MS * 2 ** retries, call.signal);
    }
  };
}
