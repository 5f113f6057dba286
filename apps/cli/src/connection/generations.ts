import type { Result } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import { keyFor, noSuchSession } from "./find-session.ts";

/** A session's transcripts, newest first. A deleted session still has some, under its key. */
export async function findGenerations(client: GatewayClient, name: string): Promise<Result<"sessions.generations">> {
  const result = await client.request("sessions.generations", { key: await keyFor(client, name) });
  if (result.generations.length === 0) throw noSuchSession(name);
  return result;
}
