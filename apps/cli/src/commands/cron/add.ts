import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { CliError } from "../../errors.ts";
import { printChanged } from "./job.ts";
import { addJobOptions, type JobOptions, scheduleOf, sharedFields, turnOf } from "./options.ts";

type AddOptions = JobOptions & { disabled?: boolean };

async function add(context: Context, name: string, message: string, options: AddOptions): Promise<void> {
  const schedule = scheduleOf(options);
  if (!schedule) throw new CliError("USAGE", "say when it runs, with --at, --every or --cron");
  const { client } = await connect(context);
  const job = await client.request("cron.add", {
    name,
    enabled: !options.disabled,
    schedule,
    payload: { kind: "agentTurn", message, ...turnOf(options) },
    ...(await sharedFields(client, options)),
  });
  await printChanged(context, client, "Added", job);
}

export function define(command: Command, context: Context): void {
  addJobOptions(command)
    .argument("<name>", "a name for the job")
    .argument("<message...>", "what the agent is told")
    .option("--disabled", "add it without scheduling it")
    .action((name: string, words: string[], options) => add(context, name, words.join(" "), options));
  addExamples(command, {
    'laneway cron add digest --cron "0 8 * * 1-5" --tz Europe/Berlin "Write the daily digest."':
      "Every weekday, each time in a fresh session",
    'laneway cron add tea --at 20m --session main "Remind me of the tea."': "Once, in the main session",
    'laneway cron add watch --every 2h --channel telegram --to 12345 "Any news? If not, say NO_REPLY."':
      "Send the reply to a chat",
  });
}
