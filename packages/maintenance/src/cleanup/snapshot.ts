import { join } from "node:path";
import type { FileStore, Session, SessionStore } from "@laneway/transcript-store";
import { sessionsDir, transcriptName } from "@laneway/transcript-store/folder";
import { inspectLock } from "@laneway/write-lock";
import { type FolderEntry, listFolder } from "../files.ts";
import { each, runInSlices } from "../pacing.ts";
import { sessionsOf, type WorkOptions } from "../sessions.ts";

export type SnapshotFile = Pick<FolderEntry, "name" | "size" | "mtimeMs" | "role">;

/** One agent's `sessions/` folder at one moment. */
export interface Snapshot {
  agentId: string;
  sessions: readonly Session[];
  files: readonly SnapshotFile[];
  /** Keys of the sessions that are running or have messages waiting. */
  busy: ReadonlySet<string>;
  /** Ids of the transcripts that hold the text of a message still to be answered. */
  inUse: ReadonlySet<string>;
}

/** A snapshot's `busy` and `inUse`, as far as the inbox tells of them. */
export async function readOpenWork(
  store: Pick<SessionStore, "keysWithWork" | "inbox">,
): Promise<{ busy: Set<string>; inUse: Set<string> }> {
  const busy = new Set(await store.keysWithWork());
  const inUse = new Set<string>();
  for (const key of busy)
    for (const { progress } of await store.inbox(key)) if (progress) inUse.add(progress.sessionId);
  return { busy, inUse };
}

export async function takeSnapshot(store: FileStore, agentId: string, options: WorkOptions = {}): Promise<Snapshot> {
  const dir = sessionsDir(store.stateDir, agentId);
  // Looking at the rows makes the store notice a damaged index, and the flush puts that on record.
  await store.list({ agentId, limit: 0 });
  // A full disk fails the flush, and is when cleanup is needed most. The rows in memory are complete regardless.
  await store.flush().catch(() => {});
  // Files before rows, so that a session created in between does not look like a file without a row.
  const entries = await listFolder(dir, options.signal);
  const sessions = await sessionsOf(store, agentId);

  const { busy, inUse } = await readOpenWork(store);

  const files: SnapshotFile[] = [];
  const locked = new Set<string>();
  const sortOut = each(entries, (entry) => {
    if (entry.type === "file") files.push(entry);
    if (entry.type !== "file" || entry.role.kind !== "lock") return;
    const guarded = entry.name.slice(0, -".lock".length);
    if (inspectLock(join(dir, guarded)).state === "held") locked.add(guarded);
  });
  await runInSlices(sortOut, options.signal);
  const findBusy = each(sessions, ({ key, row }) => {
    if (options.isBusy?.(key) || (locked.size > 0 && locked.has(transcriptName(row)))) busy.add(key);
  });
  await runInSlices(findBusy, options.signal);
  return { agentId, sessions, files, busy, inUse };
}
