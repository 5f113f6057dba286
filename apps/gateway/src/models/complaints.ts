// What providers mean by their errors, which they tell apart only in words.
import type * as pi from "@earendil-works/pi-ai";
import { isContextOverflow } from "@earendil-works/pi-ai/utils/overflow";

/** Those that pi-ai does not know. */
const OVERFLOWS = [
  /exceed context limit/i, // Anthropic
  /longer than the maximum model length|context length is only \d+/i, // vLLM
  /context size has been exceeded/i, // llama.cpp
];

export function isOverflow(message: pi.AssistantMessage): boolean {
  return isContextOverflow(message) || OVERFLOWS.some((wording) => wording.test(message.errorMessage ?? ""));
}

/** The overflow counts the reply's limit, so the prompt by itself may fit. */
export function blamesReplyLimit(message: pi.AssistantMessage): boolean {
  return (
    isOverflow(message) && /max_(completion_)?tokens|output tokens|in the completion/i.test(message.errorMessage ?? "")
  );
}

export function demandsAlternation({ errorMessage = "" }: pi.AssistantMessage): boolean {
  return /roles must alternate|unexpected role 'user' after role/i.test(errorMessage);
}
