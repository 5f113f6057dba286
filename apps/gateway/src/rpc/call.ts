import type { Method, ParsedParams, Result } from "@laneway/protocol";
import type { SessionRow } from "@laneway/transcript-store";
import type { Grant } from "../access/grant.ts";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import type { Subscriptions } from "./subscriptions.ts";

/** One request, from a client that has passed the method's scope check. */
export interface Call {
  runtime: Runtime;
  grant: Grant;
  subscriptions: Subscriptions;
  /** Aborts when the client goes away. */
  signal: AbortSignal;
  /** Sends a first response ahead of the result. */
  respondEarly(payload: object): void;
}

export type Handler<M extends Method> = (params: ParsedParams<M>, call: Call) => Promise<Result<M>>;
export type Handlers = { [M in Method]?: Handler<M> };

/** The canonical form of a key that a client named. Every key passes here, so that none escapes the token's prefix. */
export function keyOf({ runtime, grant }: Pick<Call, "runtime" | "grant">, input: string, agentId?: string): string {
  const { settings } = runtime;
  const id = agentId === undefined ? undefined : settings.knownAgentId(agentId);
  const key = grant.requireKey(settings.key(input, id));
  if (id !== undefined && !key.startsWith(`agent:${id}:`))
    throw invalidRequest(`${key} does not belong to agent "${id}"`);
  return key;
}

export async function requireRow({ store }: Runtime, key: string): Promise<SessionRow> {
  const row = await store.row(key);
  if (!row) throw invalidRequest(`session not found: ${key}`, "NOT_FOUND");
  return row;
}
