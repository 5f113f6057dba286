import type { Signatures } from "./signatures.ts";
import type { Fault, ModelRequest, ParsedMessage, RequestMessage } from "./types.ts";

export interface Rules {
  contextWindow: number;
  reservesOutput: boolean;
  signatures: Signatures;
}

/** The first reason for which a strict provider would refuse the request. */
export function findFault(request: ModelRequest, parsed: readonly ParsedMessage[], rules: Rules): Fault | undefined {
  const { body, messages, model, tokens, maxTokens = 0 } = request;
  const { contextWindow, reservesOutput, signatures } = rules;
  // One protocol nests a call's arguments as JSON text, where half a pair hides behind its escape.
  if (!isWellFormed([body, messages.map((message) => message.toolCalls)])) return { kind: "ill-formed-unicode" };
  if (parsed.length === 0) return { kind: "blank-message", index: 0 };
  for (const [index, entry] of parsed.entries()) {
    if (isBlank(entry)) return { kind: "blank-message", index };
    if (entry.signedThinking.some(({ thinking, signature }) => !signatures.wasIssued(model, thinking, signature))) {
      return { kind: "invalid-signature", index };
    }
  }
  const overflows = tokens + (reservesOutput ? maxTokens : 0) > contextWindow;
  return findUnpaired(messages) ?? (overflows ? { kind: "overflow", tokens, maxTokens, contextWindow } : undefined);
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null) return true;
  return (Array.isArray(value) ? value : Object.entries(value)).every(isWellFormed);
}

function isBlank({ message, textBlocks }: ParsedMessage): boolean {
  if (message.role === "tool") return false;
  const isEmpty = textBlocks.length + message.images.length + message.toolCalls.length === 0;
  return isEmpty || textBlocks.some((text) => text.trim() === "");
}

function findUnpaired(messages: readonly RequestMessage[]): Fault | undefined {
  const seen = new Map<string, number>();
  const waiting = new Map<string, number>();
  for (const [index, { role, toolCalls, toolCallId = "" }] of messages.entries()) {
    if (role === "tool") {
      if (!waiting.delete(toolCallId)) return { kind: "result-without-call", index, id: toolCallId };
      continue;
    }
    if (waiting.size > 0) break;
    for (const { id } of toolCalls) {
      const firstIndex = seen.get(id);
      if (firstIndex !== undefined) return { kind: "repeated-call-id", firstIndex, index, id };
      seen.set(id, index);
      waiting.set(id, index);
    }
  }
  const [unanswered] = waiting;
  return unanswered && { kind: "call-without-result", id: unanswered[0], index: unanswered[1] };
}
