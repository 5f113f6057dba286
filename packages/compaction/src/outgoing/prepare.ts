import type { ModelMessage } from "@laneway/transcript-store";
import { resolveBudget } from "../budget.ts";
import { summaryMessage } from "../summary/prompt.ts";
import { detach } from "./clean.ts";
import { planPruning, pruneResult } from "./prune.ts";
import { toSteps } from "./steps.ts";

export interface SummaryState {
  summary?: string | undefined;
  /**
   * When the summary was made: how many of the messages were stored before it. Their usage and thinking are stale.
   * It is a count because clocks can go back. With a summary it defaults to all of them, without one to none.
   */
  keptCount?: number | undefined;
}

/** A `Budget` fits here. */
export interface PrepareOptions extends SummaryState {
  contextWindow: number;
  /** Defaults to that of the default budget for the window. */
  stepTokens?: number | undefined;
}

/**
 * The copy of a conversation that goes to a provider, led by the summary if there is one.
 * `messages` is never changed, and a message that needs no change is passed through.
 */
export function prepareMessages(messages: readonly ModelMessage[], options: PrepareOptions): ModelMessage[] {
  const {
    contextWindow,
    stepTokens = resolveBudget({ contextWindow }).stepTokens,
    summary,
    keptCount = summary ? messages.length : 0,
  } = options;
  const steps = toSteps(messages, stepTokens);
  const pruning = planPruning(steps, contextWindow);
  const outgoing: ModelMessage[] = summary ? [summaryMessage(summary)] : [];
  for (const [position, { message, results, index }] of steps.entries()) {
    const promptHasChanged = index < keptCount || position < pruning.movedAt;
    outgoing.push(message.role === "assistant" && promptHasChanged ? detach(message) : message);
    for (const result of results) outgoing.push(position < pruning.before ? pruneResult(result) : result);
  }
  return outgoing;
}
