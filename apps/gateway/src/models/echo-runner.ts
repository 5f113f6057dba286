import { clipToTokens } from "@laneway/compaction";
import { type Clock, textOf } from "@laneway/transcript-store";
import { assistantText } from "./messages.ts";
import type { AgentRunner } from "./runner.ts";

export const ECHO_NOTICE =
  "The built-in echo model is not a language model. To use one, set ANTHROPIC_API_KEY or OPENAI_API_KEY, or add models.providers to laneway.json.";

export function createEchoRunner(clock: Clock): AgentRunner {
  return async ({ model, messages, maxTokens, onText }) => {
    const last = messages.at(-1);
    const heard = last ? textOf(last).replace(/^\[From .*\]\n/, "") : "";
    const text = `You said: ${clipToTokens(heard, maxTokens / 2)}\n\n(${ECHO_NOTICE})`;
    onText(text);
    return { message: assistantText(model, text, clock.now()) };
  };
}
