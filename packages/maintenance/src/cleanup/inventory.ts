// Sorts a snapshot into what cleanup may take and what it may not.
import { isMachineKey } from "@laneway/session-keys";
import type { Session } from "@laneway/transcript-store";
import { INDEX_FILE, transcriptName } from "@laneway/transcript-store/folder";
import { each, type Steps, sorted } from "../pacing.ts";
import { isRebuilt, neededBy } from "../sessions.ts";
import type { Snapshot, SnapshotFile } from "./snapshot.ts";

/** A fork or an import writes its file before its row. */
const NEW_FILE_GRACE_MS = 3_600_000;

export interface IdleSession {
  session: Session;
  name: string;
  bytes: number;
  /** Its last change. */
  at: number;
  machine: boolean;
}

export interface SpareFile {
  kind: "archive" | "index-copy" | "orphan" | "sidecar";
  name: string;
  bytes: number;
  /** When it was archived, or else last written. */
  at: number;
}

export interface Inventory {
  /** Oldest first, as are the files. */
  idle: IdleSession[];
  spare: SpareFile[];
  index?: SnapshotFile;
  totalBytes: number;
  /** Why the rows cannot be trusted to say what is in use. */
  doubt?: string;
}

function asSpare({ name, size: bytes, mtimeMs, role }: SnapshotFile, nowMs: number): SpareFile | undefined {
  if (role.kind === "archive") return { kind: "archive", name, bytes, at: role.archivedAt };
  if (role.kind === "copy") {
    return { kind: role.of === INDEX_FILE ? "index-copy" : "archive", name, bytes, at: role.copiedAt };
  }
  if (role.kind === "sidecar") return { kind: "sidecar", name, bytes, at: mtimeMs };
  const mayBeLitter = role.kind === "transcript" || role.kind === "temp";
  return mayBeLitter && nowMs - mtimeMs > NEW_FILE_GRACE_MS ? { kind: "orphan", name, bytes, at: mtimeMs } : undefined;
}

function oldestFirst(a: { at: number; name: string }, b: { at: number; name: string }): number {
  return a.at - b.at || (a.name < b.name ? -1 : 1);
}

export function* takeInventory({ agentId, sessions, files, busy, inUse }: Snapshot, nowMs: number): Steps<Inventory> {
  const needed = new Set(inUse);
  const rowsNaming = new Map<string, number>();
  let doubt: string | undefined;
  yield* each(sessions, ({ row }) => {
    const name = transcriptName(row);
    rowsNaming.set(name, (rowsNaming.get(name) ?? 0) + 1);
    for (const id of neededBy(row)) needed.add(id);
    if (isRebuilt(row)) doubt = `${INDEX_FILE} was rebuilt from the transcripts`;
  });

  const byName = new Map<string, SnapshotFile>();
  const spare: SpareFile[] = [];
  let totalBytes = 0;
  yield* each(files, (file) => {
    const { name, role } = file;
    byName.set(name, file);
    totalBytes += file.size;
    if (role.kind === "copy" && role.reason === "corrupt") doubt = `${INDEX_FILE} was unreadable (see ${name})`;
    if (rowsNaming.has(name) || ("sessionId" in role && needed.has(role.sessionId))) return;
    const found = asSpare(file, nowMs);
    if (found && Number.isFinite(found.at)) spare.push(found);
  });

  const idle: IdleSession[] = [];
  const prefix = `agent:${agentId}:`;
  yield* each(sessions, (session) => {
    const { key, row } = session;
    const name = transcriptName(row);
    // Archiving a shared transcript would take it from the other row, and another agent's key cannot be claimed here.
    const entangled = rowsNaming.get(name) !== 1 || !key.startsWith(prefix) || key === prefix;
    if (entangled || busy.has(key) || row.memoryFlushPending?.length) return;
    const file = byName.get(name);
    const at = row.updatedAt > 0 ? row.updatedAt : (file?.mtimeMs ?? nowMs);
    idle.push({ session, name, bytes: file?.size ?? 0, at, machine: isMachineKey(key) });
  });
  return {
    idle: yield* sorted(idle, oldestFirst),
    spare: yield* sorted(spare, oldestFirst),
    index: byName.get(INDEX_FILE),
    totalBytes,
    doubt,
  };
}
