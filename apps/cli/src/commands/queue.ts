import type { Command } from "commander";
import { addExamples, addSubcommands, type Context, type Subcommand } from "../command.ts";

const COMMANDS: Subcommand[] = [
  {
    name: "list",
    summary: "List running and waiting messages (the default)",
    load: () => import("./queue/list.ts"),
    isDefault: true,
  },
  { name: "receipt", summary: "Show what became of a message", load: () => import("./queue/receipt.ts") },
  { name: "cancel", summary: "Cancel one message, or all of a session's", load: () => import("./queue/cancel.ts") },
];

export function define(command: Command, context: Context): void {
  addSubcommands(command, COMMANDS, () => context);
  addExamples(command, {
    "laneway queue --session main": "What one session is working on",
    'laneway queue receipt "$(laneway send --no-wait hello)"': "Follow up a message by its run id",
  });
}
