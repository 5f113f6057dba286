import * as z from "zod";
import { sessionKey, thinkingLevel } from "../shapes.ts";
import { type MethodTable, noParams, ok } from "./define.ts";

const CENTURY_MS = 100 * 365 * 86_400_000;
const time = z.number().describe("Epoch milliseconds.");
const name = z.string().trim().min(1).max(200);
const channelId = z.string().min(1).max(256);
const prompt = z.string().max(32_000).regex(/\S/, "must not be blank");

const schedule = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("at"),
    at: z.iso.datetime({ offset: true, error: "must be an ISO time with an offset, such as 2030-01-31T09:00:00Z" }),
  }),
  z.strictObject({
    kind: z.literal("every"),
    everyMs: z.int().min(1000).max(CENTURY_MS),
    anchorMs: z
      .int()
      .min(0)
      .max(10 * CENTURY_MS)
      .optional()
      .describe("Runs fall on this time plus whole intervals. By default, when the schedule was set."),
  }),
  z.strictObject({
    kind: z.literal("cron"),
    expr: z.string().trim().min(1).max(200).describe("Five fields, or six with seconds first."),
    tz: z.string().min(1).max(100).optional().describe("An IANA name. By default the gateway's zone."),
    staggerMs: z.literal(0, "runs start on time, so only 0 is supported").optional(),
  }),
]);

const systemEvent = z.strictObject({ kind: z.literal("systemEvent"), text: prompt });
const agentTurn = z.strictObject({
  kind: z.literal("agentTurn"),
  message: prompt,
  model: z.string().min(1).max(512).optional(),
  thinking: thinkingLevel.optional(),
  timeoutSeconds: z.int().min(1).max(2_000_000).optional(),
});

const delivery = z.strictObject({
  mode: z.enum(["none", "announce"], "must be none or announce; webhook is not supported"),
  channel: channelId.optional(),
  to: channelId.optional().describe("The peer's id in that channel."),
  accountId: channelId.optional(),
  threadId: z.union([channelId, z.int()]).optional(),
  chatType: z.enum(["direct", "group", "channel", "room"]).optional().describe("`direct` by default."),
  bestEffort: z.literal(true, "a failed delivery never fails the run, so only true is supported").optional(),
});

const definition = z.strictObject({
  name,
  description: z.string().max(2000).optional(),
  enabled: z.boolean().optional(),
  deleteAfterRun: z.boolean().optional().describe("Removes an `at` job once its run has succeeded."),
  agentId: z.string().min(1).max(64).nullish(),
  schedule,
  sessionTarget: z
    .string()
    .max(520)
    .regex(/^(isolated|main|current|session:.+)$/, "must be isolated, main, current or session:<key>")
    .optional()
    .describe("By default `current` if there is a `sessionKey`, else `main` for a `systemEvent`, else `isolated`."),
  sessionKey: sessionKey.nullish().describe("The session that `main` or `current` runs in."),
  wakeMode: z.literal("now", "Laneway has no heartbeat, so next-heartbeat is not supported; use now").optional(),
  payload: z.discriminatedUnion("kind", [agentTurn, systemEvent]),
  delivery: delivery.optional(),
  failureAlert: z.literal(false, "failure alerts are not supported; leave it out").optional(),
});

const patch = definition.partial().extend({
  payload: z
    .discriminatedUnion("kind", [
      agentTurn.extend({
        message: prompt.optional(),
        model: agentTurn.shape.model.nullable(),
        thinking: agentTurn.shape.thinking.nullable(),
        timeoutSeconds: agentTurn.shape.timeoutSeconds.nullable(),
      }),
      systemEvent.partial({ text: true }),
    ])
    .optional()
    .describe("Merged into a payload of the same kind. Null removes a field."),
  delivery: delivery.partial().optional().describe("Merged, unless it names another peer or is `none`."),
});

const status = z.enum(["ok", "error", "skipped"]);
const deliveryStatus = z.enum(["not-requested", "not-delivered", "unknown"]);

/** A job as it is stored. */
export const storedCronJob = definition.extend({
  id: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be 1 to 64 lower-case letters, digits, _ or -"),
  enabled: z.boolean().default(true),
  createdAtMs: time.default(0),
  updatedAtMs: time.default(0),
  state: z
    .object({
      nextRunAtMs: time.optional(),
      plannedAtMs: time.optional().describe("When `nextRunAtMs` was worked out."),
      plannedFor: z.string().optional().describe("The schedule that it was worked out from."),
      runningAtMs: time.optional(),
      runningRunId: z.string().optional(),
      runCount: z.number().optional(),
      lastRunAtMs: time.optional(),
      lastRunStatus: status.optional(),
      lastStatus: status.optional(),
      lastError: z.string().optional(),
      lastDurationMs: z.number().optional(),
      lastDeliveryStatus: deliveryStatus.optional(),
      consecutiveErrors: z.number().optional(),
      consecutiveSkipped: z.number().optional(),
    })
    .default({}),
});

const job = storedCronJob
  .extend({ runsIn: z.string().describe("The key of the session that its runs go to.") })
  .meta({ title: "CronJob" });

const run = z
  .object({
    ts: time,
    jobId: z.string(),
    jobName: z.string(),
    action: z.literal("finished"),
    runId: z.string(),
    status: status.describe("`skipped` is a run that was cancelled or dropped."),
    summary: z.string().optional().describe("The start of the reply."),
    error: z.string().optional(),
    runAtMs: time,
    durationMs: z.number().describe("From acceptance to outcome, with any wait."),
    nextRunAtMs: time.optional(),
    deliveryStatus: deliveryStatus.describe("`unknown` is a reply that was left to the outbox."),
    sessionKey: z.string(),
    sessionId: z.string().optional(),
    model: z.string().optional(),
    provider: z.string().optional(),
    usage: z.object({ input_tokens: z.number(), output_tokens: z.number(), total_tokens: z.number() }).optional(),
  })
  .meta({ title: "CronRun" });

export type CronDefinition = z.output<typeof definition>;
export type CronPatch = z.output<typeof patch>;
export type CronSchedule = z.output<typeof schedule>;
export type StoredCronJob = z.output<typeof storedCronJob>;
export type CronJob = z.output<typeof job>;
export type CronRun = z.output<typeof run>;

export const cronEvent = z
  .object({
    ...run.partial().shape,
    jobId: z.string(),
    action: z.enum(["added", "updated", "removed", "started", "finished"]),
    job,
  })
  .describe("A job changed, or its run was accepted or has ended. `finished` has the fields of a `cron.runs` entry.");

const jobRef = { id: z.string().min(1).max(512).optional(), jobId: z.string().min(1).max(512).optional() };
const namesOneJob = [
  ({ id, jobId }: { id?: string; jobId?: string }): boolean => !id !== !jobId,
  "give either id or jobId",
] as const;

const paging = {
  limit: z.int().min(1).max(1000).optional(),
  offset: z.int().min(0).optional(),
  query: z.string().max(200).optional().describe("Keeps those that contain this text, in any case."),
  sortDir: z.enum(["asc", "desc"]).optional(),
};
const page = {
  total: z.number(),
  offset: z.number(),
  limit: z.number(),
  hasMore: z.boolean(),
  nextOffset: z.number().nullable(),
};

const UNSUPPORTED_IN_JOB = [
  "payload.fallbacks",
  "payload.toolsAllow",
  "payload.lightContext",
  "payload.allowUnsafeExternalContent",
  "delivery.failureDestination",
];

export const cronMethods = {
  "cron.add": {
    summary: "Stores a job.",
    scope: "operator.admin",
    params: definition,
    result: job,
    unsupported: UNSUPPORTED_IN_JOB,
  },
  "cron.list": {
    summary: "The enabled jobs, soonest first.",
    scope: "operator.read",
    params: z.strictObject({
      ...paging,
      includeDisabled: z.boolean().optional(),
      enabled: z.enum(["all", "enabled", "disabled"]).optional().describe("Goes before `includeDisabled`."),
      agentId: z.string().min(1).optional(),
      sortBy: z.enum(["nextRunAtMs", "updatedAtMs", "name"]).optional(),
    }),
    result: z.object({
      jobs: z.array(job),
      ...page,
      deliveryPreviews: z.record(z.string(), z.object({ label: z.string(), detail: z.string() })),
    }),
    unsupported: ["scheduleKind", "lastRunStatus", "compact"],
  },
  "cron.get": {
    summary: "One job.",
    scope: "operator.read",
    params: z.strictObject(jobRef).refine(...namesOneJob),
    result: job,
  },
  "cron.status": {
    summary: "How many jobs there are, and when the next is due.",
    scope: "operator.read",
    params: noParams,
    result: z.object({
      enabled: z.boolean().describe("Whether this gateway fires jobs."),
      storePath: z.string(),
      jobs: z.number(),
      nextWakeAtMs: time.nullable(),
    }),
  },
  "cron.update": {
    summary: "Changes a job. A run that has begun keeps what it began with.",
    scope: "operator.admin",
    params: z.strictObject({ ...jobRef, patch }).refine(...namesOneJob),
    result: job,
    unsupported: ["state", ...UNSUPPORTED_IN_JOB].map((path) => `patch.${path}`),
  },
  "cron.remove": {
    summary: "Removes a job and its run log. Its session stays.",
    scope: "operator.admin",
    params: z.strictObject(jobRef).refine(...namesOneJob),
    result: z.object({ ok, removed: z.boolean() }),
  },
  "cron.run": {
    summary: "Runs a job now, unless its last run has not ended.",
    scope: "operator.admin",
    params: z
      .strictObject({
        ...jobRef,
        mode: z.enum(["force", "due"]).optional().describe("`force`, the default, leaves the schedule as it is."),
      })
      .refine(...namesOneJob),
    result: z.union([
      z.object({ ok, enqueued: z.literal(true), runId: z.string() }),
      z.object({ ok, ran: z.literal(false), reason: z.literal("already-running"), runId: z.string() }),
      z.object({ ok, ran: z.literal(false), reason: z.literal("not-due") }),
    ]),
  },
  "cron.runs": {
    summary: "The last 200 runs of one job, or of each, newest first.",
    scope: "operator.read",
    params: z.strictObject({
      ...jobRef,
      ...paging,
      scope: z.enum(["job", "all"]).optional().describe("By default `job` if one is named."),
      status: z.enum(["all", ...status.options]).optional(),
      statuses: z.array(status).min(1).optional().describe("Goes before `status`."),
      runId: z.string().optional(),
    }),
    result: z.object({ entries: z.array(run), ...page }),
    unsupported: ["deliveryStatus", "deliveryStatuses"],
  },
} as const satisfies MethodTable;
