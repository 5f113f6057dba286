import type { Claim } from "@laneway/transcript-store";
import { invalidRequest } from "../errors.ts";
import type { SessionChange } from "../pipeline/change.ts";
import type { Conversation } from "../pipeline/conversation.ts";
import { noticeEntry, recordEntry } from "../pipeline/entries.ts";
import type { Item } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";

export interface Response {
  text: string;
  failed?: boolean;
  /** Stored in the same commit as the reply. */
  change?: SessionChange;
}

export interface Invocation {
  runtime: Runtime;
  conversation: Conversation;
  item: Item;
  argument: string;
  /** The messages that were accepted before the command. */
  ahead(items: Item[]): Item[];
  respond(plan: (claim: Claim) => Response | Promise<Response>): Promise<void>;
}

export interface Command {
  usage?: string;
  summary: string;
  run?(invocation: Invocation): Promise<void>;
}

export function requireAuthority({ payload }: Item, least: "member" | "owner"): void {
  if (payload.authority === "owner" || payload.authority === least) return;
  const who = least === "owner" ? "an owner (scope operator.admin)" : "an owner, or in one's own conversation";
  throw invalidRequest(`/${payload.command?.name} is allowed only for ${who}`, "NOT_AUTHORIZED");
}

/** A provider's error may name hosts or accounts, so only an owner is told it. */
export function withCause({ payload }: Item, words: string, cause: string): string {
  return payload.authority === "owner" ? `${words}: ${cause}` : `${words}.`;
}

/** Stores the command and its reply outside the context, and ends its message. */
export function responseChange(item: Item, { text, failed, change }: Response, nowMs: number): SessionChange {
  return {
    ...change,
    append: [recordEntry("command", item), noticeEntry(text, nowMs, item.runId)],
    end: [failed ? { item, state: "failed", reason: text } : { item, state: "answered", text }],
  };
}
