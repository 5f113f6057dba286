import type { TaskContext } from "@laneway/command-queue";
import type { ToolResultMessage } from "@laneway/transcript-store";
import * as z from "zod";
import type { ToolDefinition } from "../models/runner.ts";
import type { Inbound } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";

export interface ToolContext {
  runtime: Runtime;
  sessionKey: string;
  /** The message that the turn answers. Absent in a memory flush. */
  inbound?: Inbound;
  /** Says that the result holds a waiting message's text, so that message ends with this turn. */
  takeIn?(runId: string): void;
  lane: TaskContext;
  signal: AbortSignal;
}

export interface ToolOutput {
  content: ToolResultMessage["content"];
  isError?: boolean;
}

export interface Tool extends ToolDefinition {
  timeoutMs?: number;
  run(args: Record<string, unknown>, context: ToolContext): Promise<ToolOutput>;
}

export function textOutput(text: string, isError = false): ToolOutput {
  return { content: [{ type: "text", text }], isError };
}

/** A built-in tool, whose arguments are checked against the schema that the model was shown. */
export function defineTool<S extends z.ZodObject>(
  name: string,
  description: string,
  schema: S,
  run: (args: z.output<S>, context: ToolContext) => Promise<string>,
): Tool {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  return {
    name,
    description,
    parameters,
    async run(args, context) {
      const parsed = schema.safeParse(args);
      return parsed.success
        ? textOutput(await run(parsed.data, context))
        : textOutput(z.prettifyError(parsed.error), true);
    },
  };
}
