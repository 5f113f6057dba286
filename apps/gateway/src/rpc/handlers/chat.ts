import { LIMITS } from "@laneway/protocol";
import { invalidRequest } from "../../errors.ts";
import { assistantText, GATEWAY_AUTHOR } from "../../models/messages.ts";
import { readPage } from "../../views/history.ts";
import { type Call, type Handlers, keyOf, requireRow } from "../call.ts";
import { send } from "./send.ts";

async function abort({ runtime }: Call, key: string, runId: string | undefined): Promise<string[]> {
  if (!runtime.pipeline.find(key) && (await runtime.store.inbox(key)).length === 0) return [];
  return runtime.pipeline.with(key, (conversation) => {
    if (runId === undefined) conversation.endUpkeep("rpc");
    return conversation.cancel("rpc", (items) => items.filter((item) => item.runId === (runId ?? item.runId)));
  });
}

export const chatHandlers = {
  async "chat.send"({ sessionId, ...params }, call) {
    const key = keyOf(call, params.sessionKey);
    // An id from before a reset passes: OpenClaw's clients keep sending the one that they last saw.
    const owner = sessionId && (await call.runtime.store.find({ sessionId }))?.key;
    if (owner && owner !== key && call.grant.covers(owner))
      throw invalidRequest("invalid chat.send params: sessionId and sessionKey name different sessions");
    return send(call, key, params);
  },

  async "sessions.send"(params, call) {
    const key = keyOf(call, params.key);
    await requireRow(call.runtime, key);
    return send(call, key, params);
  },

  async "sessions.steer"(params, call) {
    const key = keyOf(call, params.key);
    const wasAnswering = call.runtime.pipeline.isAnswering(key, await requireRow(call.runtime, key));
    const result = await send(call, key, { ...params, queueMode: "interrupt" });
    return { ...result, interruptedActiveRun: wasAnswering && result.status === "started" };
  },

  async "chat.history"({ sessionKey, maxChars = 8000, ...request }, call) {
    const { settings } = call.runtime;
    const key = keyOf(call, sessionKey);
    const { page, row, end } = await readPage(call.runtime, key, { ...request, maxChars });
    const thinkingLevel = row?.thinkingLevel ?? settings.likelyAgentOf(key).thinkingDefault;
    return { sessionKey, sessionId: end?.sessionId, ...page, thinkingLevel, verboseLevel: row?.verboseLevel };
  },

  async "chat.abort"({ sessionKey, runId }, call) {
    const runIds = await abort(call, keyOf(call, sessionKey), runId);
    return { ok: true, aborted: runIds.length > 0, runIds };
  },

  async "sessions.abort"({ key: input, runId, agentId }, call) {
    if (input === undefined && runId === undefined)
      throw invalidRequest("invalid sessions.abort params: give key, runId or both");
    const keyOfRun = input === undefined ? (await call.runtime.store.receipt(runId ?? ""))?.key : undefined;
    const named = keyOfRun && call.grant.covers(keyOfRun) ? keyOfRun : input;
    const runIds = named ? await abort(call, keyOf(call, named, agentId), runId) : [];
    const abortedRunId = runIds.find((id) => id === (runId ?? id)) ?? null;
    return { ok: true, abortedRunId, status: abortedRunId ? "aborted" : "no-active-run" };
  },

  async "chat.inject"({ sessionKey, message, label }, call) {
    const { runtime } = call;
    const key = keyOf(call, sessionKey);
    if (Buffer.byteLength(message) > LIMITS.messageBytes)
      throw invalidRequest(`the message is over ${LIMITS.messageBytes} bytes`, "MESSAGE_TOO_LARGE");
    await requireRow(runtime, key);
    const stored = assistantText(GATEWAY_AUTHOR, label ? `[${label}]\n\n${message}` : message, runtime.clock.now());
    const committed = await runtime.pipeline.with(key, ({ writer }) =>
      writer.write(() => ({ append: [{ type: "message", message: stored, laneway: {} }] })),
    );
    return { ok: true, messageId: committed?.entries[0]?.id ?? "" };
  },
} satisfies Handlers;
