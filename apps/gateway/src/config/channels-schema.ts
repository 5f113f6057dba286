import { channelName, chatType } from "@laneway/protocol";
import * as z from "zod";
import { httpUrl } from "./models-schema.ts";
import { milliseconds } from "./session-schema.ts";

const lowerCaseChannel = channelName.lowercase("channel names are lower case");

const address = httpUrl.refine((url) => {
  const parsed = URL.parse(url);
  return !parsed?.username && !parsed?.password;
}, "must not hold a user name or password");

const bridge = z.strictObject({
  webhook: z.strictObject({
    url: address.describe("Gets each reply as a signed POST."),
    secret: z
      .string()
      .regex(
        /^whsec_(?:[A-Za-z\d+/]{4}){8,}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/,
        "must be whsec_ and 24 or more random bytes in base64; make them with: openssl rand -base64 32",
      ),
  }),
});
export type WebhookConfig = z.output<typeof bridge>["webhook"];

const TELEGRAM_USER = 'must be a numeric Telegram id or "*"; the log shows the id of whoever is turned away';
const telegramUsers = z.array(
  z.union([z.int(), z.string().regex(/^(\*|-?\d+)$/, TELEGRAM_USER)], { error: TELEGRAM_USER }),
);

const telegram = z.strictObject({
  enabled: z.boolean().default(true),
  botToken: z.string().regex(/^\d+:[\w-]+$/, "must be the token from @BotFather, such as 123456:ABC-def"),
  apiRoot: address.default("https://api.telegram.org").describe("For a Bot API server of your own."),
  allowFrom: telegramUsers.default([]).describe('Who may write to the bot directly. `"*"` is everyone.'),
  groups: z
    .record(
      z.string().regex(/^(\*|-\d+)$/, 'must be a group\'s id, which is negative, or "*"'),
      z.strictObject({
        requireMention: z.boolean().default(true).describe("Answers only mentions, commands and replies to the bot."),
        allowFrom: telegramUsers.optional().describe("Who is heard there. By default every member."),
      }),
    )
    .default({})
    .describe('The groups that the bot listens in, by id. `"*"` is any other.'),
});
export type TelegramConfig = z.output<typeof telegram>;

export const channelsSchema = z.strictObject({
  telegram: telegram.optional(),
  bridges: z
    .record(lowerCaseChannel, bridge)
    .default({})
    .describe("Where replies go, by the channel name that a bridge gives to `messages.ingest`."),
});

export const bindingsSchema = z
  .array(
    z.strictObject({
      agentId: z.string().min(1),
      match: z.strictObject({
        channel: lowerCaseChannel,
        accountId: z.string().min(1).optional().describe('Any account, if absent or `"*"`.'),
        peer: z.strictObject({ kind: z.enum([...chatType.options, "dm"]), id: z.string().min(1) }).optional(),
      }),
    }),
  )
  .describe("Which agent answers a channel. A peer's binding goes first, then an account's, then a channel's.");

export const commandsSchema = z.strictObject({
  ownerAllowFrom: z
    .array(z.string().regex(/^[a-z\d][a-z\d_.-]*:./s, "must be <channel>:<sender id>, with the channel in lower case"))
    .default([])
    .describe("The senders who are owners, as `<channel>:<sender id>`."),
});

export const outboxSchema = z.strictObject({
  maxAttempts: z.int().min(1).default(10_000).describe("With the default waits, about a week."),
  minDelayMs: milliseconds.default(1000).describe("The wait after the first failure. It doubles with each."),
  maxDelayMs: milliseconds.default(60_000).describe("The longest wait, unless the receiver asks for more."),
  timeoutMs: milliseconds.default(30_000).describe("The time limit of one attempt."),
});
export type OutboxConfig = z.output<typeof outboxSchema>;
