import type { Checkpoint } from "@laneway/protocol";
import type { CompactionEntry, SessionRow } from "@laneway/transcript-store";
import type { Runtime } from "../runtime.ts";

function checkpointView(sessionKey: string, sessionId: string, entry: CompactionEntry): Checkpoint {
  const { id, summary, firstKeptEntryId, tokensBefore, details } = entry;
  return {
    checkpointId: id,
    sessionKey,
    sessionId,
    createdAt: Date.parse(entry.timestamp),
    reason: details?.reason ?? "manual",
    tokensBefore,
    tokensAfter: details?.tokensAfter,
    summary,
    firstKeptEntryId,
    preCompaction: { sessionId, leafId: entry.parentId ?? null },
    postCompaction: { sessionId, leafId: id, entryId: id },
  };
}

/** A checkpoint is a compaction entry, in the current transcript or in one that it was restored from. Newest first. */
export async function findCheckpoints(
  { store }: Runtime,
  key: string,
  row: SessionRow,
  limit: number,
  checkpointId?: string,
): Promise<Checkpoint[]> {
  const found = new Map<string, Checkpoint>();
  for (const sessionId of [row.sessionId, ...(row.restoredFrom ?? [])]) {
    const page = await store.history(key, {
      sessionId,
      limit,
      where: ({ type, id }) => type === "compaction" && id === (checkpointId ?? id),
    });
    for (const entry of page?.entries.toReversed() ?? []) {
      if (entry.type === "compaction" && !found.has(entry.id))
        found.set(entry.id, checkpointView(key, sessionId, entry));
    }
  }
  return [...found.values()].sort((a, b) => b.createdAt - a.createdAt).slice(0, limit);
}
