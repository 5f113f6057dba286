import type { Params, Row } from "@laneway/protocol";
import { type GatewayClient, GatewayError } from "@laneway/protocol/client";
import type { Context } from "../command.ts";
import { CliError, codeOf } from "../errors.ts";
import { connect } from "./connect.ts";
import type { Link } from "./link.ts";

interface Match {
  key: string;
  by: keyof Params<"sessions.resolve">;
}

/** Tries `name` as a key, then as a label, then as a session id. */
async function match(client: GatewayClient, name: string): Promise<Match | undefined> {
  let objection: unknown;
  for (const by of ["key", "label", "sessionId"] as const) {
    try {
      const { key } = await client.request("sessions.resolve", { [by]: name });
      return { key, by };
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error;
      // A label need not be a valid key, so an objection counts only if nothing matches.
      if (codeOf(error) !== "NOT_FOUND") objection ??= error;
    }
  }
  if (objection) throw objection;
  return undefined;
}

export function noSuchSession(name: string): CliError {
  return new CliError("NOT_FOUND", `no session has the key, label or id "${name}"; \`laneway sessions\` lists them`);
}

/** The key that `name` stands for. A name that matches nothing is itself a key: a new session's, or a deleted one's. */
export async function keyFor(client: GatewayClient, name: string): Promise<string> {
  return (await match(client, name))?.key ?? name;
}

/** Connects, and finds a session that must exist. */
export async function openSession(
  context: Context,
  name: string,
): Promise<{ client: GatewayClient; key: string; session: Row }> {
  const { client } = await connect(context);
  const { session } = await client.request("sessions.describe", { key: await keyFor(client, name) });
  if (!session) throw noSuchSession(name);
  return { client, key: session.key, session };
}

/** A key as events spell it. No other call tells that for a session that does not exist yet and changes nothing. */
export async function fullKey(client: GatewayClient, key: string): Promise<string> {
  return (await client.request("sessions.messages.unsubscribe", { key })).key;
}

/** Connects to a gateway that runs turns for the session, which need not exist yet, and gives its full key. */
export async function openConversation(context: Context, name: string): Promise<{ link: Link; key: string }> {
  const link = await connect(context, { key: name });
  const { key, by } = (await match(link.client, name)) ?? { key: await fullKey(link.client, name), by: "key" };
  if (by === "key" || !link.passing) return { link, key };
  // A passing gateway is told its session at the start, and it took one to learn which is meant.
  await link.close();
  return { link: await connect(context, { key }), key };
}
