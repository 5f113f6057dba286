import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { openSession } from "../../connection/find-session.ts";
import { sessionOption, wholeNumber } from "../../options.ts";
import { ago, stateStyle } from "../../output/format.ts";
import { note, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";

async function list(context: Context, { session, limit }: { session?: string; limit: number }): Promise<void> {
  const { client, key } =
    session === undefined ? { client: (await connect(context)).client } : await openSession(context, session);
  const result = await client.request("queue.list", { key, limit });
  const { items, totalCount } = result;
  if (context.json) return printJson(result);
  if (items.length === 0) return note("Nothing is running or waiting.");
  printTable(items, [
    { title: "RUN", text: (item) => item.runId, style: () => "cyan" },
    { title: "STATE", text: (item) => item.state, style: stateStyle },
    { title: "SESSION", text: (item) => (key ? undefined : item.sessionKey), whenNarrow: "cut" },
    { title: "#", text: (item) => item.position?.toString(), alignRight: true, whenNarrow: "drop" },
    { title: "SENT", text: (item) => ago(item.acceptedAt), whenNarrow: "drop" },
    { title: "MESSAGE", text: (item) => item.text, whenNarrow: "cut" },
  ]);
  if (totalCount > items.length) note(`Showing ${items.length} of ${totalCount}; --limit shows more.`);
}

export function define(command: Command, context: Context): void {
  command
    .addOption(sessionOption("only this session's"))
    .option("-n, --limit <count>", "how many to list", wholeNumber(1, LIMITS.pageItems), 100)
    .action((options) => list(context, options));
  addExamples(command, { "laneway queue list --session main": "What one session is working on" });
}
