// Gives a row to a transcript that is already in the folder.
import { basename, join } from "node:path";
import { isMissingFile, StoreError } from "../errors.ts";
import { nodeDisk } from "../files/disk.ts";
import type { FileStore } from "../files/file-store.ts";
import { parseFileName, sessionsDir } from "../files/layout.ts";
import { readOwner } from "../files/ownership.ts";
import type { Session, SessionRow } from "../rows.ts";

/**
 * The store makes every new row with an empty transcript, which is of no use here. The row names that file until
 * `finishAdoption` has removed it, so a crash in between leaves nothing unaccounted for.
 */
export async function beginAdoption(store: FileStore, key: string, row: SessionRow): Promise<void> {
  const inUse = new StoreError("KEY_IN_USE", `${key} exists already`);
  if (await store.row(key)) throw inUse;
  await store.patch(key, (fresh) => {
    if (fresh.createdBy !== undefined) throw inUse;
    return { sessionStartedAt: row.updatedAt, ...row, adopting: basename(String(fresh.sessionFile)) };
  });
}

export function isBeingAdopted({ row }: Session): boolean {
  return typeof row.adopting === "string";
}

/** Flush the store first, or a recovery would write the empty transcript again. */
export async function finishAdoption(store: FileStore, { key, agentId, row }: Session): Promise<void> {
  const name = basename(String(row.adopting));
  const path = join(sessionsDir(store.stateDir, agentId), name);
  const role = parseFileName(name);
  try {
    const unused = role.kind === "transcript" && !(await store.find({ sessionId: role.sessionId }));
    if (unused && (await readOwner(path)) === key) nodeDisk.remove(path);
  } catch (error) {
    if (!isMissingFile(error)) throw error;
  }
  if (!(await store.row(key))) return;
  // Without `createdBy`, the row can still be found under the key's other spellings.
  await store.patch(key, ({ updatedAt }) => ({ updatedAt, adopting: undefined, createdBy: undefined }));
}

/** Resolves when no fork or reset of `key` is under way. Those write their file before they name it. */
export async function settled(store: FileStore, key: string): Promise<void> {
  const reached = new Error("nothing to change");
  try {
    await store.patch(key, () => {
      throw reached;
    });
  } catch (error) {
    if (error !== reached) throw error;
  }
}
