import * as z from "zod";
import * as shapes from "../shapes.ts";
import { messageFields, sendResult, turnTimeoutMs } from "./chat.ts";
import { type MethodTable, ok } from "./define.ts";

const { checkpoint, entry, label, sessionKey } = shapes;
const key = z.string();
const model = z.string().min(1).describe("`provider/model`, or a model id that one provider has.");
const checkpointParams = z.strictObject({ key: sessionKey, checkpointId: z.string() });
const { queueMode: _, ...steerFields } = messageFields;
const pluginHooks = z.boolean().optional().describe("Laneway has no plugin hooks, so none runs with either value.");
const pluginName = z.string().regex(/^[\w@][\w@./-]{0,127}$/, "must be 1 to 128 letters, digits or @ . / _ -");

export const sessionChangeMethods = {
  "sessions.create": {
    summary: "Creates a session, and starts a turn if given a message.",
    scope: "operator.write",
    params: z.strictObject({
      key: sessionKey.optional().describe("By default `agent:<id>:dashboard:<uuid>`."),
      agentId: z.string().optional(),
      label: label.optional(),
      model: model.optional(),
      parentSessionKey: sessionKey.optional(),
      message: z.string().optional(),
      task: z.string().optional().describe("The same as `message`."),
      emitCommandHooks: pluginHooks,
    }),
    result: z.object({ ok, key, sessionId: z.string(), entry, runStarted: z.boolean(), runId: z.string().optional() }),
  },
  "sessions.send": {
    summary: "As `chat.send`, to a session that exists.",
    scope: "operator.write",
    params: z.strictObject({ key: sessionKey, ...messageFields, timeoutMs: turnTimeoutMs }),
    result: sendResult,
  },
  "sessions.steer": {
    summary: "As `sessions.send` in `interrupt` mode: aborts the running turn and starts a new one.",
    scope: "operator.write",
    params: z.strictObject({ key: sessionKey, ...steerFields, timeoutMs: turnTimeoutMs }),
    result: sendResult.extend({ interruptedActiveRun: z.boolean() }),
  },
  "sessions.abort": {
    summary: "As `chat.abort`, by key, run id or both.",
    scope: "operator.write",
    params: z.strictObject({
      key: sessionKey.optional(),
      runId: shapes.runId.optional(),
      agentId: z.string().optional(),
    }),
    result: z.object({ ok, abortedRunId: z.string().nullable(), status: z.enum(["aborted", "no-active-run"]) }),
  },
  "sessions.patch": {
    summary: "Changes a session's settings; null clears one. Creates the session if needed.",
    scope: "operator.admin",
    params: z.strictObject({
      key: sessionKey,
      label: label.nullish(),
      model: model.nullish(),
      authProfile: z.string().min(1).nullish().describe("One of the provider's named `apiKeys`."),
      thinkingLevel: shapes.thinkingLevel.nullish(),
      verboseLevel: shapes.verboseLevel.nullish(),
      reasoningLevel: shapes.reasoningLevel.nullish(),
      elevatedLevel: shapes.elevatedLevel.nullish(),
      sendPolicy: shapes.sendPolicy.nullish(),
      queueMode: shapes.queueMode.nullish(),
      queueDebounceMs: shapes.queueDebounceMs.nullish(),
      queueCap: shapes.queueCap.nullish(),
      queueDrop: shapes.queueDrop.nullish(),
    }),
    result: z.object({
      ok,
      path: z.string(),
      key,
      entry,
      resolved: z.looseObject({ modelProvider: z.string(), model: z.string() }),
    }),
    unsupported: [
      "fastMode",
      "traceLevel",
      "responseUsage",
      "execHost",
      "execSecurity",
      "execAsk",
      "execNode",
      "groupActivation",
      "spawnedBy",
      "spawnedWorkspaceDir",
      "spawnDepth",
      "subagentRole",
      "subagentControlScope",
      "inheritedToolAllow",
      "inheritedToolDeny",
    ],
  },
  "sessions.pluginPatch": {
    summary: "Stores a JSON value on the session's row, under `pluginExtensions.<pluginId>.<namespace>`.",
    scope: "operator.admin",
    params: z.strictObject({
      key: sessionKey,
      pluginId: pluginName,
      namespace: pluginName,
      value: z.unknown().optional(),
      unset: z.boolean().optional(),
    }),
    result: z.object({ ok, key, value: z.unknown().optional() }),
  },
  "sessions.reset": {
    summary: "Cancels the session's work, archives its transcript and starts a new one. Settings stay.",
    scope: "operator.admin",
    params: z.strictObject({ key: sessionKey, reason: z.enum(["new", "reset"]).optional() }),
    result: z.object({ ok, key, entry }),
  },
  "sessions.delete": {
    summary: "Cancels the session's work, removes its row and archives its transcript.",
    scope: "operator.admin",
    params: z.strictObject({
      key: sessionKey,
      deleteTranscript: z.literal(true, "the transcript is always archived, so only true is supported").optional(),
      emitLifecycleHooks: pluginHooks,
    }),
    result: z.object({ ok, key, deleted: z.boolean(), archived: z.array(z.string()) }),
  },
  "sessions.fork": {
    summary: "Copies a conversation, whole or up to an entry, into a new session.",
    scope: "operator.write",
    params: z.strictObject({ key: sessionKey, entryId: z.string().optional().describe("The last entry to copy.") }),
    result: z.object({ ok, sourceKey: key, key, sessionId: z.string(), entry }),
  },
  "sessions.compact": {
    summary: "Summarizes the older part of the context, after any running turn.",
    scope: "operator.admin",
    params: z.strictObject({
      key: sessionKey,
      focus: z.string().max(10_000).optional().describe("What the summary should attend to."),
    }),
    result: z.object({
      ok,
      key,
      compacted: z.boolean(),
      reason: z.string().optional(),
      result: z
        .object({
          summary: z.string(),
          firstKeptEntryId: z.string(),
          tokensBefore: z.number(),
          tokensAfter: z.number(),
        })
        .optional(),
    }),
    unsupported: ["maxLines"],
  },
  "sessions.compaction.list": {
    summary: "A session's checkpoints, one for each compaction, newest first.",
    scope: "operator.read",
    params: z.strictObject({ key: sessionKey, limit: z.int().min(1).max(1000).optional().describe("100 by default.") }),
    result: z.object({ ok, key, checkpoints: z.array(checkpoint) }),
  },
  "sessions.compaction.get": {
    summary: "One checkpoint.",
    scope: "operator.read",
    params: checkpointParams,
    result: z.object({ ok, key, checkpoint }),
  },
  "sessions.compaction.branch": {
    summary: "Starts a new session from the conversation as it was just before a compaction.",
    scope: "operator.write",
    params: checkpointParams,
    result: z.object({ ok, sourceKey: key, key, sessionId: z.string(), checkpoint, entry }),
  },
  "sessions.compaction.restore": {
    summary: "Takes the session back to just before a compaction. The later transcript is archived whole.",
    scope: "operator.admin",
    params: checkpointParams,
    result: z.object({ ok, key, sessionId: z.string(), checkpoint, entry }),
  },
} as const satisfies MethodTable;
