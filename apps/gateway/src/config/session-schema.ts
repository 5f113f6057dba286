import { shapes } from "@laneway/protocol";
import * as z from "zod";
import { maintenanceSchema } from "./maintenance-schema.ts";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en-US", { timeZone }));
  } catch {
    return false;
  }
}

export const milliseconds = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const idleMinutes = z.number().positive().optional().describe("Resets after this long without a person's message.");
const channelName = z.string().regex(/^[^A-Z]+$/, "channel names are lower case");

const resetRule = z.strictObject({
  mode: z
    .enum(["daily", "idle"])
    .optional()
    .describe("`daily`, the default, applies both rules. `idle` applies that rule alone, with 60 minutes by default."),
  atHour: z.int().min(0).max(23).optional().describe("4 by default."),
  timezone: z
    .string()
    .refine(isTimeZone, "must be an IANA time zone, such as Europe/Paris")
    .optional()
    .describe("By default the host's."),
  idleMinutes,
});
const override = resetRule.optional().meta({ sameAs: "session.reset" });

export const sessionSchema = z.strictObject({
  mainKey: z.string().default("main").describe("The name of each agent's main session."),
  dmScope: z
    .enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"])
    .default("per-channel-peer")
    .describe("Which direct messages share a session. With `main`, all people's do."),
  identityLinks: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe("A name for one person's `<channel>:<peer>` ids."),
  reset: resetRule.optional(),
  idleMinutes: idleMinutes.describe("The same as `session.reset.idleMinutes`."),
  resetByType: z.strictObject({ direct: override, dm: override, group: override, thread: override }).optional(),
  resetByChannel: z.record(channelName, resetRule.meta({ sameAs: "session.reset" })).optional(),
  parentForkMaxTokens: z
    .int()
    .min(0)
    .default(100_000)
    .describe("A new thread starts empty if its parent's context is larger. 0 turns this off."),
  receiptRetentionMs: z
    .int()
    .min(60_000)
    .default(604_800_000)
    .describe(
      "How long receipts and failed deliveries are kept, and so how long a repeated message is recognised. Read at start only.",
    ),
  writeLock: z
    .strictObject({
      acquireTimeoutMs: milliseconds.default(60_000),
      staleMs: milliseconds.default(1_800_000).describe("When a lock file of OpenClaw's counts as too old."),
      maxHoldMs: milliseconds.default(300_000).describe("A turn that shows no progress for this long is failed."),
    })
    .prefault({})
    .describe("Read at start only."),
  maintenance: maintenanceSchema.prefault({}),
});

export const messagesSchema = z.strictObject({
  queue: z
    .strictObject({
      mode: shapes.queueMode.optional().describe("`collect` by default."),
      byChannel: z
        .record(channelName, shapes.queueMode)
        .optional()
        .describe("Clients of the gateway are the channel `webchat`."),
      debounceMs: shapes.queueDebounceMs.optional().describe("The quiet time of `collect`; 1000 by default."),
      maxWaitMs: shapes.queueDebounceMs
        .optional()
        .describe("The longest wait for quiet; 5 times `debounceMs` by default."),
      cap: shapes.queueCap.optional().describe("20 by default."),
      drop: shapes.queueDrop.optional().describe("What happens past the cap; `summarize` by default."),
    })
    .prefault({}),
});
