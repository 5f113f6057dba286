import type { Command } from "commander";
import { addExamples, addSubcommands, type Context, type Subcommand } from "../command.ts";

const COMMANDS: Subcommand[] = [
  { name: "list", summary: "List the jobs (the default)", load: () => import("./cron/list.ts"), isDefault: true },
  { name: "add", summary: "Schedule a message", load: () => import("./cron/add.ts") },
  { name: "edit", summary: "Change a job", load: () => import("./cron/edit.ts") },
  { name: "enable", summary: "Put a job back on its schedule", load: () => import("./cron/switch.ts") },
  { name: "disable", summary: "Keep a job, but stop running it", load: () => import("./cron/switch.ts") },
  { name: "run", summary: "Run a job now and print the reply", load: () => import("./cron/run.ts") },
  { name: "runs", summary: "List past runs", load: () => import("./cron/runs.ts") },
  { name: "remove", summary: "Remove a job and its run log", load: () => import("./cron/remove.ts") },
];

export function define(command: Command, context: Context): void {
  addSubcommands(command, COMMANDS, () => context);
  addExamples(command, {
    'laneway cron add digest --cron "0 8 * * 1-5" "Write the daily digest."': "Every weekday at 8",
    "laneway cron runs digest": "What came of it",
  });
}
