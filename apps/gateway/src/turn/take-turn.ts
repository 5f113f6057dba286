import { decideDrain } from "@laneway/queue-policy";
import { runCompactCommand } from "../commands/compact.ts";
import { isLasting } from "../errors.ts";
import type { Activity, Work } from "../pipeline/activity.ts";
import type { Conversation } from "../pipeline/conversation.ts";
import { discard } from "../pipeline/discard.ts";
import type { Item } from "../pipeline/inbound.ts";
import { resetChange } from "../pipeline/lifecycle.ts";
import { senderOf } from "../pipeline/line.ts";
import { keepUp } from "../upkeep/keep-up.ts";
import { beginChange, resumeChange } from "./begin.ts";
import { resetDue } from "./opening.ts";
import { Turn } from "./turn.ts";

type Next = { kind: "turn" | "compact"; lead: Item } | { kind: "reset" | "nothing" };

/** Chooses the turn's messages only now, with the lane and the claim in hand, since the inbox may have changed. */
async function begin(
  { runtime, hold, signal }: Work,
  conversation: Conversation,
  activity: Activity,
  mayReset: boolean,
): Promise<Next> {
  let next: Next = { kind: "nothing" };
  const take = (kind: "turn" | "compact", items: readonly Item[], lead: Item): void => {
    activity.turn = { runIds: new Set(items.map(({ runId }) => runId)), sender: senderOf(lead.payload) };
    activity.lead = lead;
    next = { kind, lead };
  };
  await hold.persist(async (claim) => {
    next = { kind: "nothing" };
    const row = await claim.row();
    const { taken, waiting, settings, budget } = await conversation.line.read();
    if (conversation.isPaused || signal.aborted) return undefined;
    const nowMs = runtime.clock.now();

    if (taken[0]) {
      const lead = taken.find(({ runId, progress }) => runId === progress?.turnId) ?? taken[0];
      const change = resumeChange(taken, lead, nowMs);
      if (!change.end) take("turn", taken, lead);
      return change;
    }
    const decision = decideDrain(waiting, settings, runtime.clock.monotonic(), budget);
    if (decision.kind !== "run") return undefined;
    const items = decision.messages.map(({ item }) => item);
    const [first, lead] = [items[0], items.at(-1)] as [Item, Item];
    if (lead.payload.command) {
      take("compact", items, lead);
      return undefined;
    }
    try {
      const reset = mayReset && !first.progress ? resetDue(runtime, first, row) : undefined;
      const isAfreshAlready = first.payload.startsAfresh && (await claim.context()).length === 0;
      if (conversation.isPaused) return undefined;
      if (reset && !isAfreshAlready) {
        next = { kind: "reset" };
        return await resetChange(runtime, claim, reset);
      }
      take("turn", items, lead);
      return await beginChange(runtime, claim, row, decision, lead);
    } catch (error) {
      if (!isLasting(error)) throw error;
      next = { kind: "nothing" };
      return discard(items, "failed", `the turn could not begin (${error.message}); /new starts afresh`, nowMs);
    }
  }, signal);
  return next;
}

/** Runs a session's next turn, and then the upkeep that it made due. */
export async function takeTurn(work: Work, conversation: Conversation, activity: Activity): Promise<void> {
  let next = await begin(work, conversation, activity, true);
  if (next.kind === "reset") next = await begin(work, conversation, activity, false);
  if (!("lead" in next)) return;
  conversation.wake();
  if (next.kind === "compact") return runCompactCommand(work, next.lead);
  const upkeep = await new Turn(work, conversation, activity, next.lead).run();
  if (upkeep && !work.signal.aborted) await keepUp(work, upkeep.setup, upkeep.tokens);
}
