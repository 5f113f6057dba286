// Whose transcript a file is.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "../files/disk.ts";
import { parseIndex } from "../files/index-format.ts";
import { INDEX_FILE, parseFileName, qualifiedKey, transcriptName } from "../files/layout.ts";
import { recoveredKey } from "../files/ownership.ts";
import type { Attribution, Place } from "./search-db.ts";

export interface Evidence {
  /** The key in the file's header or owner mark. */
  owner?: string;
  /** What the store last said when it wrote to the file. */
  told?: Attribution;
  /** The rows of sessions.json that name the file, most recently updated first. Costly, so asked for last. */
  rows(): readonly Attribution[];
}

/** The rows of a sessions folder, by the name of their transcript. */
export function readRows(dir: string, agentId: string): Map<string, Attribution[]> {
  const path = join(dir, INDEX_FILE);
  const rows = stampOf(path) ? [...parseIndex(readFileSync(path)).rows] : [];
  const named = rows
    .sort(([, a], [, b]) => b.updatedAt - a.updatedAt)
    .map(([key, row]) => ({ name: transcriptName(row), key: qualifiedKey(agentId, key), sessionId: row.sessionId }))
    .filter(({ key }) => key.startsWith(`agent:${agentId}:`));
  return Map.groupBy(named, ({ name }) => name);
}

/** As the store sees it: a current transcript belongs to its row, and any other to the key that it names. */
export function attribute({ agentId, name }: Place, { owner, told, rows }: Evidence): Attribution {
  const parsed = parseFileName(name);
  const sessionId = "sessionId" in parsed ? parsed.sessionId : name;
  const own = { key: owner?.startsWith(`agent:${agentId}:`) ? owner : recoveredKey(agentId, sessionId), sessionId };
  if (parsed.kind === "archive") return own;
  // sessions.json lags behind the store, so it is only asked when the file contradicts what was told.
  if (told && told.key === (owner ?? told.key)) return told;
  const named = rows();
  return named.find(({ key }) => key === told?.key) ?? named.find(({ key }) => key === owner) ?? named[0] ?? own;
}
