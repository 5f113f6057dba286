import * as z from "zod";

export const sessionKey = z
  .string()
  .min(1)
  .max(512)
  .describe("A session key. A bare name belongs to the default agent.");
export const runId = z.string().min(1).max(512);
export const label = z.string().trim().min(1).max(512);
const time = z.number().describe("Epoch milliseconds.");

export const queueMode = z.enum([
  "collect",
  "followup",
  "steer",
  "queue",
  "steer-backlog",
  "steer+backlog",
  "interrupt",
]);
export const queueDrop = z.enum(["summarize", "old", "new"]);
export const queueDebounceMs = z.int().min(0).max(3_600_000);
export const queueCap = z.int().min(1).max(10_000);
export const thinkingLevel = z.enum(["off", "minimal", "low", "medium", "high", "xhigh"]);
export const verboseLevel = z.enum(["off", "on", "full"]);
export const reasoningLevel = z.enum(["off", "on", "stream"]);
export const elevatedLevel = z.enum(["off", "on"]);
export const sendPolicy = z.enum(["allow", "deny"]);

export const attachment = z.strictObject({
  type: z.literal("image", "only images are supported").optional(),
  mimeType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]),
  fileName: z.string().max(512).optional().describe("Shown in history. The model does not get it."),
  content: z.base64().min(1).describe("The image, in base64."),
});

const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("thinking"), thinking: z.string() }),
  z.object({
    type: z.literal("image"),
    mimeType: z.string(),
    fileName: z.string().optional(),
    bytes: z.number(),
    omitted: z.literal(true),
  }),
  z.object({ type: z.literal("toolCall"), id: z.string(), name: z.string(), arguments: z.unknown() }),
]);
export type Block = z.infer<typeof block>;

export const message = z
  .looseObject({
    role: z.enum(["user", "assistant", "toolResult", "system"]),
    content: z.array(block),
    timestamp: time,
    senderLabel: z.string().optional(),
    runId: z.string().optional().describe("The message's receipt, or for a reply that of the message it answers."),
    provider: z.string().optional(),
    model: z.string().optional(),
    stopReason: z.string().optional(),
    errorMessage: z.string().optional(),
    toolCallId: z.string().optional(),
    toolName: z.string().optional(),
    isError: z.boolean().optional(),
    __openclaw: z
      .object({ id: z.string(), seq: z.number(), kind: z.literal("compaction").optional() })
      .describe("The transcript entry's id, and its position among messages and compactions, from 1."),
  })
  .meta({ title: "Message" });
export type Message = z.infer<typeof message>;

export const thinkingChoices = {
  thinkingOptions: z.array(z.string()).describe("The thinking levels that make a difference to the model."),
  thinkingLevels: z.array(z.object({ id: z.string(), label: z.string() })).describe("The same, for a menu."),
  thinkingDefault: z.string(),
};

export const row = z
  .looseObject({
    key: z.string(),
    kind: z.enum(["direct", "group"]),
    agentId: z.string(),
    sessionId: z.string(),
    updatedAt: time,
    sessionStartedAt: time.optional(),
    lastInteractionAt: time.optional(),
    label: z.string().optional(),
    displayName: z.string().optional(),
    channel: z.string().optional(),
    chatType: z.string().optional(),
    modelProvider: z.string(),
    model: z.string(),
    thinkingLevel: z.string().optional(),
    ...thinkingChoices,
    verboseLevel: z.string().optional(),
    reasoningLevel: z.string().optional(),
    elevatedLevel: z.string().optional(),
    sendPolicy: z.string().optional(),
    queueMode: z.string().optional(),
    inputTokens: z.number().optional(),
    outputTokens: z.number().optional(),
    totalTokens: z.number().optional().describe("The context's size."),
    totalTokensFresh: z.boolean(),
    contextTokens: z.number().optional().describe("The model's window."),
    compactionCount: z.number().optional(),
    compactionCheckpointCount: z.number().optional().describe("The same as `compactionCount`."),
    status: z.enum(["running", "done", "failed", "killed", "timeout"]).optional(),
    startedAt: time.optional(),
    endedAt: time.optional(),
    runtimeMs: z.number().optional(),
    abortedLastRun: z.boolean().optional(),
    hasActiveRun: z.boolean(),
    parentSessionKey: z.string().optional(),
    spawnedBy: z.string().optional(),
    derivedTitle: z.string().optional(),
    lastMessagePreview: z.string().optional(),
  })
  .meta({ title: "Row" });
export type Row = z.infer<typeof row>;

export const entry = z
  .looseObject({ sessionId: z.string(), updatedAt: time })
  .meta({ title: "Entry", description: "The session's row as sessions.json stores it." });

export const outcome = z.enum(["answered", "silent", "dropped", "cancelled", "failed"]);
export type Outcome = z.infer<typeof outcome>;

export const receipt = z
  .object({
    runId: z.string(),
    sessionKey: z.string(),
    state: z.enum(["queued", "running", ...outcome.options]),
    position: z.number().optional().describe("While queued: the place in line, from 1."),
    reason: z.string().optional().describe("Why it waits, or why it ended as it did."),
    answeredBy: z.string().optional().describe("The run whose reply covers this message too."),
    text: z.string().optional().describe("While queued or running: the start of the message."),
    acceptedAt: time,
    endedAt: time.optional(),
  })
  .meta({ title: "Receipt" });
export type Receipt = z.infer<typeof receipt>;

export const checkpoint = z
  .object({
    checkpointId: z.string(),
    sessionKey: z.string(),
    sessionId: z.string(),
    createdAt: time,
    reason: z.string().describe("`manual`, `auto-threshold` or `overflow-retry`."),
    tokensBefore: z.number().optional(),
    tokensAfter: z.number().optional(),
    summary: z.string(),
    firstKeptEntryId: z.string().optional(),
    preCompaction: z.object({ sessionId: z.string(), leafId: z.string().nullable() }),
    postCompaction: z.object({ sessionId: z.string(), leafId: z.string(), entryId: z.string() }),
  })
  .meta({ title: "Checkpoint" });
export type Checkpoint = z.infer<typeof checkpoint>;
