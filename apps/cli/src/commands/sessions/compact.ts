import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { sessionArgument } from "../../options.ts";
import { formatCount } from "../../output/format.ts";
import { printResult } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";

async function compact(context: Context, name: string, { focus }: { focus?: string }): Promise<void> {
  const { client, key } = await openSession(context, name);
  const outcome = await withProgress(`Compacting ${key}`, () => client.request("sessions.compact", { key, focus }));
  const { result, reason = "there is nothing to summarize" } = outcome;
  const sentence = result
    ? `Compacted ${key} from ${formatCount(result.tokensBefore)} to ${formatCount(result.tokensAfter)} tokens.`
    : `Left ${key} as it is: ${reason}`;
  printResult(context, outcome, sentence);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .option("--focus <text>", "what the summary should attend to")
    .action((name: string, options) => compact(context, name, options));
  addExamples(command, {
    'laneway sessions compact main --focus "open decisions"': "The transcript keeps every message",
  });
}
