import { randomUUID } from "node:crypto";
import { exactTokens, startWithin } from "./count.ts";
import type { Block, Pieces, ReplyEncoder, ScriptedReply, ScriptedToolCall, TokenUsage } from "./types.ts";

export interface ReplySetting {
  encoder: ReplyEncoder;
  promptTokens: number;
  maxTokens: number;
  sign(thinking: string): string;
}

/** The server-sent events of one scripted reply, which stops at `maxTokens` as a model does. */
export async function* replyEvents(reply: ScriptedReply, setting: ReplySetting): AsyncGenerator<string> {
  const { encoder, promptTokens, maxTokens } = setting;
  const usage = (output: number): TokenUsage => ({
    input: Math.max(0, promptTokens - (reply.usage?.cacheRead ?? 0) - (reply.usage?.cacheWrite ?? 0)),
    output: Math.ceil(output),
    cacheRead: 0,
    cacheWrite: 0,
    ...reply.usage,
  });
  yield encoder.start(usage(0));
  let spent = 0;
  let metLimit = false;
  let closing = "";
  for (const [block, pieces] of blocksOf(reply, setting)) {
    yield closing + encoder.open(block);
    for await (const piece of pieces) {
      metLimit = spent + exactTokens(piece) > maxTokens;
      const sent = metLimit ? startWithin(piece, maxTokens - spent) : piece;
      spent += exactTokens(sent);
      yield encoder.delta(block, sent);
      if (metLimit) break;
    }
    // Thinking that was cut short is not what the signature was issued for.
    closing = encoder.close(metLimit && block.type === "thinking" ? { ...block, signature: "" } : block);
    if (metLimit) break;
  }
  if (reply.error !== undefined) yield encoder.fail(reply.error);
  if (reply.error !== undefined || reply.cut) return;
  const stopReason = metLimit ? "length" : (reply.stopReason ?? (reply.toolCalls?.length ? "toolUse" : "stop"));
  yield closing + encoder.finish(stopReason, usage(spent));
}

function* blocksOf(reply: ScriptedReply, { sign }: ReplySetting): Generator<[Block, Pieces]> {
  const { thinking, text, chunks = text ? [text] : undefined, toolCalls = [] } = reply;
  if (thinking !== undefined) yield [{ type: "thinking", signature: sign(thinking) }, [thinking]];
  if (chunks) yield [{ type: "text" }, chunks];
  for (const { name, arguments: args, id = `call_${randomUUID().slice(-12)}` } of toolCalls) {
    yield [{ type: "call", id, name }, isPieces(args) ? args : [JSON.stringify(args)]];
  }
}

function isPieces(args: ScriptedToolCall["arguments"]): args is Pieces {
  return Array.isArray(args) || Symbol.asyncIterator in args;
}
