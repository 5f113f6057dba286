import { CommanderError } from "commander";
import { EXIT, exitCodeFor, messageOf } from "./errors.ts";
import { Lifetime } from "./lifetime.ts";
import { printError } from "./output/print.ts";
import { createProgram } from "./program.ts";

/** Runs one command, then ends the process. */
export async function main(args: string[]): Promise<void> {
  const lifetime = new Lifetime();
  // Commander's own `help` would describe a command before its file is loaded.
  const words = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  try {
    await createProgram(lifetime).parseAsync(words, { from: "user" });
    await lifetime.end(EXIT.ok);
  } catch (error) {
    if (error instanceof CommanderError) return lifetime.end(error.exitCode === 0 ? EXIT.ok : EXIT.usage);
    if (!lifetime.ending) printError(messageOf(error));
    await lifetime.end(exitCodeFor(error));
  }
}
