import type { Row } from "@laneway/protocol";
import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { countOrAll, duration } from "../../options.ts";
import { note, printJson } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";
import { printSessionTable } from "../../output/rows.ts";

interface ListOptions {
  active?: number;
  agent?: string;
  match?: string;
  limit: number;
}

async function list(context: Context, { active, agent, match, limit }: ListOptions): Promise<void> {
  const { client } = await connect(context);
  const filter = { activeMinutes: active && active / 60_000, agentId: agent, search: match };
  // By key, because a session that is updated between two pages pushes a row onto both.
  const rows = new Map<string, Row>();
  const { path, totalCount, hasMore } = await withProgress("Listing sessions", async () => {
    for (let offset = 0; ; ) {
      const pageLimit = Math.min(limit - rows.size, LIMITS.pageItems);
      const page = await client.request("sessions.list", { ...filter, offset, limit: pageLimit });
      for (const row of page.sessions) rows.set(row.key, row);
      if (page.nextOffset === null || rows.size >= limit) return page;
      offset = page.nextOffset;
    }
  });
  const sessions = [...rows.values()];
  if (context.json) return printJson({ sessions, count: sessions.length, totalCount, hasMore, path });
  const filtered = Object.values(filter).some((value) => value !== undefined);
  if (rows.size === 0) return note(filtered ? "No session matches." : 'No sessions yet. Try `laneway send "hello"`.');
  printSessionTable(sessions);
  if (hasMore) note(`Showing ${sessions.length} of ${totalCount}; --limit all shows every one.`);
}

export function define(command: Command, context: Context): void {
  command
    .option("--active <time>", "only those updated this recently: minutes, or 30s, 2h, 7d", duration("m"))
    .option("--agent <id>", "only this agent's")
    .option("--match <text>", "only those with this in the key, label, name or id")
    .option("-n, --limit <count>", "how many to list, or all", countOrAll, 100)
    .action((options: ListOptions) => list(context, options));
  addExamples(command, {
    "laneway sessions --active 2h": "Those of the last two hours",
    "laneway sessions --limit all --json | jq -r '.sessions[].key'": "Every key",
  });
}
