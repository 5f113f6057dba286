import type { Command } from "commander";
import { addExamples, addSubcommands, type Context, type Subcommand } from "../command.ts";

const COMMANDS: Subcommand[] = [
  {
    name: "list",
    summary: "List waiting and failed deliveries (the default)",
    load: () => import("./outbox/list.ts"),
    isDefault: true,
  },
  { name: "retry", summary: "Try deliveries again now", load: () => import("./outbox/retry.ts") },
];

export function define(command: Command, context: Context): void {
  addSubcommands(command, COMMANDS, () => context);
  addExamples(command, {
    "laneway outbox": "Replies that have not reached their chat, and why",
    "laneway outbox retry --failed": "Send the failed ones again",
  });
}
