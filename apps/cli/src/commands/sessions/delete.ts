import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { sessionArgument, yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { printResult } from "../../output/print.ts";

async function deleteSession(context: Context, name: string, options: { yes?: boolean }): Promise<void> {
  const { client, key } = await openSession(context, name);
  await confirm(`Delete ${key}? Its work is cancelled and its transcript archived.`, options);
  const result = await client.request("sessions.delete", { key });
  printResult(context, result, [`Deleted ${key}.`, ...result.archived.map((path) => `Archived as ${path}`)].join("\n"));
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .addOption(yesOption())
    .action((name: string, options) => deleteSession(context, name, options));
  addExamples(command, { "laneway sessions delete trip --yes": "`export` can still read it, by its key" });
}
