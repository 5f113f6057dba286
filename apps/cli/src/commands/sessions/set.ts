import type { Params } from "@laneway/protocol";
import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { keyFor, openSession } from "../../connection/find-session.ts";
import { CliError } from "../../errors.ts";
import { duration, QUEUE_MODES, sessionArgument, wholeNumber } from "../../options.ts";
import { printResult } from "../../output/print.ts";

type Patch = Omit<Params<"sessions.patch">, "key">;

interface SetOptions extends Record<string, unknown> {
  unset?: string[];
  create?: boolean;
}

function settingOptions(): Record<keyof Patch, Option> {
  const thinking = ["off", "minimal", "low", "medium", "high", "xhigh"];
  return {
    label: new Option("--label <text>", "a name for the session"),
    model: new Option("--model <model>", "provider/model"),
    authProfile: new Option("--auth-profile <name>", "one of the provider's named keys"),
    thinkingLevel: new Option("--thinking <level>", "how much the model thinks").choices(thinking),
    reasoningLevel: new Option("--reasoning <level>", "whether reasoning is shown").choices(["off", "on", "stream"]),
    verboseLevel: new Option("--verbose <level>", "how much is announced").choices(["off", "on", "full"]),
    elevatedLevel: new Option("--elevated <level>", "whether elevated tools are offered").choices(["off", "on"]),
    sendPolicy: new Option("--send-policy <policy>", "whether replies are delivered").choices(["allow", "deny"]),
    queueMode: new Option("--mode <mode>", "what a message does if a turn is running").choices(QUEUE_MODES),
    queueDebounceMs: new Option("--debounce <time>", "the quiet time, such as 500ms or 2s").argParser(duration("ms")),
    queueCap: new Option("--cap <count>", "how many messages may wait").argParser(wholeNumber(1)),
    queueDrop: new Option("--drop <policy>", "what happens past the cap").choices(["summarize", "old", "new"]),
  };
}

async function set(context: Context, name: string, settings: [string, Option][], options: SetOptions): Promise<void> {
  const changes = settings.flatMap(([field, option]) => {
    const value = options[option.attributeName()];
    const unset = options.unset?.includes(option.name());
    if (unset && value !== undefined) throw new CliError("USAGE", `${option.name()} cannot be both set and unset`);
    return unset || value !== undefined ? [{ field, name: option.name(), value: value ?? null }] : [];
  });
  if (changes.length === 0) throw new CliError("USAGE", "name a setting to change, such as --label; --help lists them");
  const { client } = options.create ? await connect(context) : await openSession(context, name);
  const patch: Patch = Object.fromEntries(changes.map(({ field, value }) => [field, value]));
  const result = await client.request("sessions.patch", { key: await keyFor(client, name), ...patch });
  const summary = changes.map((change) => `${change.name} is ${change.value ?? "unset"}`).join(", ");
  printResult(context, result, `Changed ${result.key}: ${summary}.`);
}

export function define(command: Command, context: Context): void {
  const settings = Object.entries(settingOptions());
  const names = settings.map(([, option]) => option.name());
  for (const [, option] of settings) command.addOption(option);
  command
    .addArgument(sessionArgument())
    .addOption(new Option("--unset <setting...>", "go back to the default").choices(names))
    .option("--create", "create the session if there is none")
    .action((name: string, options: SetOptions) => set(context, name, settings, options));
  addExamples(command, {
    'laneway sessions set main --label "Daily notes" --mode steer': "Change two settings",
    "laneway sessions set main --unset mode model": "Go back to the configured ones",
  });
}
