import { CleanupConfigError, resolveCleanupSettings } from "@laneway/maintenance";
import * as z from "zod";

const amount = z.union([z.string(), z.number()]);

export const maintenanceSchema = z
  .strictObject({
    mode: z
      .enum(["warn", "enforce"])
      .optional()
      .describe("`warn`, the default, reports in `status` and changes nothing."),
    pruneAfter: amount.optional().describe("Sessions unchanged for this long are archived; `30d` by default."),
    pruneDays: z.number().optional().describe("The same as `pruneAfter`, in days."),
    maxEntries: z.number().optional().describe("Sessions per agent; 500 by default."),
    rotateBytes: amount.optional().describe("A larger sessions.json gets a dated copy each day; `10mb` by default."),
    resetArchiveRetention: z
      .union([z.string(), z.number(), z.literal(false)])
      .optional()
      .describe("How long archives are kept; as `pruneAfter` by default. False sets no time limit."),
    maxDiskBytes: amount
      .optional()
      .describe("The budget of each agent's `sessions/` folder, such as `2gb`. None by default."),
    highWaterBytes: amount
      .optional()
      .describe("What a folder over its budget is brought down to; 80% of it by default."),
  })
  .superRefine((config, context) => {
    try {
      resolveCleanupSettings(config);
    } catch (error) {
      if (!(error instanceof CleanupConfigError)) throw error;
      context.addIssue({ code: "custom", path: [error.field], message: error.problem });
    }
  });
