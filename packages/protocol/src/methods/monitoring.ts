import * as z from "zod";
import { LIMITS } from "../constants.ts";
import { row } from "../shapes.ts";
import { type MethodTable, noParams } from "./define.ts";
import { lanes, node } from "./nodes.ts";

const span = z
  .object({
    id: z.number(),
    node: z.string().optional().describe("Only on PostgreSQL, where `id` is unique within a node."),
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
      nodes: z
        .array(z.object({ ...node.shape, lanes: lanes.optional().describe("Absent if the node did not answer.") }))
        .optional()
        .describe("Only on PostgreSQL, where `spans` are those of every node."),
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
      databaseBytes: z.number().describe("The journal and the search index. On PostgreSQL, all but the transcripts."),
      freeBytes: z.number().optional().describe("Absent on PostgreSQL."),
      cleanupMode: z.enum(["warn", "enforce"]),
    }),
  },
} as const satisfies MethodTable;
