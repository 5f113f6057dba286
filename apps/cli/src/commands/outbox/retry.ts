import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { note, printJson } from "../../output/print.ts";

async function retry(context: Context, named: string[]): Promise<void> {
  const { client } = await connect(context);
  const failed =
    named.length > 0 ? undefined : await client.request("outbox.list", { state: "failed", limit: LIMITS.pageItems });
  const deliveries = [];
  for (const id of failed?.deliveries.map(({ id }) => id) ?? named)
    deliveries.push(await client.request("outbox.retry", { id }));
  if (context.json) return printJson({ deliveries });
  note(`Queued ${deliveries.length} again. A running gateway sends them now, a stopped one when it starts.`);
  if (failed && failed.total > deliveries.length)
    note(`${failed.total - deliveries.length} more have failed; run this again.`);
}

export function define(command: Command, context: Context): void {
  command
    .argument("[id...]", "deliveries, as `laneway outbox` lists them")
    .option("--failed", "every delivery that has failed")
    .action((ids: string[], { failed = false }: { failed?: boolean }) => {
      if (failed === ids.length > 0) command.error("error: give either ids or --failed", { exitCode: 2 });
      return retry(context, ids);
    });
  addExamples(command, { "laneway outbox retry --failed": "After the receiver is mended" });
}
