// What a program gives a gateway that it runs in its own process, and how that is fitted to the gateway's parts.
import type { Clock } from "@laneway/transcript-store";
import type { ModelInfo } from "./models/catalog.ts";
import { assistantText } from "./models/messages.ts";
import type { AgentRunner, ModelCall, ModelReply } from "./models/runner.ts";
import type { Authority } from "./pipeline/inbound.ts";
import { type Tool, textOutput } from "./tools/tool.ts";

/** Answers one call with its text, or with a whole message that may ask the gateway to run tools. */
export type CustomRunner = (call: ModelCall) => Promise<string | ModelReply>;

export interface CustomToolContext {
  sessionKey: string;
  /** Who wrote the message that the turn answers. */
  sender: { id: string; name?: string } | undefined;
  authority: Authority;
  signal: AbortSignal;
}

export interface CustomTool {
  name: string;
  description: string;
  /** A JSON Schema for the model. The arguments are not checked against it. */
  parameters: object;
  timeoutMs?: number;
  /** What it throws becomes an error result for the model. */
  run(args: Record<string, unknown>, context: CustomToolContext): Promise<string> | string;
}

/** Stands for a program's own agent where the config lists no provider. */
export function ownModel(contextWindow = 128_000): ModelInfo {
  if (!Number.isInteger(contextWindow) || contextWindow < 1024)
    throw new TypeError("contextWindow must be a whole number of 1024 or more");
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const about = {
    id: "agent",
    name: "The program's own agent",
    provider: "custom",
    api: "custom",
    baseUrl: "",
  } as const;
  return { ...about, input: ["text", "image"], reasoning: true, contextWindow, maxTokens: 8192, cost };
}

export function fitRunner(runner: CustomRunner, clock: Clock): AgentRunner {
  return async (call) => {
    const reply = await runner(call);
    if (typeof reply === "string") return { message: assistantText(call.model, reply, clock.now()) };
    if (!reply?.message) throw new TypeError("the runner must resolve with a string or with { message }");
    return reply;
  };
}

export function fitTools(tools: readonly CustomTool[]): Tool[] {
  const names = new Set<string>();
  return tools.map((tool) => {
    const { name, description, parameters, timeoutMs } = tool;
    if (!/^[\w-]{1,64}$/.test(name))
      throw new TypeError(`the tool name "${name}" must be 1 to 64 letters, digits, _ or -`);
    if (names.size === names.add(name).size) throw new TypeError(`two tools are named "${name}"`);
    const run: Tool["run"] = async (args, { sessionKey, inbound, signal }) =>
      textOutput(
        String(
          await tool.run(args, {
            sessionKey,
            sender: inbound?.sender,
            authority: inbound?.authority ?? "guest",
            signal,
          }),
        ),
      );
    return { name, description, parameters, timeoutMs, run };
  });
}
