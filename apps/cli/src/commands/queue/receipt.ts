import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { findReceipt } from "../../connection/lookup.ts";
import { ago, formatTime } from "../../output/format.ts";
import { printJson } from "../../output/print.ts";
import { printFields } from "../../output/table.ts";

function describeTime(time: number | undefined): string | undefined {
  return time === undefined ? undefined : `${ago(time)} (${formatTime(time)})`;
}

async function showReceipt(context: Context, runId: string): Promise<void> {
  const receipt = await findReceipt((await connect(context)).client, runId);
  if (context.json) return printJson(receipt);
  printFields({
    Run: receipt.runId,
    Session: receipt.sessionKey,
    State: receipt.position ? `${receipt.state}, number ${receipt.position} in line` : receipt.state,
    Reason: receipt.reason,
    "Answered by": receipt.answeredBy,
    Accepted: describeTime(receipt.acceptedAt),
    Ended: describeTime(receipt.endedAt),
    Message: receipt.text,
  });
}

export function define(command: Command, context: Context): void {
  command
    .argument("<run>", "the message's run id, which is its idempotency key")
    .action((runId: string) => showReceipt(context, runId));
  addExamples(command, { "laneway queue receipt report-1": "After `laneway send --no-wait -k report-1 …`" });
}
