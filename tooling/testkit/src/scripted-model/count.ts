import type { RequestMessage } from "./types.ts";

// This is deliberately not the product's estimator: a test must be able to find that one wrong.

const CJK = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]+/g;
const IMAGE_TOKENS = 1000;
const MESSAGE_TOKENS = 3;

/** Not rounded, so that the pieces of a text add up to the whole. */
export function exactTokens(text: string): number {
  const others = text.replace(CJK, "").length;
  return text.length - others + others / 4;
}

/** One token for each CJK character and for each four others. */
export function countTokens(text: string): number {
  return Math.ceil(exactTokens(text));
}

export function countMessage({ text, thinking = "", images, toolCalls }: RequestMessage): number {
  const calls = toolCalls.map((call) => call.name + JSON.stringify(call.arguments)).join("");
  return MESSAGE_TOKENS + countTokens(text) + countTokens(thinking + calls) + images.length * IMAGE_TOKENS;
}

export function startWithin(text: string, maxTokens: number): string {
  let left = maxTokens;
  let length = 0;
  for (const char of text) {
    left -= exactTokens(char);
    if (left < 0) break;
    length += char.length;
  }
  return text.slice(0, length);
}
