import { isAbsolute } from "node:path";
import { ImportError, importOpenClaw, openSource, type WorkOptions } from "@laneway/maintenance";
import type { Result } from "@laneway/protocol";
import type { Env } from "../config/load.ts";
import { configPath } from "../config/settings.ts";
import { importJobs } from "../cron/import.ts";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { importConfig, readTheirConfig, workspacesOf } from "./config-import.ts";
import { requireFiles } from "./files-only.ts";
import { groupLeftOut } from "./reports.ts";

/** The config goes first, so that no session arrives for an agent that the gateway does not know. */
export async function importFolder(
  runtime: Runtime,
  env: Env,
  dir: string,
  options: WorkOptions,
): Promise<Result<"store.import">> {
  const { stateDir, clock } = runtime;
  const files = requireFiles(runtime, "import");
  if (!isAbsolute(dir)) throw invalidRequest(`dir must be an absolute path on the gateway's host, not ${dir}`);
  const source = await openSource(dir, stateDir).catch((error) => {
    throw error instanceof ImportError ? invalidRequest(error.message, "CANNOT_IMPORT") : error;
  });
  const { theirs, leftOut: unread } = readTheirConfig(source);
  const mainInUse = (await files.list({ agentId: "main", limit: 0 })).total > 0;
  const { leftOut, ...config } = await importConfig(
    { stateDir, env, nowMs: clock.now(), mainInUse },
    theirs,
    source.agents,
  );
  if (config.added.length > 0 || source.agents.some((id) => !runtime.settings.agents.has(id))) await runtime.restart();
  const workspaces = workspacesOf(source, theirs, runtime.settings);
  const report = await importOpenClaw(files, source, { ...options, workspaces });
  // After the sessions, so that no run gets to a key before its history does.
  const jobs = await importJobs(runtime, source.dir);
  return {
    ...report,
    imported: { ...report.imported, jobs: jobs.count },
    config: { path: configPath(stateDir), ...config },
    leftOut: groupLeftOut([...report.leftOut, ...jobs.leftOut, ...unread, ...leftOut]),
  };
}
