import type { TaskContext } from "@laneway/command-queue";
import { type Context, type ContextItem, contextSize, prepareRequest, SILENT_TOKEN } from "@laneway/compaction";
import { agentIdOf, isMachineKey } from "@laneway/session-keys";
import { type Claim, type ModelMessage, type RowPatch, type SessionRow, textOf } from "@laneway/transcript-store";
import { reasonOf } from "../errors.ts";
import { appendTool, recallTool } from "../memory/tools.ts";
import type { Runtime } from "../runtime.ts";
import type { CallSite } from "../turn/call-model.ts";
import { fixedTokensOf, type Setup } from "../turn/setup.ts";
import { callForUpkeep } from "./call.ts";

const PROMPT = `[Laneway: this conversation is about to be shortened or reset. Save what should outlast it (facts, decisions, \
preferences, open tasks) with ${appendTool.name}. No one sees this turn. When done, or with nothing to save, answer ${SILENT_TOKEN}.]`;
const MOST_CALLS = 6;

export function whySkipped({ settings, toolbox }: Runtime, key: string, row: SessionRow): string | undefined {
  const access = settings.agents.get(agentIdOf(key))?.workspaceAccess;
  if (!settings.config.agents.defaults.compaction.memoryFlush.enabled) return "turned off";
  if (access !== "rw") return "the workspace is not writable";
  if (!toolbox.allows(appendTool.name, false)) return `${appendTool.name} is not allowed`;
  return settings.likelyModelOf(key, row).compat?.supportsTools === false ? "the model takes no tools" : undefined;
}

/** Whether the transcript that is about to be reset has anything to save. A machine's session has no later reader. */
export async function isWorthFlushing(claim: Claim): Promise<boolean> {
  if (isMachineKey(claim.key)) return false;
  return (await claim.context()).some(
    (entry) => entry.type === "compaction" || (entry.type === "message" && entry.message.role === "user"),
  );
}

/** As many of the oldest messages as fit: they are the ones that a summary is about to replace. */
function oldestWithin(context: Context, { budget, fixedTokens }: Setup, tokens: number): ContextItem[] {
  let items = [...context.items];
  for (;;) {
    const size = contextSize({ ...context, items }, budget, fixedTokens);
    if (size <= tokens || items.length === 0) return items;
    items = items.slice(0, Math.min(items.length - 1, Math.ceil((items.length * tokens) / size)));
  }
}

async function saveNotes(site: CallSite, lane: TaskContext, turnSetup: Setup, context: Context): Promise<string> {
  const { runtime, key, signal } = site;
  const { prompt = PROMPT, systemPrompt: extra } = runtime.settings.config.agents.defaults.compaction.memoryFlush;
  const systemPrompt = extra ? `${turnSetup.systemPrompt}\n\n${extra}` : turnSetup.systemPrompt;
  const tools = [appendTool, recallTool].filter(({ name }) => runtime.toolbox.allows(name, false));
  const setup = { ...turnSetup, systemPrompt, tools, fixedTokens: fixedTokensOf(systemPrompt, tools) };
  const own: ModelMessage[] = [{ role: "user", content: prompt, timestamp: runtime.clock.now() }];
  let tokens = setup.budget.contextWindow - setup.budget.reserveTokens / 2;
  let toolError: string | undefined;
  for (let calls = 0; calls < MOST_CALLS; calls++) {
    const earlier = oldestWithin(context, setup, tokens);
    const items = [...earlier, ...own.map((message) => ({ entryId: "", message }))];
    const keptCount = Math.min(context.keptCount ?? 0, earlier.length);
    const { message, failure } = await callForUpkeep(
      site,
      setup,
      prepareRequest({ ...context, keptCount, items }, setup.budget, setup.fixedTokens),
    );
    if (failure === "overflow") {
      tokens = Math.min(tokens, contextSize({ ...context, items: earlier }, setup.budget, setup.fixedTokens)) * 0.6;
      continue;
    }
    if (message.stopReason === "error") return `failed: ${message.errorMessage}`;
    const toolCalls = message.content.filter((block) => block.type === "toolCall");
    if (toolCalls.length === 0) return toolError ? `failed: ${toolError}` : "done";
    own.push(message);
    toolError = undefined;
    for (const call of toolCalls) {
      const result = await runtime.toolbox.run(tools, call, {
        runtime,
        sessionKey: key,
        lane,
        signal,
      });
      if (result.isError) toolError = `${call.name}: ${textOf(result)}`;
      own.push(result);
    }
  }
  return `failed: not finished after ${MOST_CALLS} model calls`;
}

/**
 * A silent turn in which the model saves notes. It works on a copy of the context, so nothing of it is stored or shown.
 * Resolves with the row's record of it: `done`, `skipped: …` or `failed: …`. It rejects only when aborted.
 */
export async function flushMemory(
  site: CallSite,
  lane: TaskContext,
  row: SessionRow,
  load: () => Promise<{ setup: Setup; context: Context }>,
): Promise<RowPatch> {
  const { runtime, key, signal } = site;
  const skipped = whySkipped(runtime, key, row);
  let outcome = `skipped: ${skipped}`;
  try {
    if (!skipped) {
      const { setup, context } = await load();
      outcome = await saveNotes(site, lane, setup, context);
    }
  } catch (error) {
    signal.throwIfAborted();
    outcome = `failed: ${reasonOf(error)}`;
  }
  if (outcome.startsWith("failed")) runtime.warnings.add(`the memory flush of ${key} ${outcome}`);
  return { memoryFlushAt: runtime.clock.now(), memoryFlushOutcome: outcome };
}
