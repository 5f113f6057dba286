import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { openSession } from "../../connection/find-session.ts";
import { findReceipt } from "../../connection/lookup.ts";
import { CliError } from "../../errors.ts";
import { sessionOption, yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { plural } from "../../output/format.ts";
import { printResult } from "../../output/print.ts";

async function cancelOne(context: Context, runId: string): Promise<void> {
  const { client } = await connect(context);
  const { sessionKey } = await findReceipt(client, runId);
  const result = await client.request("chat.abort", { sessionKey, runId });
  if (result.aborted) return printResult(context, result, `Cancelled ${runId} in ${sessionKey}.`);
  const { state } = await findReceipt(client, runId);
  throw new CliError("FAILED", `${runId} cannot be cancelled: its state is already "${state}"`);
}

async function cancelAll(context: Context, name: string, options: { yes?: boolean }): Promise<void> {
  const { client, key } = await openSession(context, name);
  await confirm(`Cancel every running and waiting message of ${key}?`, options);
  const result = await client.request("chat.abort", { sessionKey: key });
  printResult(context, result, `Cancelled ${plural(result.runIds.length, "message")} in ${key}.`);
}

export function define(command: Command, context: Context): void {
  command
    .argument("[run]", "the message's run id")
    .addOption(sessionOption("cancel all of this session's"))
    .addOption(yesOption())
    .action((runId: string | undefined, options: { session?: string; yes?: boolean }) => {
      if (runId !== undefined && options.session === undefined) return cancelOne(context, runId);
      if (runId === undefined && options.session !== undefined) return cancelAll(context, options.session, options);
      throw new CliError("USAGE", "give either a run id or --session; `laneway queue` lists both");
    });
  addExamples(command, {
    "laneway queue cancel report-1": "Cancel one message, running or waiting",
    "laneway queue cancel --session main --yes": "Stop a session's turn and empty its queue",
  });
}
