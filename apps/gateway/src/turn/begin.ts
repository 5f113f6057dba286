import { randomUUID } from "node:crypto";
import { clipText } from "@laneway/compaction";
import { type Batch, escapeFrames } from "@laneway/queue-policy";
import type { Claim, NewEntry, RowPatch, SessionRow } from "@laneway/transcript-store";
import type { SessionChange } from "../pipeline/change.ts";
import { userEntry } from "../pipeline/entries.ts";
import type { Item } from "../pipeline/inbound.ts";
import type { Queued } from "../pipeline/line.ts";
import type { Runtime } from "../runtime.ts";
import { recalledNotes, threadFork } from "./opening.ts";
import { runEnded, runStarted } from "./run-state.ts";

/** How often a turn may begin. One that keeps killing the gateway must not do so for ever. */
const MOST_ATTEMPTS = 3;

/** The text is in the transcript already, where it steered the last turn. */
function followUpEntry({ runId, payload }: Item): NewEntry {
  const content = `[Laneway: now answer this message, which arrived during your last turn.]\n${escapeFrames(clipText(payload.text, 2000))}`;
  return { type: "custom_message", customType: "laneway.followup", content, display: false, laneway: { runId } };
}

function batchEntries({ messages, overflow, clipTo }: Batch<Queued>): NewEntry[] {
  const id = messages.length > 1 || overflow > 0 ? randomUUID() : undefined;
  return messages.map(({ item, steered }, index) => {
    if (steered) return followUpEntry(item);
    return userEntry(
      item,
      id === undefined ? undefined : index < overflow ? { id, overflow: true, clip: clipTo } : { id },
    );
  });
}

/** The store would refuse a label that another session has, and with it the whole turn. */
async function aboutSession({ store }: Runtime, { payload: { about } }: Item): Promise<RowPatch | undefined> {
  const { label, ...rest } = about ?? {};
  return label !== undefined && (await store.find({ label })) ? rest : about;
}

/** Stores a batch's messages and marks them as taken, in one commit. */
export async function beginChange(
  runtime: Runtime,
  claim: Claim,
  row: SessionRow,
  batch: Batch<Queued>,
  lead: Item,
): Promise<SessionChange> {
  const fork = await threadFork(runtime, claim, row, lead);
  const notes = await recalledNotes(runtime, claim, row);
  const about = await aboutSession(runtime, lead);
  const progress = { turnId: lead.runId, sessionId: row.sessionId, attempts: 1 };
  return {
    append: [...(fork?.entries ?? []), ...notes, ...batchEntries(batch)],
    advance: batch.messages.map(({ item }) => ({ runId: item.runId, progress })),
    patch: {
      ...about,
      ...runStarted(runtime.clock.now()),
      ...(lead.payload.source === "person" && {
        lastInteractionAt: Math.max(lead.acceptedAt, row.lastInteractionAt ?? 0),
      }),
      ...(fork && { forkedFromParent: fork.forked, parentSessionKey: fork.parent }),
    },
    phase: "start",
    runId: lead.runId,
  };
}

/** Counts an attempt of a cut turn, or with `-1` takes back one that a clean stop ended. */
export function countAttempt(items: readonly Item[], step: 1 | -1): SessionChange["advance"] {
  return items.flatMap(({ runId, progress }) =>
    progress ? { runId, progress: { ...progress, attempts: progress.attempts + step } } : [],
  );
}

/** Begins a cut turn again, or fails it if that was tried too often. */
export function resumeChange(items: readonly Item[], lead: Item, nowMs: number): SessionChange {
  if ((lead.progress?.attempts ?? 0) < MOST_ATTEMPTS) {
    return { advance: countAttempt(items, 1), patch: runStarted(nowMs), phase: "start", runId: lead.runId };
  }
  const reason = `the gateway died during this turn ${MOST_ATTEMPTS} times, so it is not tried again`;
  return {
    patch: (row) => runEnded(row, "failed", nowMs),
    end: items.map((item) => ({ item, state: "failed", reason })),
    phase: "end",
    runId: lead.runId,
  };
}
