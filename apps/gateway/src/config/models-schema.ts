import { shapes } from "@laneway/protocol";
import * as z from "zod";

export const MODEL_APIS = [
  "openai-completions",
  "openai-responses",
  "anthropic-messages",
  "google-generative-ai",
] as const;
export type ModelApi = (typeof MODEL_APIS)[number];

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" });
const price = z.number().min(0).default(0);

const model = z.strictObject({
  id: z
    .string()
    .min(1)
    .describe("The provider's name for the model. One that pi-ai knows takes its defaults from there."),
  name: z.string().optional().describe("Shown by `/model`."),
  input: z
    .array(z.enum(["text", "image"]))
    .optional()
    .describe("Images reach only models that list `image`. Only `text` by default."),
  reasoning: z.boolean().optional().describe("Whether it takes a thinking level. False by default."),
  thinkingLevelMap: z
    .partialRecord(shapes.thinkingLevel, z.string().min(1))
    .optional()
    .describe('The server\'s word for a thinking level. Ollama needs `{"off": "none"}` to stop thinking.'),
  contextWindow: z
    .int()
    .min(1024)
    .optional()
    .describe("In tokens, 128000 by default. For a local server, the size that it was started with."),
  maxTokens: z.int().min(1).optional().describe("The longest reply, 8192 by default."),
  cost: z
    .strictObject({ input: price, output: price, cacheRead: price, cacheWrite: price })
    .optional()
    .describe("Dollars per million tokens, for the cost stored with each reply."),
  compat: z
    .looseObject({ supportsTools: z.boolean().optional().describe("False for a model that rejects tool definitions.") })
    .optional()
    .describe("Other keys go to pi-ai as its compatibility settings."),
});

const provider = z.strictObject({
  baseUrl: httpUrl.optional().describe("Required, except for anthropic, openai, google and openrouter."),
  api: z.enum(MODEL_APIS).optional().describe("`openai-completions` by default."),
  apiKey: z.string().optional().describe("A local server needs none."),
  apiKeys: z.record(z.string(), z.string().min(1)).optional().describe("Named keys, for a session's `authProfile`."),
  headers: z.record(z.string(), z.string()).optional(),
  maxRetries: z.int().min(0).max(10).optional().describe("After a 408, 409, 429, 5xx or network error; 3 by default."),
  models: z.array(model).default([]),
});
export type ProviderConfig = z.output<typeof provider>;

export const modelsSchema = z.strictObject({
  providers: z.record(z.string().regex(/^[^/\s]+$/, "a provider's name has no slash or space"), provider).default({}),
});
