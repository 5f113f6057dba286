import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { SessionRow } from "../rows.ts";
import { parseFileName, qualifiedKey, transcriptName } from "./layout.ts";
import { readOwner, recoveredKey } from "./ownership.ts";

/** Rows for the transcripts in `dir` that none of `known` names. Where two claim one key, the newer gets it. */
export async function rebuildRows(
  dir: string,
  agentId: string,
  known: readonly [string, SessionRow][],
): Promise<[string, SessionRow][]> {
  const named = new Set(known.map(([, row]) => transcriptName(row)));
  const found: { owner?: string; row: SessionRow }[] = [];
  for (const name of await readdir(dir)) {
    const parsed = parseFileName(name);
    if (parsed.kind !== "transcript" || named.has(name)) continue;
    const sessionFile = join(dir, name);
    const updatedAt = Math.floor((await stat(sessionFile)).mtimeMs);
    const row = { sessionId: parsed.sessionId, sessionFile, createdBy: "laneway", updatedAt };
    found.push({ owner: await readOwner(sessionFile), row });
  }
  const taken = new Set(known.map(([key]) => qualifiedKey(agentId, key)));
  return found
    .sort((a, b) => b.row.updatedAt - a.row.updatedAt)
    .map(({ owner, row }) => {
      const key =
        owner?.startsWith(`agent:${agentId}:`) && !taken.has(owner) ? owner : recoveredKey(agentId, row.sessionId);
      taken.add(key);
      return [key, row];
    });
}
