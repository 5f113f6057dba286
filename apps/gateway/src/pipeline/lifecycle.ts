// Changes that replace or remove a session's transcript.
import { resetPatch } from "@laneway/maintenance";
import { parentKey } from "@laneway/session-keys";
import type { Claim, CopyRange, SessionRow } from "@laneway/transcript-store";
import type { Runtime } from "../runtime.ts";
import { isWorthFlushing, whySkipped } from "../upkeep/flush.ts";
import type { SessionChange } from "./change.ts";
import type { Conversation } from "./conversation.ts";
import type { Item } from "./inbound.ts";

const all = (items: Item[]): Item[] => items;

/** The one reset, whether a command, a call or a rule asked for it. */
export async function resetChange(runtime: Runtime, claim: Claim, reason: string): Promise<SessionChange> {
  const { key } = claim;
  const isWorthIt = await isWorthFlushing(claim);
  const skipped = isWorthIt && whySkipped(runtime, key, await claim.row());
  const flush = isWorthIt && !skipped;
  return {
    restart: "empty",
    patch: ({ sessionId, memoryFlushPending = [], forkedFromParent = false }) => ({
      ...resetPatch(),
      // A thread that was asked to start afresh must not begin with its parent's context.
      ...(parentKey(key) && { forkedFromParent }),
      ...(skipped && { memoryFlushAt: runtime.clock.now(), memoryFlushOutcome: `skipped: ${skipped}` }),
      ...(flush && { memoryFlushPending: [...memoryFlushPending, sessionId] }),
    }),
    reason,
    onStored: () => flush && runtime.pipeline.resetFlushes.start(key),
  };
}

async function replaceTranscript(
  conversation: Conversation,
  reason: string,
  plan: (claim: Claim) => SessionChange | Promise<SessionChange>,
): Promise<SessionRow> {
  let row: SessionRow | undefined;
  await conversation.cancel(reason, all, async () => {
    row = (await conversation.writer.write(plan))?.row;
  });
  return row as SessionRow;
}

export function resetSession(runtime: Runtime, key: string, reason: string): Promise<SessionRow> {
  return runtime.pipeline.with(key, (conversation) =>
    replaceTranscript(conversation, "reset", (claim) => resetChange(runtime, claim, reason)),
  );
}

/** Gives the key a copy of part of one of its transcripts. The current one is archived whole. */
export function restoreSession(runtime: Runtime, key: string, range: CopyRange): Promise<SessionRow> {
  const change: SessionChange = {
    restart: range,
    patch: ({ sessionId, restoredFrom = [] }) => ({
      restoredFrom: [sessionId, ...restoredFrom],
      totalTokens: undefined,
      totalTokensFresh: false,
      compactionFailure: undefined,
    }),
    reason: "checkpoint-restore",
  };
  return runtime.pipeline.with(key, (conversation) => replaceTranscript(conversation, "restore", () => change));
}

/** Resolves with the archive's location. */
export function deleteSession(runtime: Runtime, key: string): Promise<string | undefined> {
  return runtime.pipeline.with(key, async (conversation) => {
    let archive: string | undefined;
    await conversation.cancel("delete", all, async () => {
      await using hold = await conversation.writer.hold();
      archive = await hold.claim.remove();
      runtime.bus.publish({ key, entries: [], reason: "delete" });
    });
    return archive;
  });
}
