import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { openSession } from "../../connection/find-session.ts";
import { sessionOption, wholeNumber } from "../../options.ts";
import { ago } from "../../output/format.ts";
import { note, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";

interface Options {
  session?: string;
  failed?: boolean;
  limit: number;
}

async function list(context: Context, { session, failed, limit }: Options): Promise<void> {
  const { client, key } =
    session === undefined ? { client: (await connect(context)).client } : await openSession(context, session);
  const result = await client.request("outbox.list", { key, limit, state: failed ? "failed" : undefined });
  const { deliveries, total } = result;
  if (context.json) return printJson(result);
  if (total === 0) return note(failed ? "No delivery has failed." : "The outbox is empty.");
  printTable(deliveries, [
    { title: "ID", text: ({ id }) => id, style: () => "cyan" },
    { title: "STATE", text: ({ state }) => state, style: (state) => (state === "failed" ? "red" : "yellow") },
    {
      title: "TO",
      text: ({ to }) => (to.kind === "session" ? to.key : `${to.channel}:${to.peerId}`),
      whenNarrow: "cut",
    },
    { title: "TRIES", text: ({ attempts }) => String(attempts), alignRight: true, whenNarrow: "drop" },
    { title: "MADE", text: ({ createdAt }) => ago(createdAt), whenNarrow: "drop" },
    { title: "ERROR", text: ({ lastError }) => lastError, whenNarrow: "cut" },
  ]);
  if (total > deliveries.length) note(`Showing ${deliveries.length} of ${total}; --limit shows more.`);
}

export function define(command: Command, context: Context): void {
  command
    .addOption(sessionOption("only this session's"))
    .option("--failed", "only those that are no longer tried")
    .option("-n, --limit <count>", "how many to list", wholeNumber(1, LIMITS.pageItems), 100)
    .action((options) => list(context, options));
  addExamples(command, { "laneway outbox list --failed": "Replies that were given up" });
}
