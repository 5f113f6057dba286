import { reasonOf } from "../errors.ts";
import { Cancellation, type Work } from "../pipeline/activity.ts";
import { discard } from "../pipeline/discard.ts";
import type { Item } from "../pipeline/inbound.ts";
import { isSuspension } from "../turn/failure.ts";
import { compactOnRequest } from "../upkeep/compact.ts";
import { type Response, requireAuthority, responseChange, withCause } from "./command.ts";

async function compactFor(work: Work, item: Item): Promise<Response> {
  requireAuthority(item, "member");
  const outcome = await compactOnRequest(work, item.payload.command?.argument || undefined);
  if (outcome.kind === "failed")
    return { text: withCause(item, "Compaction failed, and nothing was changed", outcome.reason), failed: true };
  if (outcome.kind === "nothing-to-compact") return { text: "There is nothing to compact yet." };
  return { text: `Compacted the context from ${outcome.tokensBefore} to ${outcome.tokensAfter} tokens.` };
}

/** `/compact`, once its turn has come. */
export async function runCompactCommand(work: Work, item: Item): Promise<void> {
  const { runtime, hold, signal } = work;
  let response: Response;
  try {
    response = await compactFor(work, item);
  } catch (error) {
    if (isSuspension(error)) return;
    if (error instanceof Cancellation) {
      await hold.write(() => discard([item], "cancelled", error.reason, runtime.clock.now()));
      return;
    }
    response = { text: reasonOf(error), failed: true };
  }
  await hold.persist(() => responseChange(item, response, runtime.clock.now()), signal);
}
