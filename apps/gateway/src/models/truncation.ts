import { estimateTokens } from "@laneway/compaction";
import type { AssistantMessage } from "@laneway/transcript-store";
import { refOf } from "./catalog.ts";
import type { ModelCall } from "./runner.ts";

/** No server's window is smaller. */
const LEAST_WINDOW = 2048;

function promptTokens({ usage }: AssistantMessage): number {
  return usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0;
}

/**
 * Ollama drops the start of a prompt that passes its window, and reports no error.
 * It shows in a token count that has stopped growing and is far below the conversation's size.
 */
export function truncationWarning({ model, messages }: ModelCall, reply: AssistantMessage): string | undefined {
  const before = messages.findLast((message) => message.role === "assistant");
  const read = promptTokens(reply);
  if (read === 0 || before?.model !== reply.model || read > promptTokens(before)) return undefined;
  if (estimateTokens(messages) <= Math.max(2 * read, LEAST_WINDOW)) return undefined;
  return `${refOf(model)} reports far fewer tokens than it was sent, so its server may be dropping the start of conversations. \
Set the model's contextWindow (now ${model.contextWindow}) to the server's, or raise the server's (OLLAMA_CONTEXT_LENGTH for Ollama).`;
}
