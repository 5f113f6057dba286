import { estimateTokens, MAX_CHARS_PER_TOKEN } from "./tokens.ts";

/** The start of `text`, at most `maxChars` UTF-16 units long, never ending in half a surrogate pair. */
export function clipText(text: string, maxChars: number): string {
  const end = Math.max(0, Math.floor(maxChars));
  return text.slice(0, splitsPair(text, end) ? end - 1 : end);
}

/** The longest start of `text` that is estimated at `maxTokens` or fewer. */
export function clipToTokens(text: string, maxTokens: number): string {
  return longestWithin(text, maxTokens, clipText);
}

/** The longest end of `text` that is estimated at `maxTokens` or fewer. */
export function tailWithinTokens(text: string, maxTokens: number): string {
  return longestWithin(text, maxTokens, tailOf);
}

function tailOf(text: string, maxChars: number): string {
  const start = text.length - maxChars;
  return text.slice(splitsPair(text, start) ? start + 1 : start);
}

function splitsPair(text: string, index: number): boolean {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff;
}

function longestWithin(text: string, maxTokens: number, take: (text: string, chars: number) => string): string {
  let fitting = 0;
  let tooMany = Math.min(text.length, Math.floor(Math.floor(maxTokens) * MAX_CHARS_PER_TOKEN)) + 1;
  // The upper bound is tried first, because it is the answer for plain ASCII and for a text that fits.
  for (let chars = tooMany - 1; chars > fitting; chars = Math.floor((fitting + tooMany) / 2)) {
    if (estimateTokens(take(text, chars)) <= maxTokens) fitting = chars;
    else tooMany = chars;
  }
  return take(text, fitting);
}
