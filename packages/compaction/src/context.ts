import type { AssistantMessage, ModelMessage } from "@laneway/transcript-store";
import type { Budget } from "./budget.ts";
import { prepareMessages, type SummaryState } from "./outgoing/prepare.ts";
import { estimateTokens } from "./tokens.ts";

export interface ContextItem {
  entryId: string;
  message: ModelMessage;
}

/** The latest summary, and the messages that it does not cover. */
export interface Context extends SummaryState {
  items: readonly ContextItem[];
}

/** No tokenizer beats the estimate fourfold, so such a count is a placeholder or leaves out the cached prompt. */
const LEAST_PLAUSIBLE_SHARE = 1 / 4;

/** A context as it goes to a provider, with its size. */
export interface Request {
  messages: ModelMessage[];
  tokens: number;
  /** The context's size once this reply has joined it. */
  tokensWith(reply: AssistantMessage): number;
}

/** `prepareMessages` and `contextSize` in one pass over the conversation. */
export function prepareRequest(context: Context, budget: Budget, fixedTokens: number = 0): Request {
  const messages = prepareMessages(
    context.items.map((item) => item.message),
    { ...budget, summary: context.summary, keptCount: context.keptCount },
  );
  let estimated = fixedTokens;
  let size = fixedTokens;
  const sizeWith = (message: ModelMessage, tokens: number): number => {
    const reported = reportedTokens(message);
    return reported >= (estimated + tokens) * LEAST_PLAUSIBLE_SHARE ? reported : size + tokens;
  };
  for (const message of messages) {
    const tokens = estimateTokens(message);
    size = sizeWith(message, tokens);
    estimated += tokens;
  }
  return { messages, tokens: size, tokensWith: (reply) => sizeWith(reply, estimateTokens(reply)) };
}

/**
 * The tokens that a request with this context takes: what the last call reported, plus an estimate of what followed.
 * `fixedTokens` (system prompt and tool definitions) is added only when no reported count can be used.
 */
export function contextSize(context: Context, budget: Budget, fixedTokens: number = 0): number {
  return prepareRequest(context, budget, fixedTokens).tokens;
}

/** Zero for usage that no longer describes the request: `prepareMessages` has cleared it. */
function reportedTokens(message: ModelMessage): number {
  if (message.role !== "assistant" || !message.usage) return 0;
  const { input, output, cacheRead, cacheWrite, totalTokens } = message.usage;
  return input + output + cacheRead + cacheWrite || totalTokens;
}
