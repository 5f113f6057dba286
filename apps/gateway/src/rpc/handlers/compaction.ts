import { type Checkpoint, GatewayError } from "@laneway/protocol";
import type { CopyRange } from "@laneway/transcript-store";
import { invalidRequest } from "../../errors.ts";
import { Cancellation } from "../../pipeline/activity.ts";
import { restoreSession } from "../../pipeline/lifecycle.ts";
import { compactOnRequest, whyNotCompacted } from "../../upkeep/compact.ts";
import { type Call, type Handlers, keyOf, requireRow } from "../call.ts";
import { forkSession } from "./session-changes.ts";

async function requireCheckpoint(
  call: Call,
  params: { key: string; checkpointId: string },
): Promise<{ key: string; checkpoint: Checkpoint; range: CopyRange }> {
  const key = keyOf(call, params.key);
  const row = await requireRow(call.runtime, key);
  const checkpoint = await call.runtime.checkpoints.find(key, row, params.checkpointId);
  if (!checkpoint) throw invalidRequest(`checkpoint not found: ${params.checkpointId}`, "NOT_FOUND");
  return { key, checkpoint, range: { sessionId: checkpoint.sessionId, beforeEntryId: checkpoint.checkpointId } };
}

export const compactionHandlers = {
  async "sessions.compact"({ key: input, focus }, call) {
    const { store, pipeline } = call.runtime;
    const key = keyOf(call, input);
    if (!(await store.row(key))) return { ok: true, key, compacted: false, reason: "no sessionId" };
    const outcome = await pipeline
      .with(key, (conversation) => conversation.exclusively((work) => compactOnRequest(work, focus)))
      .catch((error) => (error instanceof Cancellation ? error : Promise.reject(error)));
    if (outcome instanceof Cancellation) return { ok: true, key, compacted: false, reason: outcome.message };
    if (outcome.kind === "failed") {
      const message = `compaction failed, and nothing was changed: ${outcome.reason}`;
      throw new GatewayError({ code: "UNAVAILABLE", message, details: { code: "COMPACTION_FAILED" }, retryable: true });
    }
    if (outcome.kind !== "compacted") return { ok: true, key, compacted: false, reason: whyNotCompacted(outcome) };
    const { kind: _, ...result } = outcome;
    return { ok: true, key, compacted: true, result };
  },

  async "sessions.compaction.list"({ key: input, limit }, call) {
    const key = keyOf(call, input);
    const row = await call.runtime.store.row(key);
    return { ok: true, key, checkpoints: row ? await call.runtime.checkpoints.list(key, row, limit) : [] };
  },

  async "sessions.compaction.get"(params, call) {
    const { key, checkpoint } = await requireCheckpoint(call, params);
    return { ok: true, key, checkpoint };
  },

  async "sessions.compaction.branch"(params, call) {
    const { store } = call.runtime;
    const { key: sourceKey, checkpoint, range } = await requireCheckpoint(call, params);
    const { label } = await requireRow(call.runtime, sourceKey);
    let free = label && `${label} (checkpoint)`;
    for (let number = 2; free && (await store.find({ label: free })); number++)
      free = `${label} (checkpoint ${number})`;
    return { ok: true, sourceKey, checkpoint, ...(await forkSession(call, sourceKey, range, { label: free })) };
  },

  async "sessions.compaction.restore"(params, call) {
    const { key, checkpoint, range } = await requireCheckpoint(call, params);
    const entry = await restoreSession(call.runtime, key, range);
    return { ok: true, key, sessionId: entry.sessionId, checkpoint, entry };
  },
} satisfies Handlers;
