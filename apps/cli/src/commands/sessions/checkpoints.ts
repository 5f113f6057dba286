import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { openSession } from "../../connection/find-session.ts";
import { findCheckpoint } from "../../connection/lookup.ts";
import { sessionArgument, wholeNumber } from "../../options.ts";
import { ago, formatCount } from "../../output/format.ts";
import { note, printJson, printResult } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";

async function listCheckpoints(context: Context, name: string, { limit }: { limit: number }): Promise<void> {
  const { client, key } = await openSession(context, name);
  const result = await client.request("sessions.compaction.list", { key, limit });
  if (context.json) return printJson(result);
  if (result.checkpoints.length === 0) return note(`${key} has no checkpoints. Each compaction makes one.`);
  printTable(result.checkpoints, [
    { title: "ID", text: ({ checkpointId }) => checkpointId, style: () => "cyan" },
    { title: "MADE", text: ({ createdAt }) => ago(createdAt) },
    { title: "REASON", text: ({ reason }) => reason, whenNarrow: "drop" },
    {
      title: "TOKENS",
      text: ({ tokensBefore, tokensAfter }) =>
        [tokensBefore, tokensAfter].map((count) => (count === undefined ? "?" : formatCount(count))).join(" to "),
      whenNarrow: "drop",
    },
    { title: "SUMMARY", text: ({ summary }) => summary, whenNarrow: "cut" },
  ]);
}

async function showCheckpoint(context: Context, name: string, id: string): Promise<void> {
  const { client, key } = await openSession(context, name);
  const checkpoint = await findCheckpoint(client, key, id);
  printResult(context, checkpoint, checkpoint.summary);
}

export function define(command: Command, context: Context): void {
  command
    .addArgument(sessionArgument())
    .argument("[checkpoint]", "print this one's whole summary")
    .option("-n, --limit <count>", "how many to list", wholeNumber(1, LIMITS.pageItems), 100)
    .action((name: string, id: string | undefined, options) =>
      id === undefined ? listCheckpoints(context, name, options) : showCheckpoint(context, name, id),
    );
  addExamples(command, {
    "laneway sessions checkpoints main": "List them, newest first",
    "laneway sessions fork main --checkpoint ID": "Branch from one; `restore` goes back to it instead",
  });
}
