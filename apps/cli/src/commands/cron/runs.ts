import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { wholeNumber } from "../../options.ts";
import { formatSpan, formatTime } from "../../output/format.ts";
import { note, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import { findJob, jobArgument, statusStyle } from "./job.ts";

async function listRuns(context: Context, name: string | undefined, { limit }: { limit: number }): Promise<void> {
  const { client } = await connect(context);
  const id = name === undefined ? undefined : (await findJob(client, name)).id;
  const result = await client.request("cron.runs", { id, limit });
  const { entries, total } = result;
  if (context.json) return printJson(result);
  if (entries.length === 0) return note("No run has ended yet.");
  printTable(entries, [
    { title: "BEGAN", text: (run) => formatTime(run.runAtMs) },
    { title: "JOB", text: (run) => (id ? undefined : run.jobName), whenNarrow: "cut" },
    { title: "STATUS", text: (run) => run.status, style: statusStyle },
    { title: "TOOK", text: (run) => formatSpan(run.durationMs), alignRight: true, whenNarrow: "drop" },
    { title: "RESULT", text: (run) => run.error ?? run.summary, whenNarrow: "cut" },
  ]);
  if (total > entries.length) note(`Showing ${entries.length} of ${total}; --limit shows more.`);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(jobArgument(false))
    .option("-n, --limit <count>", "how many to list", wholeNumber(1, 1000), 20)
    .action((name: string | undefined, options) => listRuns(context, name, options));
  addExamples(command, { "laneway cron runs": "The last runs of all jobs", "laneway cron runs digest -n 5": "Of one" });
}
