import type { CronJob } from "@laneway/protocol";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { ago, formatSpan } from "../../output/format.ts";
import { note, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import { noteIfIdle, scheduleText, statusStyle } from "./job.ts";

function nextText({ state: { runningRunId, nextRunAtMs } }: CronJob): string {
  if (runningRunId) return "running";
  if (nextRunAtMs === undefined) return "disabled";
  return nextRunAtMs <= Date.now() ? "due" : `in ${formatSpan(nextRunAtMs - Date.now())}`;
}

async function list(context: Context): Promise<void> {
  const { client } = await connect(context);
  const result = await client.request("cron.list", { includeDisabled: true });
  if (context.json) return printJson(result);
  if (result.jobs.length === 0) return note("There are no jobs; `laneway cron add --help` shows how to add one.");
  printTable(result.jobs, [
    { title: "ID", text: ({ id }) => id.slice(0, 8), style: () => "cyan" },
    { title: "NAME", text: ({ name }) => name, whenNarrow: "cut" },
    { title: "SCHEDULE", text: ({ schedule }) => scheduleText(schedule), whenNarrow: "cut" },
    { title: "NEXT", text: nextText },
    { title: "STATUS", text: ({ state }) => state.lastRunStatus, style: statusStyle },
    {
      title: "LAST",
      text: ({ state }) => (state.lastRunAtMs ? ago(state.lastRunAtMs) : undefined),
      whenNarrow: "drop",
    },
    {
      title: "SESSION",
      text: (job) => (job.sessionTarget === "isolated" ? "isolated" : job.runsIn),
      whenNarrow: "drop",
    },
    {
      title: "ANNOUNCE",
      text: ({ delivery }) => (delivery?.mode === "announce" ? `${delivery.channel} ${delivery.to}` : undefined),
      whenNarrow: "drop",
    },
  ]);
  await noteIfIdle(client);
}

export function define(command: Command, context: Context): void {
  command.action(() => list(context));
  addExamples(command, { "laneway cron list --json": "Every job, with its message and state" });
}
