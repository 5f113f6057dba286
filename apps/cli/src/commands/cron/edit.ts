import type { CronJob, CronPatch } from "@laneway/protocol";
import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { CliError } from "../../errors.ts";
import { findJob, jobArgument, printChanged } from "./job.ts";
import { addJobOptions, hasValue, type JobOptions, scheduleOf, sharedFields, turnOf } from "./options.ts";

interface EditOptions extends JobOptions {
  name?: string;
  message?: string;
  isolated?: boolean;
  /** From `--no-announce`. */
  announce: boolean;
  enable?: boolean;
}

function payloadOf({ payload }: CronJob, options: EditOptions): CronPatch["payload"] {
  const turn = { message: options.message, ...turnOf(options) };
  if (!hasValue(turn)) return undefined;
  return { kind: "agentTurn", ...turn, message: turn.message ?? ("text" in payload ? payload.text : undefined) };
}

async function edit(context: Context, name: string, options: EditOptions): Promise<void> {
  const { client } = await connect(context);
  const job = await findJob(client, name);
  const patch: CronPatch = {
    name: options.name,
    enabled: options.enable,
    schedule: scheduleOf(options, job.schedule),
    payload: payloadOf(job, options),
    ...(await sharedFields(client, options)),
    ...(options.isolated && { sessionTarget: "isolated", sessionKey: null }),
    ...(!options.announce && { delivery: { mode: "none" } }),
  };
  if (!hasValue(patch)) throw new CliError("USAGE", "give something to change; --help lists the options");
  await printChanged(context, client, "Changed", await client.request("cron.update", { id: job.id, patch }));
}

export function define(command: Command, context: Context): void {
  addJobOptions(command)
    .addArgument(jobArgument())
    .option("--no-delete-after-run", "keep it after its run")
    .option("--name <name>", "a new name")
    .option("--message <text>", "what the agent is told")
    .option("--enable", "also enable it")
    .addOption(new Option("--isolated", "run in a fresh session each time").conflicts("session"))
    .addOption(
      new Option("--no-announce", "stop announcing the reply").conflicts([
        "channel",
        "to",
        "thread",
        "account",
        "chatType",
      ]),
    )
    .action((name: string, options) => edit(context, name, options));
  addExamples(command, {
    'laneway cron edit digest --cron "30 7 * * *"': "Another time, in the same zone",
    "laneway cron edit tea --at 1h --enable": "Use a job again that has had its one run",
  });
}
