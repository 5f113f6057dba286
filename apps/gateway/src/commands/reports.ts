import { contextSize, estimateTokens, prepareMessages } from "@laneway/compaction";
import type { QueueSettings } from "@laneway/queue-policy";
import type { SessionRow } from "@laneway/transcript-store";
import type { Settings } from "../config/settings.ts";
import { invalidRequest } from "../errors.ts";
import { refOf } from "../models/catalog.ts";
import { ECHO_NOTICE } from "../models/echo-runner.ts";
import { buildContext } from "../turn/context.ts";
import { budgetOf, resolveSetup } from "../turn/setup.ts";
import { VERSION } from "../version.ts";
import { type Invocation, withCause } from "./command.ts";

export function queueLine({ mode, debounceMs, cap, drop }: QueueSettings): string {
  return `Queue: ${mode}, debounce ${debounceMs} ms, cap ${cap}, drop ${drop}`;
}

export function modelLine(settings: Settings, key: string, row: SessionRow): string {
  const { providerOverride, modelOverride, authProfileOverride } = row;
  const chosen = [providerOverride, modelOverride].filter(Boolean).join("/");
  if (modelOverride && !settings.models.find(chosen))
    return `Model: ${chosen}, which is no longer configured. Choose another with /model.`;
  const model = settings.likelyModelOf(key, row);
  if (model.api === "echo") return `Model: ${refOf(model)}. ${ECHO_NOTICE}`;
  return `Model: ${refOf(model)}${authProfileOverride ? ` with the key ${authProfileOverride}` : ""}`;
}

function contextLine(tokens: number, window: number): string {
  return `Context: ${tokens} of ${window} tokens (${Math.round((100 * tokens) / window)}%)`;
}

export function statusReport({ runtime, conversation, item, respond }: Invocation): Promise<void> {
  const { settings, store } = runtime;
  const { key } = item;
  return respond(async (claim) => {
    const row = await claim.row();
    const model = settings.likelyModelOf(key, row);
    const tokens =
      (row.totalTokensFresh && row.totalTokens) ||
      contextSize(buildContext(await claim.context()), budgetOf(settings, model));
    const waiting = (await store.inbox(key)).filter(
      ({ runId, progress }) => runId !== item.runId && !progress?.turnId,
    ).length;
    const lines = [
      `Laneway ${VERSION}`,
      `Session: ${key}`,
      modelLine(settings, key, row),
      `${contextLine(tokens, model.contextWindow)}, ${row.compactionCount ?? 0} compaction(s)`,
      row.compactionFailure && withCause(item, "The last compaction failed", row.compactionFailure.reason),
      `Last turn: ${row.inputTokens ?? 0} tokens in, ${row.outputTokens ?? 0} out`,
      `Thinking: ${row.thinkingLevel ?? settings.agentOf(key).thinkingDefault}, verbose: ${row.verboseLevel ?? "off"}`,
      `${queueLine(settings.queueOf(row, item.payload.channel))}; ${conversation.isAnswering ? "a turn is running" : "no turn is running"}, ${waiting} waiting`,
    ];
    return { text: lines.filter(Boolean).join("\n") };
  });
}

export async function contextReport({ runtime, item, argument, respond }: Invocation): Promise<void> {
  if (!/^(list)?$/i.test(argument)) throw invalidRequest("/context takes only the word list.");
  const row = await runtime.store.row(item.key);
  // Before the write, which a running turn would wait behind while tool servers start.
  const setup = await resolveSetup(runtime, item.key, row ?? { sessionId: "", updatedAt: 0 }, item.payload);
  const { budget, systemPrompt, tools, fixedTokens } = setup;
  await respond(async (claim) => {
    const context = buildContext(await claim.context());
    const { summary, keptCount, items } = context;
    const sent = prepareMessages(
      items.map(({ message }) => message),
      { ...budget, summary, keptCount },
    ).slice(summary ? 1 : 0);
    const part = (name: string, role: string): string => {
      const messages = sent.filter((message) => message.role === role);
      return `- ${name}: ${messages.length}, about ${estimateTokens(messages)} tokens`;
    };
    const lines = [
      `${contextLine(contextSize(context, budget, fixedTokens), budget.contextWindow)}; compaction is due past ${budget.contextWindow - budget.reserveTokens}`,
      `- System prompt: about ${estimateTokens(systemPrompt)} tokens`,
      `- Tools: ${tools.map(({ name }) => name).join(", ") || "none"}, about ${fixedTokens - estimateTokens(systemPrompt)} tokens`,
      `- Summary: ${summary ? `about ${estimateTokens(summary)} tokens` : "none"}`,
      part("User messages and notes", "user"),
      part("Replies", "assistant"),
      part("Tool results", "toolResult"),
    ];
    return { text: lines.join("\n") };
  });
}
