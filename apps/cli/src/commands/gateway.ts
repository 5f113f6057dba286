import type { Command } from "commander";
import { addExamples, type Context } from "../command.ts";
import { addListenOptions, forever, type ListenOptions, runDaemon } from "../daemon/run.ts";
import { note } from "../output/print.ts";

export function define(command: Command, context: Context): void {
  addListenOptions(command).action(async (options: ListenOptions) => {
    await runDaemon(context, options, note);
    await forever();
  });
  addExamples(command, {
    "laneway gateway": "Run until Ctrl-C or SIGTERM; the log goes to stderr",
    "laneway gateway --bind 0.0.0.0 --port 19000": "Accept other machines",
    'kill -USR1 "$(laneway status --json | jq .pid)"': "Read the config again, keeping the queue",
  });
}
