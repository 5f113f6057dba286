import * as z from "zod";
import { type MethodTable, noParams } from "./define.ts";

const count = z.number();

const cleanupItem = z.object({
  action: z.enum(["archive-session", "delete-session", "delete-file", "copy-index"]),
  reason: z.enum(["age", "count", "rotation", "retention", "disk"]),
  file: z.string().describe("A name in the agent's `sessions/` folder."),
  bytes: count,
  key: z.string().optional(),
  sessionId: z.string().optional(),
  updatedAt: z.number().optional(),
  kind: z.enum(["archive", "index-copy", "orphan", "sidecar"]).optional(),
});

const cleanupMode = z.enum(["warn", "enforce"]);

const cleanupReport = z.object({
  agentId: z.string(),
  storePath: z.string(),
  mode: cleanupMode,
  dryRun: z.boolean(),
  beforeCount: count,
  afterCount: count,
  missing: z.literal(0),
  dmScopeRetired: z.literal(0),
  pruned: count.describe("Sessions archived for their age."),
  capped: count.describe("Sessions archived for `maxEntries`."),
  unreferencedArtifacts: z.object({
    scannedFiles: count,
    removedFiles: count,
    freedBytes: count,
    olderThanMs: z.number().nullable().describe("Null when archives are kept for good."),
  }),
  diskBudget: z
    .object({
      maxBytes: count,
      highWaterBytes: count,
      totalBytesBefore: count,
      totalBytesAfter: count.describe("An estimate."),
      removedFiles: count,
      removedEntries: count,
    })
    .nullable(),
  wouldMutate: z.boolean(),
  applied: z.boolean(),
  appliedCount: count.optional().describe("The sessions that are left."),
  items: z.array(cleanupItem).describe("What was done, or would be, in order. The first 10,000."),
  itemCount: count,
  skipped: z.array(cleanupItem.extend({ why: z.string() })).describe("Planned but not done. The first 10,000."),
  skippedCount: count,
  warnings: z.array(z.string()).describe("Limits that cannot be met, or why cleanup is on hold."),
});

const finding = z.object({
  kind: z.enum([
    "damaged-lines",
    "broken-chain",
    "unreadable-file",
    "missing-file",
    "orphan-file",
    "stale-lock",
    "wrong-mode",
    "unfinished-import",
    "rebuilt-index",
  ]),
  path: z.string(),
  key: z.string().optional(),
  detail: z.string(),
  fixed: z.string().optional().describe("What the fix did."),
  notFixed: z.string().optional().describe("Why it did not happen."),
});

export const maintenanceMethods = {
  "sessions.cleanup": {
    summary: "Plans a cleanup, and carries it out if `enforce` or the configured mode says so.",
    scope: "operator.admin",
    params: z
      .strictObject({
        agent: z.string().min(1).optional().describe("By default the default agent."),
        allAgents: z.boolean().optional(),
        enforce: z.boolean().optional().describe("By default, whether the configured mode is `enforce`."),
        dryRun: z.boolean().optional().describe("Changes nothing, whatever else is set."),
        activeKey: z.string().min(1).optional().describe("A session to spare."),
      })
      .refine(({ agent, allAgents }) => !(agent && allAgents), "give agent or allAgents, not both"),
    result: z.union([
      cleanupReport,
      z.object({ allAgents: z.literal(true), mode: cleanupMode, dryRun: z.boolean(), stores: z.array(cleanupReport) }),
    ]),
    unsupported: ["fixMissing", "fixDmScope"],
  },
  "store.doctor": {
    summary: "Checks the state folder for damage. With `fix` it mends what it can, and keeps the originals.",
    scope: "operator.admin",
    params: z.strictObject({ fix: z.boolean().optional() }),
    result: z.object({
      stateDir: z.string(),
      checked: z.object({ sessions: count, files: count }),
      found: count,
      fixed: count,
      findings: z.array(finding).describe("The first 10,000, with wrong modes last."),
    }),
  },
  "store.import": {
    summary: "Copies an OpenClaw state folder into this one.",
    scope: "operator.admin",
    params: z.strictObject({ dir: z.string().min(1).max(4096).describe("An absolute path on the gateway's host.") }),
    result: z.object({
      dir: z.string(),
      agents: z.array(z.string()),
      imported: z.object({ sessions: count, archives: count, notes: count.describe("Files of notes."), jobs: count }),
      alreadyThere: count.describe("Sessions and archives that an earlier import brought."),
      config: z.object({
        path: z.string(),
        added: z.array(z.string()),
        original: z.string().optional().describe("The file as it was, with its comments."),
      }),
      leftOut: z.array(z.object({ why: z.string(), count, items: z.array(z.string()).describe("The first 1,000.") })),
    }),
  },
  "store.progress": {
    summary: "How far the running cleanup, check or import has come.",
    scope: "operator.admin",
    params: noParams,
    result: z.object({ running: z.object({ agentId: z.string(), done: count, total: count }).optional() }),
  },
} as const satisfies MethodTable;
