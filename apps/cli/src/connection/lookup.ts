import type { Checkpoint, Receipt } from "@laneway/protocol";
import { type GatewayClient, GatewayError } from "@laneway/protocol/client";
import { CliError } from "../errors.ts";

/** The gateway refuses an unknown id as an invalid request, which for a lookup by id can mean nothing else. */
async function found<T>(lookup: Promise<T>, listedBy: string): Promise<T> {
  try {
    return await lookup;
  } catch (error) {
    const missing =
      error instanceof GatewayError && error.code === "INVALID_REQUEST" && /not found/i.test(error.message);
    throw missing ? new CliError("NOT_FOUND", `${error.message}; see \`${listedBy}\``) : error;
  }
}

export function findReceipt(client: GatewayClient, runId: string): Promise<Receipt> {
  return found(client.request("queue.receipt", { runId }), "laneway queue");
}

export async function findCheckpoint(client: GatewayClient, key: string, checkpointId: string): Promise<Checkpoint> {
  const lookup = client.request("sessions.compaction.get", { key, checkpointId });
  return (await found(lookup, "laneway sessions checkpoints")).checkpoint;
}
