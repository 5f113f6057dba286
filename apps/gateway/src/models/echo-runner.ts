import { clipToTokens, estimateTokens } from "@laneway/compaction";
import { type Clock, textOf } from "@laneway/transcript-store";
import { assistantText } from "./messages.ts";
import type { AgentRunner } from "./runner.ts";

export const ECHO_NOTICE =
  "The built-in echo model is not a language model. To use one, set ANTHROPIC_API_KEY or OPENAI_API_KEY, or add models.providers to laneway.json.";

/** A summary replaces what it covers for good, also for a real model later. So this is all of it, or an error. */
function wholeCopy(prompt: string, maxTokens: number): string {
  const copy = prompt.replace(/(?<=<\/conversation>).*/s, "");
  if (estimateTokens(copy) <= maxTokens) return copy;
  throw new Error("the echo model cannot summarize, and this conversation is too long to copy whole");
}

export function createEchoRunner(clock: Clock): AgentRunner {
  return async ({ purpose, model, messages, maxTokens, onText }) => {
    const last = messages.at(-1);
    const heard = last ? textOf(last).replace(/^\[From .*\]\n/, "") : "";
    if (purpose === "upkeep") return { message: assistantText(model, wholeCopy(heard, maxTokens), clock.now()) };
    const text = `You said: ${clipToTokens(heard, maxTokens / 2)}\n\n(${ECHO_NOTICE})`;
    onText(text);
    return { message: assistantText(model, text, clock.now()) };
  };
}
