// What a program gives a gateway that it runs in its own process, and how that is fitted to the gateway's parts.
import type { Clock } from "@laneway/transcript-store";
import type { ModelInfo } from "./models/catalog.ts";
import { assistantText } from "./models/messages.ts";
import type { AgentRunner, ModelCall } from "./models/runner.ts";
import type { Authority } from "./pipeline/inbound.ts";
import { type Tool, textOutput } from "./tools/tool.ts";

export interface AgentReply {
  text?: string;
  /** For tools in `call.tools`. The gateway runs them, stores their results, and calls again. */
  toolCalls?: readonly { id: string; name: string; arguments: Record<string, unknown> }[];
  /** Of the last request. Without it the context's size is estimated. */
  usage?: { input?: number; output?: number };
  /** The text met `maxTokens`. A summary that did is not used. */
  cutOff?: boolean;
  /** The context did not fit. The gateway compacts it and calls again. */
  overflow?: boolean;
}

/** Answers one call. What it throws fails the turn. */
export type CustomRunner = (call: ModelCall) => Promise<string | AgentReply>;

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
    const {
      text = "",
      toolCalls = [],
      usage,
      cutOff,
      overflow,
    } = typeof reply === "string" ? { text: reply } : (reply ?? {});
    if (overflow) {
      const ending = { stopReason: "error", errorMessage: "The agent reported an overflow." } as const;
      return { message: assistantText(call.model, "", clock.now(), ending), failure: "overflow" };
    }
    const stopReason = toolCalls.length > 0 ? "toolUse" : cutOff ? "length" : "stop";
    const message = assistantText(call.model, text, clock.now(), { stopReason });
    for (const { id, name, arguments: args } of toolCalls)
      message.content.push({ type: "toolCall", id, name, arguments: args });
    const { input = 0, output = 0 } = usage ?? {};
    Object.assign(message.usage, { input, output, totalTokens: input + output });
    return { message };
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
