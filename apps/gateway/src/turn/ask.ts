import { estimateTokens, prepareRequest, shouldCompact } from "@laneway/compaction";
import type { AssistantMessage } from "@laneway/transcript-store";
import { refOf } from "../models/catalog.ts";
import type { Work } from "../pipeline/activity.ts";
import { compactSession } from "../upkeep/compact.ts";
import { keepUp } from "../upkeep/keep-up.ts";
import { type CallSite, callModel, LEAST_REPLY_TOKENS } from "./call-model.ts";
import { buildContext } from "./context.ts";
import { TurnFailure } from "./failure.ts";
import type { Setup } from "./setup.ts";

/** For one model call. Each call of a long tool loop has its own allowance. */
const MOST_OVERFLOWS = 3;

function tooLarge({ model }: Setup, problem: string, poison?: "messages"): TurnFailure {
  return new TurnFailure(
    `The context window of ${refOf(model)} (${model.contextWindow} tokens) ${problem}`,
    "context_length",
    poison,
  );
}

/** Compacting cannot help with these, and would cost the session its detail for nothing. */
function refuseHopeless(setup: Setup, newestTokens: number): void {
  const room = setup.model.contextWindow - setup.fixedTokens - LEAST_REPLY_TOKENS;
  if (room <= 0) {
    throw tooLarge(
      setup,
      `is too small for the system prompt and tools alone (about ${setup.fixedTokens}). Shorten them, or choose a larger model.`,
    );
  }
  if (newestTokens > room) {
    throw tooLarge(
      setup,
      `is too small for this message (about ${newestTokens}). It stays in the history; send it in parts.`,
      "messages",
    );
  }
}

export interface Answer {
  message: AssistantMessage;
  /** The context's size with the message. */
  tokens: number;
}

/** Gets the model's next message, compacting before the call or after an overflow as needed. */
export async function ask(work: Work, setup: Setup, site: CallSite): Promise<Answer> {
  const { claim } = work.hold;
  const { budget, fixedTokens } = setup;
  let keptUp = false;
  for (let overflows = 0; ; ) {
    const context = buildContext(await claim.context());
    const request = prepareRequest(context, budget, fixedTokens);
    const { tokens } = request;
    const newest = context.items.at(-1)?.message;
    if (!keptUp && shouldCompact(tokens, budget)) {
      refuseHopeless(setup, newest?.role === "user" ? estimateTokens(newest) : 0);
      await keepUp(work, setup, tokens);
      keptUp = true;
      continue;
    }
    const { message, failure } = await callModel(site, setup, request);
    if (message.stopReason !== "error" && message.stopReason !== "aborted")
      return { message, tokens: request.tokensWith(message) };
    const reason = message.errorMessage ?? "the model gave no answer";
    if (failure === "rate_limit") throw new TurnFailure(reason, failure);
    if (failure === "rejected") throw new TurnFailure(reason, "unknown", "images");
    if (failure !== "overflow") throw new TurnFailure(reason);

    if (!work.runtime.settings.config.agents.defaults.compaction.enabled) {
      throw tooLarge(setup, "is full, and compaction is turned off. Send /compact or /new.");
    }
    const result =
      ++overflows > MOST_OVERFLOWS
        ? undefined
        : await compactSession(work, setup, { reason: "overflow-retry", force: true });
    if (result?.kind === "failed") throw tooLarge(setup, `is full, and compaction failed: ${result.reason}`);
    if (result?.kind !== "compacted") {
      throw tooLarge(
        setup,
        `is too small for this turn, even after compaction. ${reason}`,
        newest?.role === "user" ? "messages" : undefined,
      );
    }
    keptUp = true;
  }
}
