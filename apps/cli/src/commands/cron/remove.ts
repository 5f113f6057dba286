import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { printResult } from "../../output/print.ts";
import { oneLine } from "../../output/text.ts";
import { findJob, jobArgument } from "./job.ts";

async function remove(context: Context, name: string, options: { yes?: boolean }): Promise<void> {
  const { client } = await connect(context);
  const job = await findJob(client, name);
  const title = `${oneLine(job.name)} (${job.id})`;
  await confirm(`Remove ${title} and its run log?`, options);
  printResult(context, await client.request("cron.remove", { id: job.id }), `Removed ${title}.`);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(jobArgument())
    .addOption(yesOption())
    .action((name: string, options) => remove(context, name, options));
  addExamples(command, { "laneway cron remove digest --yes": "Its session and transcripts stay" });
}
