import { LIMITS } from "@laneway/protocol";
import * as z from "zod";

export const hooksSchema = z
  .strictObject({
    enabled: z.boolean().default(false).describe("Serves `POST /hooks/agent`."),
    token: z.string().min(1).optional().describe("Opens hooks and nothing else. It must differ from the gateway's."),
    maxBodyBytes: z.int().min(1).max(LIMITS.messageBytes).default(262_144),
    allowRequestSessionKey: z.boolean().default(false).describe("Lets a call name its session."),
    allowedSessionKeyPrefixes: z
      .array(z.string().min(1))
      .default(["hook:"])
      .describe("The keys that a call may name: these, and those below them."),
    allowedAgentIds: z
      .array(z.string().min(1))
      .optional()
      .describe("The agents that a call may reach. By default all."),
  })
  .refine(({ enabled, token }) => !enabled || token !== undefined, {
    path: ["token"],
    error: "is required when hooks are enabled",
  });
