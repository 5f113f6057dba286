import type { ModelMessage } from "@laneway/transcript-store";
import { clipToTokens } from "../clip.ts";
import { CompactionError } from "../errors.ts";
import { readReply } from "../silence/filter.ts";
import { estimateTokens } from "../tokens.ts";
import { takeChunk } from "./chunks.ts";
import { escapeFrame, renderPrompt, SYSTEM_PROMPT, toPassage } from "./prompt.ts";

export interface SummaryRequest {
  systemPrompt: string;
  prompt: string;
  maxTokens: number;
  signal: AbortSignal | undefined;
}

export interface SummaryReply {
  text: string;
  /**
   * `"stop"` for a complete reply and `"length"` for one that met `maxTokens`. After `"overflow"`, for a prompt that
   * did not fit, a smaller chunk is tried. Any other value is a failure.
   */
  stopReason: string;
  /** Why it failed, for the error's message. */
  errorMessage?: string | undefined;
}

export type Summarize = (request: SummaryRequest) => Promise<SummaryReply>;

export interface SummaryJob {
  earlierSummary: string | undefined;
  messages: readonly ModelMessage[];
  summarize: Summarize;
  summarizerWindow: number;
  summaryTokens: number;
  focus: string | undefined;
  signal: AbortSignal | undefined;
}

/** Code and logs take more tokens than estimated, so a prompt is not filled to the brim. */
const PROMPT_FILL = 0.7;
const LEAST_CHUNK_TOKENS = 100;
/** Each halves the chunks. */
const MOST_OVERFLOWS = 4;

/** Allows for a tokenizer that fits twice the estimated text into `maxTokens`. */
export function exceedsLimit(summary: string, maxTokens: number): boolean {
  return estimateTokens(summary) > 2 * maxTokens;
}

/** Summarizes chunk by chunk, each call taking over the summary so far. */
export async function writeSummary(job: SummaryJob): Promise<string> {
  const { summarizerWindow, signal } = job;
  const maxTokens = Math.min(job.summaryTokens, Math.floor(summarizerWindow / 8));
  const promptTokens = Math.floor((summarizerWindow - maxTokens) * PROMPT_FILL) - estimateTokens(SYSTEM_PROMPT);
  const focus = job.focus && clipToTokens(job.focus.trim(), summarizerWindow / 16);
  let summary = job.earlierSummary;
  let passages = job.messages.map(toPassage);
  if (summary && exceedsLimit(summary, maxTokens)) {
    // It was written for a larger window, so it is read in chunks like the rest.
    passages.unshift({ from: "earlier summary", text: escapeFrame(summary) });
    summary = undefined;
  }
  let [part, overflows, mostRoom] = [1, 0, Infinity];
  for (;;) {
    const parts = { summary, focus, maxTokens };
    const room = Math.min(mostRoom, promptTokens - estimateTokens(renderPrompt({ ...parts, conversation: "" })));
    if (room < LEAST_CHUNK_TOKENS) {
      const message = `A window of ${summarizerWindow} tokens is too small to summarize in. Use a larger model.`;
      throw new CompactionError("SUMMARIZER_WINDOW_TOO_SMALL", message);
    }
    const { conversation, rest } = takeChunk(passages, room);
    const prompt = renderPrompt({ ...parts, conversation });
    const reply = await ask(job.summarize, { systemPrompt: SYSTEM_PROMPT, prompt, maxTokens, signal });
    if (reply.stopReason === "overflow" && ++overflows <= MOST_OVERFLOWS) {
      mostRoom = Math.max(LEAST_CHUNK_TOKENS, Math.floor(estimateTokens(conversation) / 2));
      continue;
    }
    summary = usableText(reply, maxTokens, part++);
    if (rest.length === 0) return summary;
    passages = rest;
  }
}

type Answer = SummaryReply & ErrorOptions;

async function ask(summarize: Summarize, request: SummaryRequest): Promise<Answer> {
  request.signal?.throwIfAborted();
  try {
    return await summarize(request);
  } catch (cause) {
    return {
      text: "",
      stopReason: "error",
      errorMessage: cause instanceof Error ? cause.message : String(cause),
      cause,
    };
  } finally {
    request.signal?.throwIfAborted();
  }
}

function usableText(
  { text, stopReason, errorMessage = stopReason, cause }: Answer,
  maxTokens: number,
  part: number,
): string {
  const failure = (code: CompactionError["code"], what: string): CompactionError =>
    new CompactionError(
      code,
      `The summary of part ${part} ${what}. Nothing was compacted; try again or use another summarizing model.`,
      { cause },
    );
  if (stopReason === "length") throw failure("SUMMARY_CUT_OFF", `was cut off at its limit of ${maxTokens} tokens`);
  if (stopReason !== "stop") throw failure("SUMMARY_FAILED", `failed (${errorMessage})`);
  const read = readReply(text);
  if (read.kind !== "text") throw failure("SUMMARY_EMPTY", "was empty");
  if (exceedsLimit(read.text, maxTokens)) throw failure("SUMMARY_TOO_LONG", `is far over its ${maxTokens} tokens`);
  return read.text.trim().toWellFormed();
}
