import * as z from "zod";

export const lanes = z.array(
  z.looseObject({ lane: z.string(), limit: z.number(), running: z.number(), waiting: z.number() }),
);

export const node = z
  .object({
    id: z.string().describe("A node that was given up for dead comes back with a new one."),
    host: z.string(),
    pid: z.number(),
    startedAt: z.number(),
    self: z.boolean().describe("This node gave the answer."),
  })
  .meta({ title: "Node" });
export type NodeView = z.infer<typeof node>;
