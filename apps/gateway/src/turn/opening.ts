// What happens to a session before a turn's messages enter it.
import { contextSize } from "@laneway/compaction";
import type { SessionType } from "@laneway/maintenance";
import { parentKey, parseKey } from "@laneway/session-keys";
import { type Claim, isStoreError, type NewEntry, type SessionRow } from "@laneway/transcript-store";
import { isLasting, reasonOf } from "../errors.ts";
import { shelfOf } from "../memory/notebook.ts";
import { recallEntry } from "../memory/recall.ts";
import { noticeEntry } from "../pipeline/entries.ts";
import type { Item } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import { buildContext } from "./context.ts";
import { budgetOf } from "./setup.ts";

function typeOf(key: string): SessionType {
  const { kind, thread } = parseKey(key);
  if (thread) return "thread";
  return kind === "group" || kind === "channel" || kind === "room" ? "group" : "direct";
}

/** Judged at the time that the message was accepted, so one that was already waiting never causes a reset. */
export function resetDue(
  { settings }: Runtime,
  { key, payload, acceptedAt }: Item,
  row: SessionRow,
): string | undefined {
  if (payload.startsAfresh) return "new";
  if (payload.source !== "person") return undefined;
  const parsed = parseKey(key);
  const channel = "channel" in parsed && parsed.channel ? parsed.channel : payload.channel;
  return settings.resets.expiredBy({ row, type: typeOf(key), channel }, acceptedAt);
}

interface Fork {
  entries: NewEntry[];
  forked: boolean;
  parent: string;
}

function coldStart({ clock }: Runtime, parent: string, why: string): Fork {
  const notice = `This thread starts without the earlier conversation, which ${why}.`;
  return { entries: [noticeEntry(notice, clock.now())], forked: false, parent };
}

/** For a thread's first turn: a copy of its parent's context, or a notice of why it starts without. */
export async function threadFork(
  runtime: Runtime,
  claim: Claim,
  row: SessionRow,
  { payload }: Item,
): Promise<Fork | undefined> {
  const parent = row.forkedFromParent === undefined ? parentKey(claim.key) : undefined;
  if (!parent) return undefined;
  const inUse =
    row.lastInteractionAt !== undefined ||
    (await claim.context()).some(({ type, laneway }) => type === "message" && laneway?.audience !== "history");
  if (payload.noFork || payload.startsAfresh || inUse) return { entries: [], forked: false, parent };
  try {
    return await copyOf(runtime, parent, claim.key, row);
  } catch (error) {
    if (!isLasting(error) && !isStoreError(error, "UNREADABLE")) throw error;
    runtime.warnings.add(`${claim.key} starts without the context of ${parent}: ${reasonOf(error)}`);
    return coldStart(runtime, parent, "cannot be read");
  }
}

async function copyOf(runtime: Runtime, parent: string, key: string, row: SessionRow): Promise<Fork> {
  const { store, settings } = runtime;
  const source = await store.context(parent);
  const context = buildContext(source);
  if (context.items.length === 0) return { entries: [], forked: false, parent };

  const model = settings.likelyModelOf(key, row);
  // The parent's own budget, since a smaller one would measure a pruned copy.
  const parentBudget = budgetOf(settings, settings.likelyModelOf(parent, await store.row(parent)));
  const tokens = contextSize(context, parentBudget);
  const limit = Math.min(settings.config.session.parentForkMaxTokens || Infinity, model.contextWindow);
  if (tokens > limit) return coldStart(runtime, parent, `has about ${tokens} tokens; the limit is ${limit}`);
  const entries = source.map(
    (entry): NewEntry => (entry.type === "compaction" ? { ...entry, firstKeptEntryIndex: undefined } : entry),
  );
  return { entries, forked: true, parent };
}

/** Notes that cannot be read are reported, and do not hold up the turn. */
export async function recalledNotes(runtime: Runtime, claim: Claim, row: SessionRow): Promise<NewEntry[]> {
  const { settings, notebook, warnings } = runtime;
  try {
    if (settings.agentOf(claim.key).workspaceAccess === "none") return [];
    const { contextWindow } = settings.likelyModelOf(claim.key, row);
    return recallEntry(await notebook.recent(shelfOf(settings, claim.key)), await claim.context(), contextWindow);
  } catch (error) {
    warnings.add(`cannot recall the notes of ${claim.key}: ${reasonOf(error)}`);
    return [];
  }
}
