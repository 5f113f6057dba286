import { readdir, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { resolveCleanupSettings } from "@laneway/maintenance";
import type { Result } from "@laneway/protocol";
import type { Runtime } from "../runtime.ts";

type Usage = Result<"store.usage">;
type AgentUsage = Usage["agents"][number];

async function agentUsage({ cleaner }: Runtime, agentId: string): Promise<AgentUsage> {
  const snapshot = await cleaner.snapshot(agentId);
  const bytes = { transcripts: 0, archives: 0, other: 0 };
  for (const { role, size } of snapshot.files) {
    bytes[role.kind === "transcript" ? "transcripts" : role.kind === "archive" ? "archives" : "other"] += size;
  }
  return { agentId, sessions: snapshot.sessions.length, bytes };
}

/** SQLite's side files come and go. */
async function databaseBytes(stateDir: string): Promise<number> {
  const names = (await readdir(stateDir)).filter((name) => name.includes(".sqlite"));
  const found = await Promise.allSettled(names.map((name) => stat(join(stateDir, name))));
  return found.reduce((sum, result) => sum + (result.status === "fulfilled" ? result.value.size : 0), 0);
}

export async function diskUse(runtime: Runtime): Promise<Usage> {
  const { stateDir, janitor, settings, cluster } = runtime;
  const agents: AgentUsage[] = [];
  for (const agentId of await janitor.agentIds()) agents.push(await agentUsage(runtime, agentId));
  const cleanupMode = resolveCleanupSettings(settings.config.session.maintenance).mode;
  if (cluster) {
    const inTranscripts = agents.reduce((sum, { bytes }) => sum + bytes.transcripts + bytes.archives, 0);
    // The server compresses, so the whole may be smaller than the transcripts.
    const rest = Math.max(0, (await cluster.store.transcripts.databaseBytes()) - inTranscripts);
    return { stateDir: cluster.store.location, agents, databaseBytes: rest, cleanupMode };
  }
  const { bavail, bsize } = await statfs(stateDir);
  return {
    stateDir,
    agents,
    databaseBytes: await databaseBytes(stateDir),
    freeBytes: bavail * bsize,
    cleanupMode,
  };
}
