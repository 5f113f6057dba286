import type { Request } from "@laneway/compaction";
import type { ModelCall, ModelReply } from "../models/runner.ts";
import type { Runtime } from "../runtime.ts";
import { unlessAborted } from "../timing.ts";
import type { Setup } from "./setup.ts";

export interface CallSite extends Partial<Pick<ModelCall, "onText" | "onThinking" | "steering">> {
  runtime: Runtime;
  key: string;
  sessionId: string;
  signal: AbortSignal;
  onProgress(): void;
}

export const LEAST_REPLY_TOKENS = 256;
/** Some providers refuse a request whose prompt and reply limit pass the window together, and our count is inexact. */
const MARGIN_SHARE = 1 / 32;
const GO_ON = "[Laneway: go on with your answer to the last message.]";

/** One request. It rejects as soon as the signal aborts, and nothing that the runner sends after that gets through. */
export async function callModel(site: CallSite, setup: Setup, { messages, tokens }: Request): Promise<ModelReply> {
  const { runtime, key, sessionId, signal, onProgress } = site;
  const { model, credentials, systemPrompt, tools, thinking } = setup;
  signal.throwIfAborted();
  const last = messages.at(-1);
  if (last?.role === "assistant") messages.push({ role: "user", content: GO_ON, timestamp: last.timestamp });
  const room = Math.floor(model.contextWindow * (1 - MARGIN_SHARE)) - tokens;
  let open = true;
  const passOn =
    (listener: ((delta: string) => void) | undefined) =>
    (delta: string): void => {
      if (!open || signal.aborted) return;
      onProgress();
      listener?.(delta);
    };
  try {
    const call: ModelCall = {
      purpose: site.steering ? "turn" : "upkeep",
      sessionKey: key,
      sessionId,
      model,
      credentials,
      systemPrompt,
      messages,
      tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
      thinking,
      maxTokens: Math.min(model.maxTokens, Math.max(room, LEAST_REPLY_TOKENS)),
      signal,
      onText: passOn(site.onText),
      onThinking: passOn(site.onThinking),
      onProgress,
      steering: async () => (open && site.steering?.()) || [],
    };
    const reply = await unlessAborted(runtime.runner(call), signal);
    signal.throwIfAborted();
    if (reply.warning) runtime.warnings.add(reply.warning);
    return reply;
  } finally {
    open = false;
  }
}
