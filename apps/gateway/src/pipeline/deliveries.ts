import { randomUUID } from "node:crypto";
import { type NewDelivery, type Outcome, type SessionRow, textOf } from "@laneway/transcript-store";
import { isGatewayMessage } from "../models/messages.ts";
import type { Ending, SessionChange } from "./change.ts";
import type { Item, Route } from "./inbound.ts";

/** What the outbox holds. */
export interface Outgoing {
  to: Route;
  /** A `notice` is the gateway's own word, such as that a message failed. */
  kind: "reply" | "notice";
  text: string;
  runId: string;
  outcome?: Outcome;
  /** The channel's id of the message that this answers. */
  inReplyTo?: string;
}

/** Equal for one conversation, whose deliveries keep their order. */
export function routeName(to: Route): string {
  return JSON.stringify(
    to.kind === "session"
      ? ["session", to.key]
      : ["channel", to.channel, to.accountId, to.chatType, to.peerId, to.threadId],
  );
}

export function isMuted(row: SessionRow | undefined): boolean {
  return row?.sendPolicy === "deny";
}

/** A person in a channel is not shown a provider's error, which may name hosts or accounts. The receipt has it. */
function toChannel({ item, state, reason, text, errorKind }: Ending): Pick<Outgoing, "kind" | "text"> | undefined {
  if (state === "answered") return text ? { kind: "reply", text } : undefined;
  if (state === "dropped")
    return { kind: "notice", text: "Too many messages were waiting, so one of yours was not answered." };
  if (state !== "failed") return undefined;
  const explained = item.payload.command || errorKind === "context_length" || item.payload.authority === "owner";
  return {
    kind: "notice",
    text: explained && reason ? reason : "Sorry, that message could not be answered. Please try again.",
  };
}

/** A parent hears of every outcome, or it would wait for ever. */
function toSession({ state, reason, text }: Ending): Pick<Outgoing, "kind" | "text"> {
  return state === "answered" && text ? { kind: "reply", text } : { kind: "notice", text: reason ?? state };
}

function delivery(
  id: string,
  { runId, payload }: Item,
  to: Route,
  fields: Pick<Outgoing, "kind" | "text" | "outcome">,
): NewDelivery {
  const outgoing: Outgoing = { to, runId, inReplyTo: payload.messageId, ...fields };
  return { id, route: routeName(to), payload: outgoing };
}

/** The deliveries that are stored with a change. Each goes along its own message's route. */
export function deliveriesOf(
  { append = [], end = [] }: SessionChange,
  row: SessionRow,
  lead: Item | undefined,
): NewDelivery[] {
  const deliveries: NewDelivery[] = [];
  const muted = isMuted(row);
  if (lead?.payload.replyTo?.kind === "channel" && !muted) {
    for (const entry of append) {
      const isNotice = entry.laneway?.audience === "history" && !entry.laneway.runId && !entry.timestamp;
      if (entry.type !== "message" || !isNotice || !isGatewayMessage(entry.message)) continue;
      deliveries.push(
        delivery(`notice:${randomUUID()}`, lead, lead.payload.replyTo, { kind: "notice", text: textOf(entry.message) }),
      );
    }
  }
  const told = new Set<string>();
  // Newest first, so that of messages that ended together the one with the reply speaks for all.
  for (const ending of end.toReversed()) {
    const { item, state } = ending;
    const to = item.payload.replyTo;
    if (!to || told.has(routeName(to)) || (to.kind === "channel" && muted)) continue;
    told.add(routeName(to));
    const words = to.kind === "channel" ? toChannel(ending) : toSession(ending);
    if (words) deliveries.push(delivery(`reply:${item.runId}`, item, to, { ...words, outcome: state }));
  }
  return deliveries;
}
