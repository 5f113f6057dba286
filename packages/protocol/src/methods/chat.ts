import * as z from "zod";
import { LIMITS } from "../constants.ts";
import {
  attachment,
  label,
  message,
  outcome,
  queueMode,
  receipt,
  runId,
  sessionKey,
  thinkingLevel,
} from "../shapes.ts";
import { type MethodTable, ok } from "./define.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const messageFields = {
  message: z.string(),
  idempotencyKey: runId.optional().describe("Becomes the `runId`. Sending it again never makes a second turn."),
  queueMode: queueMode.optional().describe("What this message does if a turn is running."),
  thinking: thinkingLevel.optional().describe("The thinking level for this turn alone."),
  attachments: z.array(attachment).max(20).optional(),
};
export const turnTimeoutMs = z
  .int()
  .min(0)
  .max(LONGEST_TIMER_MS)
  .optional()
  .describe("This turn's time limit. With 0, the configured one.");

const deliver = z
  .literal(false, "a reply goes back to where its message came from, so only false is supported")
  .optional();

export const sendResult = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  status: z
    .enum(["started", "in_flight", "ok"])
    .describe("A repeated key gives `in_flight`, or `ok` once it has ended."),
});

export const historyPage = {
  limit: z.int().min(1).max(LIMITS.pageItems).optional().describe("The newest this many; 200 by default."),
  cursor: z.coerce.number().int().min(1).optional().describe("A page's `nextCursor`: gives the page before it."),
  sessionId: z.string().optional().describe("Reads a past generation of the session."),
};

export const chatMethods = {
  "chat.send": {
    summary: "Stores a message, acknowledges it, and answers it through `chat` events. Creates the session if needed.",
    scope: "operator.write",
    params: z.strictObject({
      sessionKey,
      sessionId: z.string().optional().describe("A check: the message is refused if this id is another session's."),
      ...messageFields,
      timeoutMs: turnTimeoutMs,
      deliver,
    }),
    result: sendResult,
    unsupported: [
      "fastMode",
      "originatingChannel",
      "originatingTo",
      "originatingAccountId",
      "originatingThreadId",
      "systemInputProvenance",
      "systemProvenanceReceipt",
    ],
  },
  "chat.history": {
    summary: "A page of a session's messages, oldest first. An unknown key has none.",
    scope: "operator.read",
    params: z.strictObject({
      sessionKey,
      ...historyPage,
      maxChars: z.int().min(1).optional().describe("Cuts each text at this length; 8000 by default."),
    }),
    result: z.object({
      sessionKey: z.string(),
      sessionId: z.string().optional(),
      messages: z.array(message),
      hasMore: z.boolean(),
      nextCursor: z.string().optional(),
      thinkingLevel: z.string(),
      verboseLevel: z.string().optional(),
    }),
  },
  "chat.abort": {
    summary: "Cancels one message, running or waiting. Without `runId`: the running turn and all that waits.",
    scope: "operator.write",
    params: z.strictObject({ sessionKey, runId: runId.optional() }),
    result: z.object({ ok, aborted: z.boolean(), runIds: z.array(z.string()) }),
  },
  "chat.inject": {
    summary: "Appends an assistant message without calling the model.",
    scope: "operator.admin",
    params: z.strictObject({ sessionKey, message: z.string().min(1), label: z.string().max(100).optional() }),
    result: z.object({ ok, messageId: z.string() }),
  },
  agent: {
    summary: "As `chat.send`, but answers twice under one id: `accepted`, then the result below.",
    scope: "operator.write",
    params: z.strictObject({
      ...messageFields,
      sessionKey: sessionKey.optional().describe("By default the agent's main session."),
      sessionId: z.string().optional().describe("Names the session instead of `sessionKey`."),
      agentId: z.string().optional(),
      label: label.optional().describe("Labels the session."),
      provider: z.string().optional(),
      model: z.string().optional().describe("The model for this turn alone."),
      timeout: z
        .number()
        .min(0)
        .max(2_000_000)
        .optional()
        .describe("This turn's time limit, in seconds. With 0, the configured one."),
      extraSystemPrompt: z.string().max(100_000).optional(),
      deliver,
      bestEffortDeliver: deliver,
      channel: z
        .literal("webchat", "a client's messages come from the channel webchat; for another, use messages.ingest")
        .optional(),
    }),
    result: z.object({
      runId: z.string(),
      status: z.enum(["ok", "error"]),
      summary: z.string(),
      result: z.object({
        payloads: z.array(z.object({ text: z.string(), mediaUrl: z.null() })),
        meta: z.looseObject({ durationMs: z.number(), aborted: z.boolean(), outcome }),
      }),
    }),
    unsupported: [
      "threadId",
      "to",
      "replyTo",
      "replyChannel",
      "accountId",
      "replyAccountId",
      "groupId",
      "groupChannel",
      "groupSpace",
      "lane",
      "promptMode",
      "inputProvenance",
    ],
  },
  "agent.wait": {
    summary: "Waits for a message's outcome.",
    scope: "operator.write",
    params: z.strictObject({
      runId,
      timeoutMs: z.int().min(0).max(LONGEST_TIMER_MS).optional().describe("30000 by default."),
    }),
    result: z.object({
      runId: z.string(),
      status: z.enum(["ok", "error", "timeout"]),
      outcome: outcome.optional(),
      endedAt: z.number().optional(),
      stopReason: z.string().optional().describe("`stop`, or why it was cancelled or dropped."),
      error: z.string().optional(),
    }),
  },
  "queue.list": {
    summary: "The running and waiting messages of one session, or of all.",
    scope: "operator.read",
    params: z.strictObject({
      key: sessionKey.optional(),
      limit: z.int().min(1).max(LIMITS.pageItems).optional().describe("1000 by default."),
    }),
    result: z.object({ items: z.array(receipt), totalCount: z.number() }),
  },
  "queue.receipt": {
    summary: "What became of a message.",
    scope: "operator.read",
    params: z.strictObject({ runId }),
    result: receipt,
  },
} as const satisfies MethodTable;
