import type { Result } from "@laneway/protocol";
import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { withStoreProgress } from "../../connection/store-work.ts";
import { CliError } from "../../errors.ts";
import { ago, formatBytes, plural } from "../../output/format.ts";
import { paint, print, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import { oneLine } from "../../output/text.ts";

type Report = Extract<Result<"sessions.cleanup">, { agentId: string }>;

const ACTIONS = {
  "archive-session": "archive",
  "delete-session": "delete",
  "delete-file": "delete",
  "copy-index": "copy",
};
const REASONS = {
  age: "pruneAfter",
  count: "maxEntries",
  rotation: "rotateBytes",
  retention: "resetArchiveRetention",
  disk: "maxDiskBytes",
};

function summaryOf({ beforeCount, afterCount, unreferencedArtifacts, itemCount, applied }: Report): string {
  if (itemCount === 0) return `${plural(beforeCount, "session")}, nothing ${applied ? "removed" : "to remove"}.`;
  const { removedFiles, freedBytes } = unreferencedArtifacts;
  const files = removedFiles > 0 ? ` and ${plural(removedFiles, "old file")} (${formatBytes(freedBytes)})` : "";
  return `${applied ? "removed" : "would remove"} ${beforeCount - afterCount} of ${plural(beforeCount, "session")}${files}.`;
}

function printReport(report: Report): void {
  const { items, itemCount, skipped, warnings } = report;
  if (items.length > 0) {
    printTable(items, [
      {
        title: "ACTION",
        text: ({ action }) => ACTIONS[action],
        style: (text) => (text === "delete" ? "red" : undefined),
      },
      { title: "WHAT", text: ({ key, file }) => key ?? file, whenNarrow: "cut" },
      { title: "LIMIT", text: ({ reason }) => REASONS[reason] },
      { title: "UPDATED", text: ({ updatedAt }) => (updatedAt ? ago(updatedAt) : undefined), whenNarrow: "drop" },
      { title: "SIZE", text: ({ bytes }) => formatBytes(bytes), alignRight: true, whenNarrow: "drop" },
    ]);
  }
  if (itemCount > items.length) print(`and ${itemCount - items.length} more`);
  print(`${paint("bold", oneLine(report.agentId))}: ${summaryOf(report)}`);
  const notes = [
    ...skipped.map(({ key, file, why }) => `Skipped ${key ?? file}: ${why}`),
    ...warnings.map((text) => `Warning: ${text}`),
  ];
  for (const text of notes) print(paint("yellow", oneLine(text)));
}

async function cleanup(
  context: Context,
  { enforce = false, agent }: { enforce?: boolean; agent?: string },
): Promise<void> {
  const { client } = await connect(context);
  const params = { ...(agent === undefined ? { allAgents: true } : { agent }), enforce, dryRun: !enforce };
  const result = await withStoreProgress(client, enforce ? "Cleaning up" : "Planning", () =>
    client.request("sessions.cleanup", params),
  );
  const reports = "stores" in result ? result.stores : [result];
  if (context.json) printJson(result);
  else {
    reports.forEach(printReport);
    if (!enforce && reports.some(({ wouldMutate }) => wouldMutate))
      print("\nNothing was changed. `laneway sessions cleanup --enforce` does this.");
  }
  if (enforce && reports.some(({ warnings, skippedCount }) => warnings.length + skippedCount > 0)) {
    throw new CliError("FAILED", "the cleanup is not complete");
  }
}

export function define(command: Command, context: Context): void {
  command
    .addOption(new Option("--dry-run", "list what would be done (the default)").conflicts("enforce"))
    .option("--enforce", "do it, without asking; exits with 1 if a limit stays unmet")
    .option("--agent <id>", "only this agent's sessions")
    .action((options) => cleanup(context, options));
  addExamples(command, {
    "laneway sessions cleanup --dry-run": "See what the limits in session.maintenance would remove",
    "laneway sessions cleanup --enforce": "Remove it",
  });
}
