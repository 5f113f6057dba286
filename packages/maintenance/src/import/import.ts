import { join, relative, sep } from "node:path";
import { normalizeAgentId } from "@laneway/session-keys";
import type { FileStore } from "@laneway/transcript-store";
import { listFolder } from "../files.ts";
import type { WorkOptions } from "../sessions.ts";
import { AgentImport } from "./agent-import.ts";
import { importNotes, type Workspace } from "./notes.ts";
import type { ImportReport } from "./report.ts";
import type { Source } from "./source.ts";

export interface ImportOptions extends WorkOptions {
  workspaces?: readonly Workspace[];
}

async function listTheRest(
  { dir, agents, inSqlite }: Source,
  workspaces: readonly Workspace[],
  report: ImportReport,
): Promise<void> {
  const handled = new Set([
    "agents",
    "cron",
    "openclaw.json",
    ...workspaces.map(({ from }) => relative(dir, from).split(sep)[0]),
  ]);
  for (const { name } of await listFolder(dir)) {
    if (handled.has(name)) continue;
    report.leftOut.push({ what: name, why: "not something that Laneway uses" });
  }
  for (const name of inSqlite) {
    report.leftOut.push({ what: join("agents", name, "agent"), why: "sessions kept in SQLite cannot be imported" });
  }
  for (const agent of agents.filter((name) => !inSqlite.includes(name))) {
    for (const { name } of await listFolder(join(dir, "agents", agent))) {
      if (name !== "sessions")
        report.leftOut.push({ what: join("agents", agent, name), why: "not something that Laneway uses" });
    }
  }
}

/** Copies sessions, archives and notes into the open store. The source is only read, and nothing of ours is replaced. */
export async function importOpenClaw(
  store: FileStore,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { workspaces = [] } = options;
  const imported = { sessions: 0, archives: 0, notes: 0 };
  const report: ImportReport = { dir: source.dir, agents: source.agents, imported, alreadyThere: 0, leftOut: [] };
  for (const name of source.misnamed) {
    report.leftOut.push({
      what: join("agents", name),
      why: `not an agent id; rename the folder to ${normalizeAgentId(name)}`,
    });
  }
  for (const agentId of source.agents)
    await new AgentImport(store, agentId, report, options).run().finally(() => store.archivesAdded());
  for (const workspace of workspaces) await importNotes(workspace, report);
  await listTheRest(source, workspaces, report);
  return report;
}
