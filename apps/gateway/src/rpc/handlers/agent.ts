import { once } from "node:events";
import { GatewayError, type ParsedParams } from "@laneway/protocol";
import type { EndedReceipt } from "@laneway/transcript-store";
import { invalidRequest } from "../../errors.ts";
import { refOf } from "../../models/catalog.ts";
import { deadline, onAbort } from "../../timing.ts";
import { storedReply } from "../../views/reply.ts";
import { type Call, type Handlers, keyOf } from "../call.ts";
import { checkMessage, submitMessage } from "./send.ts";

/** OpenClaw's clients read a failed run from the payload as well as from the error. */
export class FailedRun extends GatewayError {
  readonly payload: object;

  constructor(runId: string, reason: string) {
    super({ code: "UNAVAILABLE", message: reason, details: { code: "RUN_FAILED" } });
    this.payload = { runId, status: "error", summary: reason };
  }
}

const wasAborted = ({ state }: EndedReceipt): boolean => state === "cancelled" || state === "dropped";
const stopReasonOf = (receipt: EndedReceipt): string | undefined => (wasAborted(receipt) ? receipt.reason : "stop");

async function keyBySessionId(
  call: Call,
  { sessionId = "", sessionKey, agentId }: ParsedParams<"agent">,
): Promise<string> {
  const key = (await call.runtime.store.find({ sessionId }))?.key;
  if (!key || !call.grant.covers(key)) throw invalidRequest(`No session found: ${sessionId}`, "NOT_FOUND");
  if (key !== keyOf(call, sessionKey ?? key, agentId))
    throw invalidRequest("invalid agent params: sessionId and sessionKey name different sessions");
  return key;
}

export const agentHandlers = {
  async agent(params, call) {
    const { runtime, signal } = call;
    const { settings, store, pipeline } = runtime;
    const { sessionKey = "main", agentId, label, provider, model: modelId, timeout, extraSystemPrompt } = params;
    const key = params.sessionId === undefined ? keyOf(call, sessionKey, agentId) : await keyBySessionId(call, params);
    if (provider && !modelId) throw invalidRequest("invalid agent params: provider needs model too");
    const model = modelId && refOf(settings.models.require(provider ? `${provider}/${modelId}` : modelId));
    if (label !== undefined) {
      checkMessage(params);
      await pipeline.patch(key, { label });
    }
    const timeoutMs = timeout ? Math.ceil(timeout * 1000) : undefined;
    const { receipt: accepted } = await submitMessage(call, key, params, {
      model: model || undefined,
      timeoutMs,
      extraSystemPrompt,
    });
    const { runId, acceptedAt } = accepted;
    if (!("endedAt" in accepted)) call.respondEarly({ runId, sessionKey: key, status: "accepted", acceptedAt });

    const { receipt, text: liveText } = await pipeline.outcome(runId, signal);
    if (receipt.state === "failed") throw new FailedRun(runId, receipt.reason ?? "the turn failed");
    const text = liveText ?? (await storedReply(runtime, receipt));
    const row = await store.row(key);
    const aborted = wasAborted(receipt);
    const [input, output] = [row?.inputTokens ?? 0, row?.outputTokens ?? 0];
    const agentMeta = {
      sessionId: receipt.sessionId,
      provider: row?.modelProvider,
      model: row?.model,
      contextTokens: row?.contextTokens,
      usage: { input, output, total: input + output },
    };
    const meta = {
      durationMs: receipt.endedAt - acceptedAt,
      aborted,
      outcome: receipt.state,
      stopReason: stopReasonOf(receipt),
      answeredBy: receipt.answeredBy,
      finalAssistantVisibleText: text || undefined,
      agentMeta,
    };
    return {
      runId,
      status: "ok",
      summary: aborted ? receipt.state : "completed",
      result: { payloads: text ? [{ text, mediaUrl: null }] : [], meta },
    };
  },

  async "agent.wait"({ runId, timeoutMs = 30_000 }, { runtime, grant, signal }) {
    const stop = new AbortController();
    using _withClient = onAbort(signal, (reason) => stop.abort(reason));
    using _limit = deadline(runtime.clock, timeoutMs, () => stop.abort());
    const ended = await runtime.pipeline.outcome(runId, stop.signal).catch((error) => {
      if (!stop.signal.aborted) throw error;
    });
    if (!ended || !grant.covers(ended.receipt.key)) {
      // An early answer would tell a limited token when someone else's run ended.
      if (!stop.signal.aborted) await once(stop.signal, "abort");
      return { runId, status: "timeout" };
    }
    const { state, endedAt, reason } = ended.receipt;
    return state === "failed"
      ? { runId, status: "error", outcome: state, endedAt, error: reason }
      : { runId, status: "ok", outcome: state, endedAt, stopReason: stopReasonOf(ended.receipt) };
  },
} satisfies Handlers;
