import * as z from "zod";
import type { MethodTable } from "./define.ts";

export const channelName = z
  .string()
  .regex(/^[A-Za-z\d][\w.-]{0,63}$/, "a channel's name is 1 to 64 letters, digits, _, . or -");
export const chatType = z.enum(["direct", "group", "channel", "room"]);

const id = z.string().min(1).max(512);

const delivery = z.object({
  id: z.string(),
  sessionKey: z.string(),
  runId: z.string(),
  to: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("channel"),
      channel: z.string(),
      accountId: z.string().optional(),
      chatType,
      peerId: z.string(),
      threadId: z.string().optional(),
    }),
    z.object({ kind: z.literal("session"), key: z.string() }),
  ]),
  preview: z.string().describe("The start of the text. The session's history has all of it."),
  state: z.enum(["pending", "failed"]),
  createdAt: z.number(),
  attempts: z.number(),
  nextAttemptAt: z.number().optional(),
  lastError: z.string().optional(),
});

export const channelMethods = {
  "messages.ingest": {
    summary: "Routes a channel's message to its session. Answers once the message is on disk.",
    scope: "operator.write",
    params: z.strictObject({
      channel: channelName,
      accountId: id.optional(),
      chatType,
      peerId: id.describe("The person of a direct chat, else the group, channel or room."),
      senderId: id.optional().describe("In a direct chat, `peerId` by default."),
      senderName: z.string().max(512).optional(),
      threadId: id.optional(),
      text: z.string(),
      messageId: id.describe("Unique within its conversation. A repeat gets the first answer, and no second turn."),
    }),
    result: z.object({ sessionKey: z.string(), runId: z.string() }),
  },
  "outbox.list": {
    summary: "Replies that have not reached their channel, oldest first.",
    scope: "operator.read",
    params: z.strictObject({
      state: delivery.shape.state.optional(),
      key: z.string().min(1).optional().describe("Required of a token that is limited to some keys."),
      limit: z.int().min(1).max(1000).default(100),
    }),
    result: z.object({ deliveries: z.array(delivery), total: z.number() }),
  },
  "outbox.retry": {
    summary: "Tries a failed or waiting delivery now, with its attempts counted anew.",
    scope: "operator.write",
    params: z.strictObject({ id: z.string().min(1) }),
    result: delivery,
  },
} as const satisfies MethodTable;
