import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { recentMessages } from "../../connection/history.ts";
import { sessionArgument, wholeNumber } from "../../options.ts";
import { renderMessage } from "../../output/messages.ts";
import { note, print, printJson } from "../../output/print.ts";
import { printSessionFields } from "../../output/rows.ts";

async function show(context: Context, name: string, { limit }: { limit: number }): Promise<void> {
  const { client, key, session } = await openSession(context, name);
  const { messages, hasMore } = await recentMessages(client, { key }, limit);
  if (context.json) return printJson({ session, messages, hasMore });
  printSessionFields(session);
  print();
  for (const message of messages) print(renderMessage(message));
  if (hasMore) note("There are earlier messages: raise --limit, or use `laneway sessions export`.");
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .option("-n, --limit <count>", "how many messages to show", wholeNumber(1), 20)
    .action((name: string, options) => show(context, name, options));
  addExamples(command, { "laneway sessions show main -n 50": "The main session's last 50 messages" });
}
