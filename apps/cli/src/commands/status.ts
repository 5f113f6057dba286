import type { Command } from "commander";
import { addExamples, type Context } from "../command.ts";
import { connect } from "../connection/connect.ts";
import { formatSpan } from "../output/format.ts";
import { paint, print, printJson, prose } from "../output/print.ts";
import { printSessionTable } from "../output/rows.ts";
import { printFields } from "../output/table.ts";

async function showStatus(context: Context): Promise<void> {
  const { client, url, passing } = await connect(context, { showsWarnings: true });
  const status = await client.request("status", {});
  const { pid, uptimeMs, ...lasting } = status;
  // A passing gateway's process and port are gone by the time anyone reads of them.
  if (context.json) return printJson(passing ? { running: false, ...lasting } : { running: true, url, ...status });
  const { model, sessions, queue, lanes, warnings } = status;
  const busyLanes = lanes.filter(({ running, waiting }) => running + waiting > 0);
  printFields({
    Gateway: passing ? "not running; `laneway gateway` starts it" : `${url}, pid ${pid}, up ${formatSpan(uptimeMs)}`,
    Version: status.runtimeVersion,
    Model: model.ref,
    State: status.stateDir,
    Nodes: status.nodes?.map(({ host, pid }) => `${host} (pid ${pid})`).join(", "),
    Store: sessions.paths.join(", ") || (status.nodes ? "PostgreSQL" : "none yet"),
    Sessions: String(sessions.count),
    Queue: `${queue.running} running, ${queue.waiting} waiting`,
    Lanes: busyLanes.map((lane) => `${lane.lane} ${lane.running} of ${lane.limit}, ${lane.waiting} waiting`).join("; "),
  });
  if (sessions.recent.length > 0) {
    print();
    printSessionTable(sessions.recent);
  }
  for (const warning of [model.notice, ...warnings]) if (warning) print(`\n${paint("yellow", prose(warning))}`);
}

export function define(command: Command, context: Context): void {
  command.action(() => showStatus(context));
  addExamples(command, {
    "laneway status": "Look at the local state folder",
    "laneway status --json | jq -e .running": "Test in a script whether the daemon runs",
    "laneway status --url wss://gateway.example": "Look at a remote one, with LANEWAY_GATEWAY_TOKEN set",
  });
}
