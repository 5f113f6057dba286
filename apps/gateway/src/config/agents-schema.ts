import { shapes } from "@laneway/protocol";
import * as z from "zod";

const agentId = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be 1 to 64 of a-z, 0-9, _ and -");
const tokens = z.int().min(0);
const modelRef = z.string().min(1).describe("`provider/model`.");

const perAgent = {
  model: z
    .union([modelRef, z.strictObject({ primary: modelRef })])
    .optional()
    .describe(
      "`provider/model`, or `{primary}`. By default the first configured model, else one that a key variable gives.",
    ),
  workspace: z
    .string()
    .min(1)
    .optional()
    .describe("Where memory notes are kept. By default `<state>/workspace`, with `-<id>` for further agents."),
  systemPrompt: z.string().optional().describe("Replaces the built-in opening of the system prompt."),
  thinkingDefault: shapes.thinkingLevel.optional().describe("`off` by default."),
  sandbox: z
    .strictObject({
      workspaceAccess: z
        .enum(["rw", "ro", "none"])
        .describe("`ro` recalls notes but writes none; `none` does neither."),
    })
    .optional(),
};

const memoryFlush = z.strictObject({
  enabled: z.boolean().default(true),
  softThresholdTokens: tokens
    .default(4000)
    .describe("How long before a compaction the flush runs. At most a tenth of the window."),
  prompt: z.string().min(1).optional().describe("Replaces the request to save notes."),
  systemPrompt: z.string().min(1).optional().describe("Added to the system prompt for the flush."),
});

const compaction = z.strictObject({
  enabled: z.boolean().default(true).describe("False leaves only `/compact` and `sessions.compact`."),
  reserveTokens: tokens.default(16_384).describe("Kept free in the window. At most a quarter of it."),
  reserveTokensFloor: tokens.default(20_000).describe("Raises `reserveTokens`; 0 turns this off."),
  keepRecentTokens: tokens.default(20_000).describe("Kept word for word. At most a quarter of the window."),
  model: modelRef.optional().describe("Writes the summaries. By default the session's model."),
  memoryFlush: memoryFlush.prefault({}),
});

export const agentsSchema = z.strictObject({
  defaults: z
    .strictObject({
      ...perAgent,
      maxConcurrent: z.int().min(1).default(4).describe("Turns at once in the `main` lane."),
      timeoutSeconds: z.number().positive().max(2_000_000).default(172_800).describe("The time limit of one turn."),
      maxModelCalls: z.int().min(1).default(500).describe("A turn that needs more is failed as a loop."),
      subagents: z
        .strictObject({
          maxConcurrent: z.int().min(1).default(8).describe("Turns at once in the `subagent` lane."),
          maxSpawnDepth: z
            .int()
            .min(0)
            .max(5)
            .default(1)
            .describe("With 1, subagents start none of their own. 0 turns subagents off."),
          maxChildrenPerAgent: z
            .int()
            .min(1)
            .default(5)
            .describe("Subagents of one session that may be at work at once."),
        })
        .prefault({}),
      compaction: compaction.prefault({}),
    })
    .prefault({}),
  list: z
    .array(
      z.strictObject({
        id: agentId,
        default: z.boolean().optional().describe("Bare session names belong to it. By default the first."),
        name: z.string().optional(),
        ...perAgent,
      }),
    )
    .refine((list) => new Set(list.map(({ id }) => id)).size === list.length, "two agents have the same id")
    .default([])
    .describe("By default one agent, `main`."),
});
