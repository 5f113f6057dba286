import { INDEX_FILE } from "@laneway/transcript-store/folder";
import { each, runAtOnce, type Steps } from "../pacing.ts";
import { type IdleSession, type Inventory, type SpareFile, takeInventory } from "./inventory.ts";
import type { CleanupSettings } from "./settings.ts";
import type { Snapshot } from "./snapshot.ts";

interface ItemBase {
  /** A name in the agent's `sessions/` folder. */
  file: string;
  bytes: number;
}

export interface SessionItem extends ItemBase {
  /** Both remove the row. The first keeps the transcript as an archive. */
  action: "archive-session" | "delete-session";
  reason: "age" | "count" | "disk";
  key: string;
  sessionId: string;
  updatedAt: number;
}

export interface FileItem extends ItemBase {
  action: "delete-file";
  reason: "rotation" | "retention" | "disk";
  kind: SpareFile["kind"];
}

export type CleanupItem = SessionItem | FileItem | (ItemBase & { action: "copy-index"; reason: "rotation" });

export interface CleanupPlan {
  agentId: string;
  /** In the order that they are applied. */
  items: CleanupItem[];
  sessions: { before: number; after: number };
  /** `after` takes all rows to be of one size. */
  bytes: { before: number; after: number };
  scannedFiles: number;
  /** Limits that will still be exceeded afterwards, or why nothing may be done. */
  warnings: string[];
}

const ROTATE_EVERY_MS = 86_400_000;
const INDEX_COPIES_KEPT = 3;

/** The plan so far, and the folder as it would then be. */
class Draft {
  readonly items = new Map<IdleSession | SpareFile | "copy", CleanupItem>();
  readonly #rowBytes: number;
  count: number;
  bytes: number;
  indexBytes: number;

  constructor(count: number, { totalBytes, index }: Inventory) {
    this.count = count;
    this.bytes = totalBytes;
    this.indexBytes = index?.size ?? 0;
    this.#rowBytes = Math.floor(this.indexBytes / Math.max(count, 1));
  }

  removeSession(idle: IdleSession, reason: SessionItem["reason"]): void {
    if (!this.items.delete(idle)) {
      this.count--;
      this.bytes -= this.#rowBytes;
      this.indexBytes -= this.#rowBytes;
    }
    const { session, name: file, bytes } = idle;
    const { sessionId, updatedAt } = session.row;
    const action = reason === "disk" ? "delete-session" : "archive-session";
    if (reason === "disk") this.bytes -= bytes;
    this.items.set(idle, { action, reason, key: session.key, sessionId, updatedAt, file, bytes });
  }

  deleteFile(spare: SpareFile, reason: FileItem["reason"]): void {
    if (this.items.has(spare)) return;
    this.bytes -= spare.bytes;
    this.items.set(spare, { action: "delete-file", reason, kind: spare.kind, file: spare.name, bytes: spare.bytes });
  }
}

function* limitCount(draft: Draft, idle: readonly IdleSession[], maxEntries: number): Steps<void> {
  for (const machine of [true, false]) {
    yield* each(idle, (session) => {
      if (draft.count <= maxEntries || session.machine !== machine || draft.items.has(session)) return;
      draft.removeSession(session, "count");
    });
  }
}

function rotate(draft: Draft, { spare, index }: Inventory, settings: CleanupSettings, nowMs: number): void {
  if (!index || draft.indexBytes <= settings.rotateBytes) return;
  const copies = spare.filter(({ kind }) => kind === "index-copy");
  const lastAt = copies.at(-1)?.at ?? -Infinity;
  if (nowMs - lastAt < ROTATE_EVERY_MS || index.mtimeMs <= lastAt) return;
  // A copy that the budget would take again is not worth making.
  if (draft.bytes + draft.indexBytes > (settings.budget?.highWaterBytes ?? Infinity)) return;
  draft.items.set("copy", { action: "copy-index", reason: "rotation", file: INDEX_FILE, bytes: draft.indexBytes });
  draft.bytes += draft.indexBytes;
  for (const old of copies.slice(0, 1 - INDEX_COPIES_KEPT)) draft.deleteFile(old, "rotation");
}

function* fitBudget(draft: Draft, { idle, spare }: Inventory, highWaterBytes: number): Steps<void> {
  yield* each(spare, (file) => {
    if (draft.bytes > highWaterBytes) draft.deleteFile(file, "disk");
  });
  // The sessions that this plan archives would be the newest archives, so they go before any other.
  for (const leaving of [true, false]) {
    yield* each(idle, (session) => {
      if (draft.bytes > highWaterBytes && draft.items.has(session) === leaving) draft.removeSession(session, "disk");
    });
  }
}

function* decide(draft: Draft, inventory: Inventory, settings: CleanupSettings, nowMs: number): Steps<string[]> {
  const { maxEntries, budget } = settings;
  yield* each(inventory.idle, (session) => {
    if (nowMs - session.at > settings.pruneAfterMs) draft.removeSession(session, "age");
  });
  yield* limitCount(draft, inventory.idle, maxEntries);
  rotate(draft, inventory, settings, nowMs);
  yield* each(inventory.spare, (file) => {
    if (file.kind === "archive" && nowMs - file.at > settings.archiveRetentionMs) draft.deleteFile(file, "retention");
  });
  const overBudget = budget !== undefined && draft.bytes > budget.maxBytes;
  if (overBudget) yield* fitBudget(draft, inventory, budget.highWaterBytes);

  const warnings: string[] = [];
  if (draft.count > maxEntries) {
    warnings.push(`maxEntries (${maxEntries}) cannot be met: ${draft.count} sessions are in use`);
  }
  if (overBudget && draft.bytes > budget.highWaterBytes) {
    warnings.push(`the disk budget (${budget.highWaterBytes} bytes) cannot be met: ${draft.bytes} bytes are in use`);
  }
  return warnings;
}

export function* planSteps(snapshot: Snapshot, settings: CleanupSettings, nowMs: number): Steps<CleanupPlan> {
  const inventory = yield* takeInventory(snapshot, nowMs);
  const draft = new Draft(snapshot.sessions.length, inventory);
  const warnings = inventory.doubt
    ? [`nothing is removed, because ${inventory.doubt}; check the sessions, then run \`laneway doctor --fix\``]
    : yield* decide(draft, inventory, settings, nowMs);
  return {
    agentId: snapshot.agentId,
    items: [...draft.items.values()],
    sessions: { before: snapshot.sessions.length, after: draft.count },
    bytes: { before: inventory.totalBytes, after: draft.bytes },
    scannedFiles: snapshot.files.length,
    warnings,
  };
}

/** The one plan behind the warning, the dry run and enforcement. It reads nothing but its arguments. */
export function planCleanup(snapshot: Snapshot, settings: CleanupSettings, nowMs: number): CleanupPlan {
  return runAtOnce(planSteps(snapshot, settings, nowMs));
}
