import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { complaintOf, follow } from "../../connection/delivery.ts";
import { CliError } from "../../errors.ts";
import { note, printResult } from "../../output/print.ts";
import { findJob, jobArgument, noteIfIdle } from "./job.ts";

async function run(context: Context, name: string, { wait }: { wait: boolean }): Promise<void> {
  let link = await connect(context);
  const { id, runsIn } = await findJob(link.client, name);
  if (link.passing && wait) {
    // A passing gateway is told its session at the start, and it took one to learn which is meant.
    await link.close();
    link = await connect(context, { key: runsIn });
  }
  const result = await link.client.request("cron.run", { id });
  if (!("runId" in result)) throw new CliError("FAILED", `the job did not run: ${result.reason}`);
  if ("reason" in result) note("Its last run has not ended, so no other was begun.");
  if (!wait) {
    printResult(context, result, result.runId);
    if (link.passing) await noteIfIdle(link.client);
    return;
  }
  const ending = await follow(link, result.runId);
  if (context.json || ending.text) printResult(context, ending, ending.text);
  const complaint = complaintOf(ending);
  if (complaint) throw new CliError("FAILED", complaint);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(jobArgument())
    .option("--no-wait", "print the run id once the run is stored")
    .action((name: string, options) => run(context, name, options));
  addExamples(command, { "laneway cron run digest": "Try a job, enabled or not; its schedule stays as it is" });
}
