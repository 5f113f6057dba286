import {
  type AssistantMessage,
  emptyUsage,
  type ModelMessage,
  type ToolResultMessage,
} from "@laneway/transcript-store";
import * as fc from "fast-check";

export const SEEDED = { seed: 20_260_101, numRuns: 200 };

export const text = (value: string) => ({ type: "text" as const, text: value });
export const image = { type: "image" as const, data: "AAAA", mimeType: "image/png" };
export const call = (id: string, args = {}) => ({ type: "toolCall" as const, id, name: "read", arguments: args });
export const thinking = (value: string, thinkingSignature = "signed") => ({
  type: "thinking" as const,
  thinking: value,
  thinkingSignature,
});
export const usage = (counts) => ({ usage: { ...emptyUsage(), ...counts } });

/** English that a model would count as about `tokens`. */
export const prose = (tokens: number) => "the ".repeat(tokens);
export const chinese = (tokens: number) => "汉".repeat(tokens);

export const user = (content): ModelMessage => ({ role: "user", content, timestamp: 0 });

export function assistant(content, fields: Partial<AssistantMessage> = {}): AssistantMessage {
  return {
    role: "assistant",
    content: typeof content === "string" ? [text(content)] : content,
    api: "anthropic-messages",
    provider: "recorded",
    model: "old-model",
    usage: emptyUsage(),
    stopReason: "stop",
    timestamp: 0,
    ...fields,
  };
}

export function result(toolCallId: string, content): ToolResultMessage {
  const blocks = typeof content === "string" ? [text(content)] : content;
  return { role: "toolResult", toolCallId, toolName: "read", content: blocks, isError: false, timestamp: 0 };
}

export const toolStep = (id: string, output: string) => [assistant([call(id)]), result(id, output)];

export const times = <T>(count: number, make: (n: number) => T[]) =>
  Array.from({ length: count }, (_, n) => make(n)).flat();

/** Each item's id is its position. */
export const itemsOf = (messages: ModelMessage[]) => messages.map((message, n) => ({ entryId: `${n}`, message }));

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const anyText = fc.constantFrom("", " \n", "hi", "a\ud83d", "\ude00b", "😀".repeat(900), prose(700), chinese(5000));
const anyId = fc.constantFrom("a", "b", "a_1", "a.b", "a_b", "", "\ud83d", `${"x".repeat(70)}1`, `${"x".repeat(70)}2`);
const anyUser = fc
  .oneof(anyText, fc.array(fc.oneof(anyText.map(text), fc.constant(image)), { maxLength: 2 }))
  .map(user);
const anyResult = fc.tuple(anyId, anyText).map(([id, output]) => result(id, output));
const anyAssistant = fc
  .tuple(
    fc.array(
      fc.oneof(
        anyText.map(text),
        anyText.map((value) => thinking(value)),
        fc.tuple(anyId, fc.constantFrom("ok", "\ud83d")).map(([id, value]) => call(id, { [value]: [value] })),
      ),
      { maxLength: 4 },
    ),
    fc.constantFrom("stop", "stop", "toolUse", "length", "aborted", "error"),
  )
  .map(([content, stopReason]) => assistant(content, { stopReason }));

/** Messages in any order, with every kind of damage. */
export const anyHistory = fc.array(fc.oneof(anyUser, anyAssistant, anyResult), { maxLength: 25, size: "max" });

/** What is stored between two requests: a reply with all, some or none of its results, and then user messages. */
export const anyExchange = fc
  .tuple(
    anyAssistant,
    fc.array(fc.option(anyText), { minLength: 4, maxLength: 4 }),
    fc.array(anyUser, { maxLength: 2 }),
  )
  .map(([reply, outputs, users]) => [
    reply,
    ...reply.content.flatMap((block, n) =>
      block.type === "toolCall" && outputs[n] !== null ? [result(block.id, outputs[n])] : [],
    ),
    ...users,
  ]);
