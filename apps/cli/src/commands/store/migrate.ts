import type { MigrationProgress, MigrationReport } from "@laneway/gateway";
import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { stateDir } from "../../connection/dial.ts";
import { CliError } from "../../errors.ts";
import { plural } from "../../output/format.ts";
import { isCapableTerminal, note, print, printJson } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";
import { oneLine } from "../../output/text.ts";

type Backend = "postgres" | "files";

const LOG_EVERY_MS = 5000;

const NEXT_STEP: Record<Backend, string> = {
  postgres: "Start the gateway with LANEWAY_DATABASE_URL set.",
  files: "Start the gateway without LANEWAY_DATABASE_URL.",
};

function describe({ phase, kind, doneBytes, totalBytes }: MigrationProgress): string {
  if (phase === "finishing") return "Building the indexes";
  const work = `${phase === "copying" ? "Copying" : "Verifying"} ${kind}`;
  return kind === "transcripts" && totalBytes > 0 ? `${work}: ${Math.floor((100 * doneBytes) / totalBytes)}%` : work;
}

function printReport({ from, to, outcome, verified, leftOut }: MigrationReport, backend: Backend): void {
  const lead = {
    copied: `Copied ${from} to ${to}.`,
    resumed: `Finished copying ${from} to ${to}.`,
    unchanged: `${to} is a copy of ${from} already.`,
  }[outcome];
  const counts = [
    plural(verified.sessions, "session"),
    plural(verified.transcripts, "transcript"),
    plural(verified.messages, "waiting message"),
    plural(verified.receipts, "receipt"),
    plural(verified.deliveries, "outbox item"),
    plural(verified.jobs, "cron job"),
    plural(verified.notes, "note file"),
  ];
  print(oneLine(lead));
  print(`Both hold the same ${counts.join(", ")}.`);
  for (const item of leftOut) print(`Not copied: ${oneLine(item)}`);
  print(`${NEXT_STEP[backend]} One on the old store would answer its waiting messages and run its jobs as well.`);
}

async function migrate(context: Context, { to }: { to: Backend }): Promise<void> {
  if (context.url !== undefined || context.token !== undefined)
    throw new CliError("USAGE", "--url and --token reach a running gateway, and a migration needs every one stopped");
  const url = process.env.LANEWAY_DATABASE_URL;
  if (!url)
    throw new CliError("USAGE", "set LANEWAY_DATABASE_URL to the database, as postgres://user:password@host/name");
  const { migrateStore } = await import("@laneway/gateway");
  let loggedAt = performance.now();
  const report = await withProgress("Checking both stores", (spinner) =>
    migrateStore({
      to,
      url,
      stateDir: stateDir(),
      env: process.env,
      onProgress(progress) {
        spinner.label = describe(progress);
        if (isCapableTerminal(process.stderr) || performance.now() - loggedAt < LOG_EVERY_MS) return;
        loggedAt = performance.now();
        note(spinner.label);
      },
    }),
  );
  if (context.json) printJson(report);
  else printReport(report, to);
}

export function define(command: Command, context: Context): void {
  const help = "where the copy goes: into LANEWAY_DATABASE_URL, or into the state folder";
  command
    .addOption(new Option("--to <backend>", help).choices(["postgres", "files"]).makeOptionMandatory())
    .action((options) => migrate(context, options));
  addExamples(command, {
    "LANEWAY_DATABASE_URL=postgres://laneway@localhost/laneway laneway store migrate --to postgres":
      "Stop the gateway first. The state folder is only read",
    "LANEWAY_STATE_DIR=~/laneway-files laneway store migrate --to files":
      "Back into a new folder. After an interruption, the same command goes on",
  });
}
