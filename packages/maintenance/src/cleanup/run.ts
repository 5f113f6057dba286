import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type FileStore, nodeDisk } from "@laneway/transcript-store";
import { datedName, parseFileName, readOwner, sessionsDir, transcriptName } from "@laneway/transcript-store/folder";
import { reasonOf, writeWhole } from "../files.ts";
import { inParallel, runInSlices } from "../pacing.ts";
import { AT_ONCE, counter, neededBy, type WorkOptions, whileIdle } from "../sessions.ts";
import { type CleanupItem, type CleanupPlan, type FileItem, planSteps, type SessionItem } from "./plan.ts";
import type { CleanupSettings } from "./settings.ts";
import { takeSnapshot } from "./snapshot.ts";

export interface CleanupResult {
  done: CleanupItem[];
  /** Items that were overtaken by events, or failed. */
  skipped: { item: CleanupItem; why: string }[];
}

/** What cleanup would do to one agent's sessions now. */
export async function previewCleanup(
  store: FileStore,
  agentId: string,
  settings: CleanupSettings,
  options: WorkOptions = {},
): Promise<CleanupPlan> {
  const { now = Date.now, signal } = options;
  return runInSlices(planSteps(await takeSnapshot(store, agentId, options), settings, now()), signal);
}

/** Resolves with the archive's path. */
function removeSession(
  store: FileStore,
  agentId: string,
  { key, sessionId, updatedAt, file }: SessionItem,
  options: WorkOptions,
): Promise<string | undefined> {
  const planned = { key, agentId, row: { sessionId, updatedAt, sessionFile: file } };
  return whileIdle(store, planned, options, async (claim, row) => {
    if (row.updatedAt !== updatedAt) throw new Error("the session was used meanwhile");
    const archive = await claim.remove();
    options.onChanged?.({ key, agentId, row }, "removed");
    return archive;
  });
}

async function deleteFile(store: FileStore, dir: string, { file }: FileItem): Promise<void> {
  const role = parseFileName(file);
  if ("sessionId" in role) {
    const current = await store.find({ sessionId: role.sessionId });
    const owner = await readOwner(join(dir, file));
    const row = owner?.startsWith("agent:") ? await store.row(owner) : undefined;
    const named = current && transcriptName(current.row) === file;
    if (named || (row && neededBy(row).includes(role.sessionId))) throw new Error("a session needs it now");
  }
  await rm(join(dir, file), { force: true });
}

/** Carries out a plan, checking each item again first. It never does anything that the plan does not list. */
export async function applyCleanup(
  store: FileStore,
  { agentId, items }: CleanupPlan,
  options: WorkOptions = {},
): Promise<CleanupResult> {
  const { now = Date.now, signal } = options;
  const dir = sessionsDir(store.stateDir, agentId);
  const failures = new Map<CleanupItem, string>();
  const erase: string[] = [];
  let copied = false;
  const apply = async (item: CleanupItem): Promise<void> => {
    if (item.action === "delete-file") {
      if (item.reason === "rotation" && !copied) throw new Error("no newer copy was made");
      return deleteFile(store, dir, item);
    }
    if (item.action === "copy-index") {
      const index = join(dir, item.file);
      await store.flush();
      await writeWhole(datedName(index, "bak", now()), createReadStream(index));
      copied = true;
      return;
    }
    const archive = await removeSession(store, agentId, item, options);
    if (archive && item.action === "delete-session") erase.push(archive);
  };
  const tick = counter(options, agentId, items.length);
  const applyAll = (some: readonly CleanupItem[]): Promise<void> =>
    inParallel(some, AT_ONCE, signal, async (item) => {
      await apply(item).catch((error) => failures.set(item, reasonOf(error)));
      tick();
    });

  // The copy is made alone, after the rows have gone and before the copies that it replaces.
  const copyAt = items.findIndex(({ action }) => action === "copy-index");
  const phases =
    copyAt < 0 ? [items] : [items.slice(0, copyAt), items.slice(copyAt, copyAt + 1), items.slice(copyAt + 1)];
  try {
    for (const phase of phases) await applyAll(phase);
  } finally {
    await inParallel(erase, AT_ONCE, undefined, (path) => rm(path, { force: true }));
  }
  if (items.length > 0) {
    await store.flush();
    await nodeDisk.sync(dir);
  }
  return {
    done: items.filter((item) => !failures.has(item)),
    skipped: Array.from(failures, ([item, why]) => ({ item, why })),
  };
}
