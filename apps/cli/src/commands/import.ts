import { resolve } from "node:path";
import type { Result } from "@laneway/protocol";
import type { Command } from "commander";
import { addExamples, type Context } from "../command.ts";
import { connect } from "../connection/connect.ts";
import { withStoreProgress } from "../connection/store-work.ts";
import { plural } from "../output/format.ts";
import { paint, print, printJson } from "../output/print.ts";
import { oneLine } from "../output/text.ts";

const SHOWN_PER_REASON = 5;

function printReport({ dir, imported, alreadyThere, config, leftOut }: Result<"store.import">, all: boolean): void {
  const counts = `${plural(imported.sessions, "session")}, ${plural(imported.archives, "past transcript")} and ${plural(imported.notes, "note file")}`;
  print(`Imported ${counts} from ${oneLine(dir)}.`);
  if (imported.jobs > 0) print(`Added ${plural(imported.jobs, "cron job")}; \`laneway cron\` lists them.`);
  if (alreadyThere > 0) print(`${plural(alreadyThere, "transcript")} had been imported before.`);
  if (config.added.length > 0) print(`Added ${plural(config.added.length, "setting")} to ${oneLine(config.path)}.`);
  if (config.original) print(`The file as it was, with its comments, is ${oneLine(config.original)}.`);
  if (leftOut.length > 0) print(`\n${paint("bold", "Left out")}`);
  for (const { why, count, items } of leftOut) {
    const shown = all ? items : items.slice(0, SHOWN_PER_REASON);
    print(`${paint("yellow", oneLine(why))}:`);
    for (const item of shown) print(`  ${oneLine(item)}`);
    if (count > shown.length)
      print(paint("dim", `  and ${count - shown.length} more${all ? "" : " (--all lists them)"}`));
  }
}

async function importFolder(context: Context, given: string, { all = false }: { all?: boolean }): Promise<void> {
  const { client } = await connect(context);
  const dir = context.url === undefined ? resolve(given) : given;
  const report = await withStoreProgress(client, "Importing", () => client.request("store.import", { dir }));
  if (context.json) printJson(report);
  else printReport(report, all);
}

export function define(command: Command, context: Context): void {
  command
    .argument("<dir>", "OpenClaw's state folder; with --url, its absolute path on that host")
    .option("--all", "list more of what was left out")
    .action((dir: string, options) => importFolder(context, dir, options));
  addExamples(command, {
    "laneway import ~/.openclaw": "The folder is only read, and a second run adds only what is new",
  });
}
