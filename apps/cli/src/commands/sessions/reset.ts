import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { sessionArgument, yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { printResult } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";

async function reset(context: Context, name: string, options: { yes?: boolean }): Promise<void> {
  const { client, key, session } = await openSession(context, name);
  await confirm(`Reset ${key}? Its work is cancelled and its conversation archived.`, options);
  const result = await withProgress(`Resetting ${key}`, () => client.request("sessions.reset", { key }));
  printResult(context, result, `Reset ${key}. The archived generation is ${session.sessionId}.`);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .addOption(yesOption())
    .action((name: string, options) => reset(context, name, options));
  addExamples(command, { "laneway sessions reset main --yes": "Start afresh; the label and settings stay" });
}
