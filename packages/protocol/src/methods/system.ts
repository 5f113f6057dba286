import * as z from "zod";
import { row } from "../shapes.ts";
import { type MethodTable, noParams, ok } from "./define.ts";
import { lanes, node } from "./nodes.ts";

export const systemMethods = {
  health: {
    summary: "Whether the gateway is up.",
    scope: null,
    params: z.strictObject({
      probe: z.boolean().optional().describe("The answer is never cached, with it or without."),
    }),
    result: z.looseObject({ ok, ts: z.number(), uptimeMs: z.number(), defaultAgentId: z.string() }),
  },
  status: {
    summary: "The model, the store, the queue, and anything that needs attention.",
    scope: "operator.read",
    params: noParams,
    result: z.looseObject({
      runtimeVersion: z.string(),
      pid: z.number(),
      uptimeMs: z.number(),
      stateDir: z.string(),
      model: z.object({ ref: z.string(), notice: z.string().optional().describe("Set for the built-in echo model.") }),
      sessions: z.object({
        paths: z.array(z.string()),
        count: z.number(),
        defaults: z.object({ model: z.string(), contextTokens: z.number() }),
        recent: z.array(row),
        byAgent: z.array(z.object({ agentId: z.string(), path: z.string(), count: z.number() })),
      }),
      queue: z.object({ running: z.number(), waiting: z.number() }),
      lanes: lanes.describe("On PostgreSQL, those of the node that answers."),
      nodes: z.array(node).optional().describe("Only on PostgreSQL. Oldest first."),
      warnings: z.array(z.string()),
    }),
  },
  "agents.list": {
    summary: "The configured agents.",
    scope: "operator.read",
    params: noParams,
    result: z.object({
      defaultId: z.string(),
      mainKey: z.string(),
      scope: z.literal("per-sender"),
      agents: z.array(
        z.looseObject({
          id: z.string(),
          name: z.string().optional(),
          workspace: z.string(),
          model: z.object({ primary: z.string() }),
        }),
      ),
    }),
  },
} as const satisfies MethodTable;
