import * as z from "zod";
import { LIMITS } from "../constants.ts";
import { row } from "../shapes.ts";
import { type MethodTable, noParams } from "./define.ts";

const span = z
  .object({
    id: z.number(),
    lane: z.string(),
    sessionKey: z.string(),
    kind: z.enum(["turn", "compaction"]).describe("A turn includes the flush or compaction that it made due."),
    runId: z.string().optional(),
    status: row.shape.status.describe("How the turn ended."),
    queuedAt: z.number(),
    startedAt: z.number().optional().describe("Absent while it waits, or if it never ran."),
    endedAt: z.number().optional(),
  })
  .meta({ title: "Span" });
export type Span = z.infer<typeof span>;

export const monitoringMethods = {
  "lanes.timeline": {
    summary: "What runs and waits in this gateway's lanes, and the last 2,000 pieces of work that ended there.",
    scope: "operator.read",
    params: z.strictObject({
      windowMs: z.int().min(0).optional().describe("How far back to look; 60000 by default."),
      limit: z
        .int()
        .min(1)
        .max(LIMITS.pageItems)
        .optional()
        .describe("1000 by default. Running work is kept first, then waiting work, then the latest that ended."),
    }),
    result: z.object({
      ts: z.number(),
      spans: z.array(span).describe("In the order they were queued."),
      totalCount: z.number(),
    }),
  },
  "store.usage": {
    summary: "The bytes that the state folder holds. It looks at every file, so do not poll it.",
    scope: "operator.admin",
    params: noParams,
    result: z.object({
      stateDir: z.string(),
      agents: z.array(
        z.object({
          agentId: z.string(),
          sessions: z.number(),
          bytes: z.object({
            transcripts: z.number(),
            archives: z.number(),
            other: z.number().describe("The session index, its copies, and leftovers."),
          }),
        }),
      ),
      databaseBytes: z.number().describe("The journal and the search index."),
      freeBytes: z.number(),
      cleanupMode: z.enum(["warn", "enforce"]),
    }),
  },
} as const satisfies MethodTable;
