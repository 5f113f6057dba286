import { relative } from "node:path";
import type { Result } from "@laneway/protocol";
import type { Command } from "commander";
import { addExamples, type Context } from "../command.ts";
import { connect } from "../connection/connect.ts";
import { withStoreProgress } from "../connection/store-work.ts";
import { CliError } from "../errors.ts";
import { plural } from "../output/format.ts";
import { paint, print, printJson } from "../output/print.ts";
import { oneLine } from "../output/text.ts";

function printReport({ stateDir, checked, found, fixed, findings }: Result<"store.doctor">): void {
  for (const finding of findings) {
    const { kind, path, key, detail } = finding;
    print(`${paint(finding.fixed ? "green" : "yellow", kind)} ${oneLine(relative(stateDir, path) || path)}`);
    print(`  ${oneLine(key ? `${key}: ${detail}` : detail)}`);
    if (finding.fixed) print(`  Fixed: ${oneLine(finding.fixed)}`);
    if (finding.notFixed) print(`  Not fixed: ${oneLine(finding.notFixed)}`);
  }
  if (found > findings.length) print(`and ${found - findings.length} more`);
  if (found > 0) print();
  const outcome = found === 0 ? "no problems" : `${plural(found, "problem")}${fixed > 0 ? `, ${fixed} fixed` : ""}`;
  print(`Checked ${plural(checked.sessions, "session")} in ${oneLine(stateDir)}: ${outcome}.`);
}

async function doctor(context: Context, { fix }: { fix?: boolean }): Promise<void> {
  const { client } = await connect(context);
  const report = await withStoreProgress(client, "Checking", () => client.request("store.doctor", { fix }));
  if (context.json) printJson(report);
  else printReport(report);
  const left = report.found - report.fixed;
  if (left === 0) return;
  const advice = fix ? "could not be fixed" : "found; `laneway doctor --fix` mends what it can and keeps the originals";
  throw new CliError("FAILED", `${plural(left, "problem")} ${advice}`);
}

export function define(command: Command, context: Context): void {
  command
    .option("--fix", "mend what can be mended, keeping the originals")
    .action((options) => doctor(context, options));
  addExamples(command, {
    "laneway doctor": "Look for damage; exits with 1 if there is any",
    "laneway doctor --fix": "Mend it, with the gateway running or not",
  });
}
