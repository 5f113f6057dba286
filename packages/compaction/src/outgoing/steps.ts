import type { ModelMessage, ToolCallBlock, ToolResultMessage } from "@laneway/transcript-store";
import { estimateTokens } from "../tokens.ts";
import { CallIds } from "./call-ids.ts";
import { cleanAssistant, cleanResult, cleanUser, isFinished } from "./clean.ts";
import { pairCalls, type StoredStep } from "./pairing.ts";
import { trimResults } from "./trim.ts";

/** A user message, or an assistant message with one result for each of its calls. A cut never divides one. */
export interface Step {
  message: Exclude<ModelMessage, ToolResultMessage>;
  results: ToolResultMessage[];
  /** Where `message` is in the stored list. */
  index: number;
  /** Where the step's last stored result is, else `index`. */
  lastIndex: number;
  /** A user message that does not just join a running tool loop. */
  startsTurn: boolean;
  tokens: number;
}

const UNKNOWN_RESULT =
  "No result was recorded for this call. It may or may not have taken effect, so check before you repeat it.";

/** Groups stored messages into steps that a provider accepts. A step never depends on the steps after it. */
export function toSteps(messages: readonly ModelMessage[], stepTokens: number): Step[] {
  const ids = new CallIds();
  const steps: Step[] = [];
  for (const stored of pairCalls(messages)) {
    const repaired = repair(stored, ids);
    if (!repaired) continue;
    const { message } = repaired;
    const results = trimResults(repaired.results, stepTokens);
    steps.push({
      message,
      results,
      index: stored.index,
      lastIndex: stored.lastIndex,
      startsTurn: message.role === "user" && !steps.at(-1)?.results.length,
      tokens: estimateTokens(message) + estimateTokens(results),
    });
  }
  return steps;
}

function repair({ message, answers }: StoredStep, ids: CallIds): Pick<Step, "message" | "results"> | undefined {
  const results: ToolResultMessage[] = [];
  if (message.role === "user") {
    const cleaned = cleanUser(message);
    return cleaned && { message: cleaned, results };
  }
  const cleaned = cleanAssistant(message, (call, position) => {
    const answer = answers[position];
    // The arguments of a call in an unfinished reply may be incomplete, and nothing ran it.
    if (!answer && !isFinished(message)) return undefined;
    const id = ids.claim(call.id);
    const result = answer ? cleanResult(answer) : unknownResult(call, message.timestamp);
    results.push(id === call.id ? result : { ...result, toolCallId: id });
    return id;
  });
  return cleaned && { message: cleaned, results };
}

function unknownResult(call: ToolCallBlock, timestamp: number): ToolResultMessage {
  return {
    role: "toolResult",
    toolCallId: call.id,
    toolName: call.name.toWellFormed(),
    content: [{ type: "text", text: UNKNOWN_RESULT }],
    isError: true,
    timestamp,
  };
}
