import type { Command } from "commander";
import { addExamples, addSubcommands, type Context, type Subcommand } from "../command.ts";

const COMMANDS: Subcommand[] = [
  {
    name: "list",
    summary: "List sessions, latest first (the default)",
    load: () => import("./sessions/list.ts"),
    isDefault: true,
  },
  { name: "show", summary: "Show a session and its last messages", load: () => import("./sessions/show.ts") },
  { name: "tail", summary: "Follow a session's messages as they are stored", load: () => import("./sessions/tail.ts") },
  { name: "search", summary: "Search current and past transcripts", load: () => import("./sessions/search.ts") },
  { name: "export", summary: "Write a conversation as Markdown or JSONL", load: () => import("./sessions/export.ts") },
  {
    name: "generations",
    summary: "List a session's current and archived transcripts",
    load: () => import("./sessions/generations.ts"),
  },
  { name: "set", summary: "Change a session's label, model or settings", load: () => import("./sessions/set.ts") },
  { name: "fork", summary: "Copy a conversation into a new session", load: () => import("./sessions/fork.ts") },
  { name: "compact", summary: "Summarize the older part of the context", load: () => import("./sessions/compact.ts") },
  { name: "checkpoints", summary: "List a session's compactions", load: () => import("./sessions/checkpoints.ts") },
  { name: "restore", summary: "Go back to just before a compaction", load: () => import("./sessions/restore.ts") },
  { name: "reset", summary: "Archive the conversation and start afresh", load: () => import("./sessions/reset.ts") },
  {
    name: "delete",
    summary: "Remove a session and archive its transcript",
    load: () => import("./sessions/delete.ts"),
  },
  {
    name: "cleanup",
    summary: "Plan or apply the age, count and disk limits",
    load: () => import("./sessions/cleanup.ts"),
  },
];

export function define(command: Command, context: Context): void {
  addSubcommands(command, COMMANDS, () => context);
  addExamples(command, {
    "laneway sessions --active 2h --limit 10": "The ten latest of the last two hours",
    "laneway sessions show main": "A session is named by its key, label or id",
    "laneway sessions list --help": "Each command has its own help",
  });
}
