import type { Command } from "commander";
import { addExamples, addSubcommands, type Context, type Subcommand } from "../command.ts";

const COMMANDS: Subcommand[] = [
  {
    name: "migrate",
    summary: "Copy the whole store from files to PostgreSQL, or back, and verify the copy",
    load: () => import("./store/migrate.ts"),
  },
];

export function define(command: Command, context: Context): void {
  addSubcommands(command, COMMANDS, () => context);
  addExamples(command, { "laneway store migrate --help": "Learn how to move a store" });
}
