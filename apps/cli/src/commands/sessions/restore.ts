import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { findCheckpoint } from "../../connection/lookup.ts";
import { sessionArgument, yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { formatTime } from "../../output/format.ts";
import { printResult } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";

async function restore(
  context: Context,
  name: string,
  checkpointId: string,
  options: { yes?: boolean },
): Promise<void> {
  const { client, key, session } = await openSession(context, name);
  const when = formatTime((await findCheckpoint(client, key, checkpointId)).createdAt);
  await confirm(`Take ${key} back to ${when}, and archive what came later?`, options);
  const result = await withProgress(`Restoring ${key}`, () =>
    client.request("sessions.compaction.restore", { key, checkpointId }),
  );
  printResult(context, result, `Restored ${key} to ${when}. The archived generation is ${session.sessionId}.`);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .argument("<checkpoint>", "an id from `laneway sessions checkpoints`")
    .addOption(yesOption())
    .action((name: string, checkpointId: string, options) => restore(context, name, checkpointId, options));
  addExamples(command, { "laneway sessions restore main 3f9a1c2e": "Undo that compaction and all that followed it" });
}
