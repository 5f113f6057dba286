import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { findCheckpoint } from "../../connection/lookup.ts";
import { sessionArgument } from "../../options.ts";
import { note, printResult } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";

async function fork(context: Context, name: string, options: { entry?: string; checkpoint?: string }): Promise<void> {
  const { client, key } = await openSession(context, name);
  const checkpoint =
    options.checkpoint === undefined ? undefined : await findCheckpoint(client, key, options.checkpoint);
  const result = await withProgress(`Copying ${key}`, () =>
    checkpoint
      ? client.request("sessions.compaction.branch", { key, checkpointId: checkpoint.checkpointId })
      : client.request("sessions.fork", { key, entryId: options.entry }),
  );
  printResult(context, result, result.key);
  if (!context.json) note(`Forked ${key}. Name the copy with \`laneway sessions set KEY --label NAME\`.`);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .option("--entry <id>", "the last message to copy: its __openclaw.id in `show --json`")
    .addOption(new Option("--checkpoint <id>", "copy it as it was just before this compaction").conflicts("entry"))
    .action((name: string, options) => fork(context, name, options));
  addExamples(command, {
    'laneway chat --session "$(laneway sessions fork main)"': "Carry on in a copy; the command prints its key",
  });
}
