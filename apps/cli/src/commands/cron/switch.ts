import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { findJob, jobArgument, printChanged } from "./job.ts";

async function setEnabled(context: Context, name: string, enabled: boolean): Promise<void> {
  const { client } = await connect(context);
  const { id } = await findJob(client, name);
  await printChanged(context, client, "Changed", await client.request("cron.update", { id, patch: { enabled } }));
}

/** Defines both `enable` and `disable`. */
export function define(command: Command, context: Context): void {
  command.addArgument(jobArgument()).action((name: string) => setEnabled(context, name, command.name() === "enable"));
  addExamples(command, {
    [`laneway cron ${command.name()} digest`]: "Times that pass while it is disabled get no run",
  });
}
