import type { AssistantMessageEventStream, Context, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import { streamSimple as streamAnthropic } from "@earendil-works/pi-ai/api/anthropic-messages";
import { streamSimple as streamOpenai } from "@earendil-works/pi-ai/api/openai-completions";
import { normalizeContext } from "@earendil-works/pi-ai/utils/transcript";
import type { ScriptedModel } from "../scripted-model.ts";
import type { Api } from "./types.ts";

export const APIS: readonly Api[] = ["openai-completions", "anthropic-messages"];

/** Calls the scripted model through pi-ai, for tests that have no gateway. `maxTokens` is sent as it is given. */
export function callModel(
  server: ScriptedModel,
  api: Api,
  context: Context,
  { model: id = "model-a", ...options }: SimpleStreamOptions & { model?: string } = {},
): AssistantMessageEventStream {
  const model: Omit<Model<Api>, "api" | "compat"> = {
    id,
    name: id,
    provider: "scripted",
    baseUrl: server.baseUrl(api),
    reasoning: true,
    input: ["text", "image"],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    // With a window of 0, pi-ai leaves the output limit alone.
    contextWindow: 0,
    maxTokens: 1000,
  };
  const request = [normalizeContext(context), { apiKey: "test-key", ...options }] as const;
  return api === "anthropic-messages"
    ? streamAnthropic({ ...model, api }, ...request)
    : streamOpenai({ ...model, api }, ...request);
}
