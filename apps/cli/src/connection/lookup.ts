import type { Checkpoint, Receipt } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import { CliError, codeOf, messageOf } from "../errors.ts";

/** Adds to the refusal of an unknown id where the ids are listed. */
async function found<T>(lookup: Promise<T>, listedBy: string): Promise<T> {
  try {
    return await lookup;
  } catch (error) {
    if (codeOf(error) !== "NOT_FOUND") throw error;
    throw new CliError("NOT_FOUND", `${messageOf(error)}; see \`${listedBy}\``);
  }
}

export function findReceipt(client: GatewayClient, runId: string): Promise<Receipt> {
  return found(client.request("queue.receipt", { runId }), "laneway queue");
}

export async function findCheckpoint(client: GatewayClient, key: string, checkpointId: string): Promise<Checkpoint> {
  const lookup = client.request("sessions.compaction.get", { key, checkpointId });
  return (await found(lookup, "laneway sessions checkpoints")).checkpoint;
}
