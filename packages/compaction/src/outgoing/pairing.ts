import type { AssistantMessage, ModelMessage, ToolResultMessage, UserMessage } from "@laneway/transcript-store";

export interface StoredStep {
  message: UserMessage | AssistantMessage;
  /** The result of each call, at the position of the call's block. */
  answers: (ToolResultMessage | undefined)[];
  index: number;
  lastIndex: number;
}

/**
 * Gives each result to its call in the latest message that made calls, whatever was stored between the two.
 * A result that finds no unanswered call there is left out.
 */
export function pairCalls(messages: readonly ModelMessage[]): StoredStep[] {
  const steps: StoredStep[] = [];
  let caller: StoredStep | undefined;
  for (const [index, message] of messages.entries()) {
    if (message.role === "toolResult") {
      if (caller) answer(caller, message, index);
      continue;
    }
    const step: StoredStep = { message, answers: [], index, lastIndex: index };
    steps.push(step);
    if (message.role === "assistant" && message.content.some((block) => block.type === "toolCall")) caller = step;
  }
  return steps;
}

function answer(step: StoredStep, result: ToolResultMessage, index: number): void {
  if (step.message.role !== "assistant") return;
  const position = step.message.content.findIndex(
    (block, at) => block.type === "toolCall" && block.id === result.toolCallId && !step.answers[at],
  );
  if (position === -1) return;
  step.answers[position] = result;
  step.lastIndex = index;
}
