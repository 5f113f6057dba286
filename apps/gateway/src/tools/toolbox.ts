import type { Clock, ToolCallBlock, ToolResultMessage } from "@laneway/transcript-store";
import type { Config } from "../config/schema.ts";
import { reasonOf } from "../errors.ts";
import { deadline, onAbort, unlessAborted } from "../timing.ts";
import { boundOutput } from "./bound-output.ts";
import type { McpConnection } from "./mcp.ts";
import { type Tool, type ToolContext, type ToolOutput, textOutput } from "./tool.ts";

function matcher(patterns: readonly string[]): RegExp {
  const alternatives = patterns.map((pattern) => pattern.split("*").map(RegExp.escape).join(".*"));
  return new RegExp(`^(?:${alternatives.join("|")})$`);
}

function toolResult(
  { id, name }: ToolCallBlock,
  { content, isError = false }: ToolOutput,
  timestamp: number,
): ToolResultMessage {
  return { role: "toolResult", toolCallId: id, toolName: name, content, isError, timestamp };
}

/** Decides which tools a turn is offered, and runs them within their time limits. */
export class Toolbox {
  readonly #clock: Clock;
  readonly #timeoutMs: number;
  readonly #denied: RegExp;
  readonly #elevated: RegExp;
  readonly #connect: () => Promise<McpConnection[]>;
  #servers: Promise<McpConnection[]> | undefined;

  constructor({ tools, mcp }: Config, clock: Clock, warn: (message: string) => void) {
    this.#clock = clock;
    this.#timeoutMs = tools.timeoutMs;
    this.#denied = matcher(tools.deny);
    this.#elevated = matcher(tools.elevated.tools);
    this.#connect = async () => {
      const servers = Object.entries(mcp.servers);
      if (servers.length === 0) return [];
      const { McpConnection } = await import("./mcp.ts");
      return servers.map(([name, config]) => new McpConnection(name, config, clock, warn));
    };
  }

  /** The servers start with the first turn. */
  async offer(builtIn: readonly Tool[], elevated: boolean): Promise<Tool[]> {
    this.#servers ??= this.#connect();
    const served = await Promise.all((await this.#servers).map((server) => server.tools()));
    // Providers refuse a request that offers one name twice.
    const names = new Set<string>();
    return [...builtIn, ...served.flat()].filter(
      ({ name }) => this.allows(name, elevated) && names.size < names.add(name).size,
    );
  }

  allows(name: string, elevated: boolean): boolean {
    return !this.#denied.test(name) && (elevated || !this.#elevated.test(name));
  }

  /** Whatever goes wrong is a result for the model. It rejects only when the turn itself is aborted. */
  async run(offered: readonly Tool[], call: ToolCallBlock, context: ToolContext): Promise<ToolResultMessage> {
    return toolResult(call, boundOutput(await this.#output(offered, call, context)), this.#clock.now());
  }

  async close(): Promise<void> {
    await Promise.all(((await this.#servers) ?? []).map((server) => server.close()));
  }

  async #output(offered: readonly Tool[], call: ToolCallBlock, context: ToolContext): Promise<ToolOutput> {
    context.signal.throwIfAborted();
    const tool = offered.find(({ name }) => name === call.name);
    if (!tool) return textOutput(`There is no tool named "${call.name}".`, true);
    if (call.argumentsError) return textOutput(call.argumentsError, true);
    const { timeoutMs = this.#timeoutMs } = tool;
    const stop = new AbortController();
    using _withTurn = onAbort(context.signal, (reason) => stop.abort(reason));
    using _limit = deadline(this.#clock, timeoutMs, () => {
      stop.abort(new Error(`no result after ${timeoutMs} ms. It was cancelled, and may or may not have taken effect`));
    });
    try {
      return await unlessAborted(tool.run(call.arguments, { ...context, signal: stop.signal }), stop.signal);
    } catch (error) {
      context.signal.throwIfAborted();
      return textOutput(`${call.name} failed: ${reasonOf(error)}`, true);
    }
  }
}
