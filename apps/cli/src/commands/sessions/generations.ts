import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { findGenerations } from "../../connection/generations.ts";
import { sessionArgument } from "../../options.ts";
import { ago, formatBytes } from "../../output/format.ts";
import { printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";

async function listGenerations(context: Context, name: string): Promise<void> {
  const result = await findGenerations((await connect(context)).client, name);
  if (context.json) return printJson(result);
  printTable(result.generations, [
    { title: "ID", text: ({ sessionId }) => sessionId, style: () => "cyan" },
    { title: "STATE", text: ({ state }) => state },
    { title: "ARCHIVED", text: ({ archivedAt }) => (archivedAt ? ago(archivedAt) : undefined), whenNarrow: "drop" },
    { title: "SIZE", text: ({ bytes }) => formatBytes(bytes), alignRight: true, whenNarrow: "drop" },
  ]);
}

export function define(command: Command, context: Context): void {
  command.addArgument(sessionArgument()).action((name: string) => listGenerations(context, name));
  addExamples(command, {
    "laneway sessions generations main": "What resets have archived",
    "laneway sessions export main --generation ID": "Read one of them",
  });
}
