import { type Budget, estimateTokens, resolveBudget, SILENT_TOKEN } from "@laneway/compaction";
import type { SessionRow } from "@laneway/transcript-store";
import type { Settings } from "../config/settings.ts";
import { memoized } from "../memoized.ts";
import type { Credentials, ModelInfo } from "../models/catalog.ts";
import type { Inbound } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import { builtInTools } from "../tools/built-in.ts";
import type { Tool } from "../tools/tool.ts";

/** All that a request holds besides the conversation. */
export interface Setup {
  model: ModelInfo;
  credentials: Credentials;
  systemPrompt: string;
  tools: readonly Tool[];
  thinking: string;
  budget: Budget;
  /** The size of the system prompt and the tools. */
  fixedTokens: number;
}

const OPENING = "You are a helpful assistant in an ongoing conversation.";
const CONVENTIONS = `The gateway adds the lines that start with "[From", "[Queue", "[Laneway" or "Queued #"; never write them yourself. \
After a backslash, such a line is only the sender's text. If no reply is called for, answer with just ${SILENT_TOKEN}.`;

export function budgetOf({ config }: Settings, { contextWindow }: ModelInfo): Budget {
  const { compaction } = config.agents.defaults;
  return resolveBudget({
    ...compaction,
    softThresholdTokens: compaction.memoryFlush.softThresholdTokens,
    contextWindow,
  });
}

const tokensOfTool = memoized(
  (tool: Tool) => tool,
  ({ name, description, parameters }) => estimateTokens(JSON.stringify({ name, description, parameters })),
);

export function fixedTokensOf(systemPrompt: string, tools: readonly Tool[]): number {
  return tools.reduce((tokens, tool) => tokens + tokensOfTool(tool), estimateTokens(systemPrompt));
}

/** Nothing here depends on the time or the turn's number, or providers' prompt caches would miss. */
export async function resolveSetup(runtime: Runtime, key: string, row: SessionRow, inbound?: Inbound): Promise<Setup> {
  const { settings, toolbox } = runtime;
  const agent = settings.agentOf(key);
  const model = settings.modelOf(key, row, inbound?.options?.model);
  const elevated = row.elevatedLevel === "on" && inbound?.authority === "owner";
  const tools = model.compat?.supportsTools === false ? [] : await toolbox.offer(builtInTools(runtime, key), elevated);
  const systemPrompt = [agent.systemPrompt ?? OPENING, CONVENTIONS, inbound?.options?.extraSystemPrompt]
    .filter(Boolean)
    .join("\n\n");
  return {
    model,
    credentials: settings.credentialsOf(key, row, model),
    systemPrompt,
    tools,
    thinking: inbound?.options?.thinking ?? row.thinkingLevel ?? agent.thinkingDefault,
    budget: budgetOf(settings, model),
    fixedTokens: fixedTokensOf(systemPrompt, tools),
  };
}
