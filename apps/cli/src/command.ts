import { Command } from "commander";
import type { Lifetime } from "./lifetime.ts";

/** The global options, and the process that the command runs in. */
export interface Context {
  json?: boolean;
  url?: string;
  token?: string;
  lifetime: Lifetime;
}

export interface Subcommand {
  name: string;
  summary: string;
  /** The file's `define` adds the command's arguments, options, examples and action. */
  load(): Promise<{ define(command: Command, context: Context): void }>;
  /** Runs when no command is named. */
  isDefault?: boolean;
}

/** Lists `subcommands` under `parent`. Only the one that runs is loaded, which keeps the start short. */
export function addSubcommands(parent: Command, subcommands: Subcommand[], context: () => Context): void {
  parent.helpCommand(false);
  for (const { name, summary, isDefault } of subcommands) {
    const command = parent.command(name, { isDefault }).description(summary);
    if (isDefault) command.allowExcessArguments().hook("preAction", () => refuseUnknownCommand(parent, command.args));
  }
  parent.hook("preSubcommand", async (_, command) => {
    const file = await subcommands.find(({ name }) => name === command.name())?.load();
    file?.define(command, context());
    defaultNegatedOptions(command);
  });
}

/** With only `--no-x` on offer, `x` is true by default. Commander sees to that before the command's file is loaded. */
function defaultNegatedOptions(command: Command): void {
  for (const option of command.options) {
    const name = option.attributeName();
    const isLone = command.options.every((other) => other === option || other.attributeName() !== name);
    if (option.negate && isLone) command.setOptionValueWithSource(name, true, "default");
  }
}

/** A misspelt command lands on the default one. A parser without a default gives commander's "Did you mean". */
function refuseUnknownCommand(parent: Command, [word]: string[]): void {
  if (word === undefined) return;
  const strict = new Command().copyInheritedSettings(parent);
  for (const command of parent.commands) strict.command(command.name());
  strict.parse([word], { from: "user" });
  parent.error(`error: '${word}' must come before the options`);
}

/** Ends the command's help with examples, each a command line and what it does. */
export function addExamples(command: Command, examples: Record<string, string>): void {
  const lines = Object.entries(examples).map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
