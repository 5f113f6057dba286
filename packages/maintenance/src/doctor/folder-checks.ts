// Problems that show in a folder's listing.
import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { type FileStore, nodeDisk, type Session } from "@laneway/transcript-store";
import { datedName, FILE_MODE, FOLDER_MODE, INDEX_FILE, sessionsDir } from "@laneway/transcript-store/folder";
import { inspectLock, LockManager } from "@laneway/write-lock";
import type { FolderEntry } from "../files.ts";
import { each, inParallel, runInSlices } from "../pacing.ts";
import { AT_ONCE, finishAdoptions, isRebuilt } from "../sessions.ts";
import type { Problem } from "./findings.ts";

function octal(mode: number): string {
  return (mode & 0o777).toString(8).padStart(4, "0");
}

export function checkMode(path: string, { type, mode }: Pick<FolderEntry, "type" | "mode">): Problem | undefined {
  const wanted = type === "folder" ? FOLDER_MODE : FILE_MODE;
  if (type === "link" || process.platform === "win32" || (mode & 0o777) === wanted) return undefined;
  return {
    findings: [{ kind: "wrong-mode", path, detail: `its mode is ${octal(mode)}, not ${octal(wanted)}` }],
    async fix() {
      await chmod(path, wanted);
      return `set to ${octal(wanted)}`;
    },
  };
}

export function checkLock(path: string, staleMs: number | undefined): Problem | undefined {
  const guarded = path.slice(0, -".lock".length);
  const status = inspectLock(guarded, { staleMs });
  if (status.state !== "stale") return undefined;
  const detail = `left by pid ${status.holder.pid ?? "unknown"} (${status.reason})`;
  return {
    findings: [{ kind: "stale-lock", path, detail }],
    async fix() {
      // Taking it is the one way to remove it that cannot rob a holder who came in between.
      (await new LockManager({ staleMs }).acquire(guarded, { timeoutMs: 0 })).release();
      return "removed";
    },
  };
}

export function checkImport(store: FileStore, agentId: string, unfinished: number): Problem | undefined {
  if (unfinished === 0) return undefined;
  const detail = `an import stopped after ${unfinished} session(s); run it again for the rest`;
  return {
    findings: [{ kind: "unfinished-import", path: sessionsDir(store.stateDir, agentId), detail }],
    async fix() {
      await finishAdoptions(store, agentId);
      return "removed its working files";
    },
  };
}

/** Cleanup waits while there are signs of a lost index. Fixing this is the operator's word that the rows will do. */
export async function checkIndex(
  store: FileStore,
  agentId: string,
  sessions: readonly Session[],
  entries: readonly FolderEntry[],
): Promise<Problem | undefined> {
  const dir = sessionsDir(store.stateDir, agentId);
  const rebuilt: Session[] = [];
  const setAside: { name: string; to: string }[] = [];
  await runInSlices(each(sessions, (session) => isRebuilt(session.row) && rebuilt.push(session)));
  const noteIfSetAside = ({ name, role }: FolderEntry): void => {
    if (role.kind !== "copy" || role.reason !== "corrupt") return;
    setAside.push({ name, to: datedName(role.of, "unreadable", role.copiedAt) });
  };
  await runInSlices(each(entries, noteIfSetAside));
  if (rebuilt.length + setAside.length === 0) return undefined;
  const cause = setAside[0] ? `it was unreadable (see ${setAside[0].name})` : "it was lost";
  const detail = `${cause}, and ${rebuilt.length} row(s) are as rebuilt, without labels or settings; cleanup is on hold`;
  return {
    findings: [{ kind: "rebuilt-index", path: join(dir, INDEX_FILE), detail }],
    async fix() {
      await inParallel(rebuilt, AT_ONCE, undefined, async ({ key }) => {
        if (await store.row(key)) await store.patch(key, ({ updatedAt }) => ({ updatedAt }));
      });
      for (const { name, to } of setAside) nodeDisk.rename(join(dir, name), join(dir, to));
      await nodeDisk.sync(dir);
      return `accepted the rows${setAside[0] ? `; the unreadable bytes are kept as ${setAside[0].to}` : ""}`;
    },
  };
}
