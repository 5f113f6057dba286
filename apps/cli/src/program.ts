import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addExamples, addSubcommands, type Subcommand } from "./command.ts";
import type { Lifetime } from "./lifetime.ts";
import { prose } from "./output/print.ts";

const COMMANDS: Subcommand[] = [
  {
    name: "start",
    summary: "Run the gateway, with a chat when on a terminal (the default)",
    load: () => import("./commands/start.ts"),
    isDefault: true,
  },
  { name: "gateway", summary: "Run the gateway in the foreground", load: () => import("./commands/gateway.ts") },
  { name: "chat", summary: "Talk in a session", load: () => import("./commands/chat.ts") },
  { name: "send", summary: "Send one message and print the reply", load: () => import("./commands/send.ts") },
  { name: "status", summary: "Show the gateway, model, store and queue", load: () => import("./commands/status.ts") },
  { name: "sessions", summary: "List, read, search and change sessions", load: () => import("./commands/sessions.ts") },
  { name: "queue", summary: "See and cancel running and waiting messages", load: () => import("./commands/queue.ts") },
  { name: "outbox", summary: "See and retry undelivered replies", load: () => import("./commands/outbox.ts") },
  {
    name: "import",
    summary: "Copy an OpenClaw state folder into this one",
    load: () => import("./commands/import.ts"),
  },
  { name: "cron", summary: "Schedule messages, and see their runs", load: () => import("./commands/cron.ts") },
  { name: "doctor", summary: "Check the store, and mend what is damaged", load: () => import("./commands/doctor.ts") },
  { name: "store", summary: "Move the store between files and PostgreSQL", load: () => import("./commands/store.ts") },
  { name: "call", summary: "Call any gateway method", load: () => import("./commands/call.ts") },
];

const REFERENCE = `
Environment:
  LANEWAY_STATE_DIR      default: ~/.laneway
  LANEWAY_GATEWAY_TOKEN  default for --token

Exit codes:
  0 done         1 refused or failed
  2 wrong usage  3 no gateway
  4 not found    130 interrupted`;

export function createProgram(lifetime: Lifetime): Command {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("laneway")
    .description("A session gateway for LLM agents. Commands work with or without one running.")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .option("--json", "print JSON, and nothing else, on stdout")
    .option("--url <url>", "reach a remote gateway, such as wss://host")
    .option("--token <token>", "the remote gateway's token")
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 8, subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (text, write) => write(prose(text, process.stderr)),
    })
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride();
  addSubcommands(program, COMMANDS, () => ({ ...program.opts(), lifetime }));
  addExamples(program, {
    laneway: "Start the gateway and chat",
    'laneway send "What changed today?"': "Ask one question",
    "laneway sessions --help": "Learn about one command",
  });
  return program.addHelpText("after", REFERENCE);
}
