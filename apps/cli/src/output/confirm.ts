import { createInterface } from "node:readline";
import { CliError } from "../errors.ts";
import { prose } from "./print.ts";
import { oneLine } from "./text.ts";

/** Returns only if the user agrees, by `--yes` or at a terminal. */
export async function confirm(question: string, { yes }: { yes?: boolean }): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) {
    throw new CliError("USAGE", `${question} There is no terminal to ask on, so add --yes to confirm.`);
  }
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string | undefined>((resolve) => {
    reader.once("close", resolve).question(`${prose(`${oneLine(question)} [y/N]`, process.stderr)} `, resolve);
  });
  reader.close();
  if (answer === undefined) process.stderr.write("\n");
  if (!/^y(es)?$/i.test(answer?.trim() ?? "")) throw new CliError("FAILED", "not confirmed, so nothing was changed");
}
