import * as z from "zod";
import { cronEvent } from "./methods/cron.ts";
import { message, outcome, row } from "./shapes.ts";

const run = { runId: z.string(), sessionKey: z.string(), seq: z.number().describe("Counts this run's events.") };

const agentEvent = z.object({
  ...run,
  ts: z.number(),
  stream: z.enum(["lifecycle", "assistant", "thinking", "tool"]),
  data: z
    .record(z.string(), z.unknown())
    .describe(
      "lifecycle: `{phase: start, end or error}`; assistant and thinking: `{text, delta}`; " +
        "tool: `{phase: start, name, toolCallId, args}`, then `{phase: result, name, toolCallId, isError, result}`.",
    ),
});

export const events = {
  chat: z
    .object({
      ...run,
      state: z.enum(["delta", "final", "aborted", "error"]),
      deltaText: z.string().optional().describe("The new text of a delta."),
      message: message.omit({ __openclaw: true }).optional().describe("All text of the turn so far."),
      outcome: outcome.optional(),
      answeredBy: z.string().optional().describe("The run whose final event carries the reply."),
      stopReason: z.string().optional().describe("Why it was cancelled or dropped."),
      errorMessage: z.string().optional(),
      errorKind: z.enum(["timeout", "rate_limit", "context_length", "unknown"]).optional(),
    })
    .describe("A reply as it streams, then exactly one `final`, `aborted` or `error` for each `runId`."),
  agent: agentEvent.describe("A turn's progress. Stream `tool` goes only to clients with the `tool-events` cap."),
  "sessions.changed": z
    .looseObject({
      sessionKey: z.string(),
      ts: z.number(),
      phase: z.enum(["start", "message", "end"]).optional(),
      reason: z.string().optional(),
      runId: z.string().optional(),
      session: row.optional().describe("Its fields also stand at the top level. Absent after a delete."),
    })
    .describe("A row changed. Needs `sessions.subscribe`."),
  "session.message": z
    .looseObject({
      sessionKey: z.string(),
      message,
      messageId: z.string(),
      messageSeq: z.number(),
      cursor: z.string().describe("Resumes `sessions.messages.subscribe` after this message."),
      session: row.optional().describe("Absent on an HTTP stream."),
    })
    .describe("A message was stored. Needs either subscription."),
  "session.tool": agentEvent.describe("A tool started or ended. Needs `sessions.subscribe`."),
  "session.operation": z
    .object({
      operationId: z.string(),
      operation: z.literal("compact"),
      phase: z.enum(["start", "end"]),
      sessionKey: z.string(),
      ts: z.number(),
      completed: z.boolean().optional(),
      reason: z.string().optional().describe("Why it did not complete."),
    })
    .describe("A compaction started or ended. Needs `sessions.subscribe`."),
  cron: cronEvent,
  tick: z.object({ ts: z.number() }).describe("Sent every 30 seconds."),
  shutdown: z
    .object({ reason: z.string(), restartExpectedMs: z.number().nullable() })
    .describe("The gateway is stopping; the socket closes with 1012."),
} as const;

export type EventName = keyof typeof events;
export type EventPayload<E extends EventName> = z.output<(typeof events)[E]>;
