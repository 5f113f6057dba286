import * as z from "zod";
import { LIMITS } from "../constants.ts";
import { label, message, row, sessionKey, thinkingChoices } from "../shapes.ts";
import { historyPage } from "./chat.ts";
import { type MethodTable, noParams, ok } from "./define.ts";

const agentId = z.string().optional();
const pageLimit = z.int().min(1).max(LIMITS.pageItems).optional();
const extras = { includeDerivedTitles: z.boolean().optional(), includeLastMessage: z.boolean().optional() };
const agentlessRows = z
  .boolean()
  .optional()
  .describe("No session is outside an agent, so either value finds the same.");
const agentless = { includeGlobal: agentlessRows, includeUnknown: agentlessRows };
const subscribed = z.boolean();

export const sessionReadMethods = {
  "sessions.list": {
    summary: "A page of sessions, most recently updated first.",
    scope: "operator.read",
    params: z.strictObject({
      limit: pageLimit.describe("100 by default."),
      offset: z.int().min(0).optional(),
      activeMinutes: z.number().positive().optional().describe("Only those updated this recently."),
      agentId,
      label: label.optional(),
      spawnedBy: sessionKey.optional(),
      search: z.string().max(512).optional().describe("Part of a key, label, name or session id."),
      configuredAgentsOnly: z.boolean().optional(),
      ...extras,
      ...agentless,
    }),
    result: z.object({
      ts: z.number(),
      path: z.string(),
      count: z.number(),
      totalCount: z.number(),
      limitApplied: z.number(),
      nextOffset: z.number().nullable(),
      hasMore: z.boolean(),
      defaults: z.looseObject({
        modelProvider: z.string(),
        model: z.string(),
        contextTokens: z.number(),
        ...thinkingChoices,
      }),
      sessions: z.array(row),
    }),
  },
  "sessions.describe": {
    summary: "One session's row.",
    scope: "operator.read",
    params: z.strictObject({ key: sessionKey, agentId, ...extras }),
    result: z.object({ session: row.nullable() }),
  },
  "sessions.resolve": {
    summary: "Finds a session's key from exactly one of key, session id and label.",
    scope: "operator.read",
    params: z.strictObject({
      key: sessionKey.optional(),
      sessionId: z.string().optional(),
      label: label.optional(),
      agentId,
      spawnedBy: sessionKey.optional(),
      ...agentless,
    }),
    result: z.object({ ok, key: z.string() }),
  },
  "sessions.preview": {
    summary: "The last few messages of several sessions, as short texts.",
    scope: "operator.read",
    params: z.strictObject({
      keys: z.array(sessionKey).min(1).max(100),
      limit: z.int().min(1).max(50).optional().describe("12 by default."),
      maxChars: z.int().min(20).max(2000).optional().describe("240 by default."),
    }),
    result: z.object({
      ts: z.number(),
      previews: z.array(
        z.object({
          key: z.string(),
          status: z.enum(["ok", "missing"]),
          items: z.array(z.object({ role: z.enum(["user", "assistant", "tool", "system"]), text: z.string() })),
        }),
      ),
    }),
  },
  "sessions.get": {
    summary: "As `chat.history`, with texts uncut.",
    scope: "operator.read",
    params: z.strictObject({ key: sessionKey, ...historyPage }),
    result: z.object({ messages: z.array(message), hasMore: z.boolean(), nextCursor: z.string().optional() }),
  },
  "sessions.generations": {
    summary: "A session's transcripts, newest first: the current one and those that a reset or delete archived.",
    scope: "operator.read",
    params: z.strictObject({ key: sessionKey }),
    result: z.object({
      key: z.string(),
      generations: z.array(
        z.object({
          sessionId: z.string(),
          state: z.enum(["current", "reset", "deleted"]),
          archivedAt: z.number().optional(),
          bytes: z.number(),
        }),
      ),
    }),
  },
  "sessions.search": {
    summary: "Full-text search over current and past transcripts. The query is plain text.",
    scope: "operator.read",
    params: z.strictObject({
      query: z.string().trim().min(1).max(1000),
      key: sessionKey.optional(),
      agentId,
      limit: pageLimit.describe("20 by default."),
    }),
    result: z.object({
      hits: z.array(
        z.object({ key: z.string(), sessionId: z.string(), seq: z.number(), role: z.string(), snippet: z.string() }),
      ),
      indexing: z.boolean().describe("The index is still being built, so hits may be missing."),
    }),
  },
  "sessions.subscribe": {
    summary: "Starts `sessions.changed` and `session.*` events for every session.",
    scope: "operator.read",
    params: noParams,
    result: z.object({ subscribed }),
  },
  "sessions.unsubscribe": {
    summary: "Ends `sessions.subscribe`.",
    scope: "operator.read",
    params: noParams,
    result: z.object({ subscribed }),
  },
  "sessions.messages.subscribe": {
    summary: "Starts `session.message` events for one session, which need not exist yet.",
    scope: "operator.read",
    params: z.strictObject({
      key: sessionKey,
      agentId,
      cursor: z
        .string()
        .regex(/^.+:\d+$/, "must be <sessionId>:<seq>")
        .optional()
        .describe("The last event's `cursor`, `<sessionId>:<seq>`. What was stored since is sent first."),
    }),
    result: z.object({
      subscribed,
      key: z.string(),
      resync: z.boolean().describe("The cursor is not in the current transcript: read the history again."),
    }),
  },
  "sessions.messages.unsubscribe": {
    summary: "Ends `sessions.messages.subscribe` for one session.",
    scope: "operator.read",
    params: z.strictObject({ key: sessionKey, agentId }),
    result: z.object({ subscribed, key: z.string() }),
  },
} as const satisfies MethodTable;
