import { range } from "../numbers.ts";

export function keyOf(name: string): string {
  return `agent:main:${name}`;
}

export function filler(length: number): string {
  const text = "the quick brown fox jumps over the lazy dog ".repeat(length / 40 + 1);
  return text.slice(0, length).trim();
}

/** Tagged at both ends, and long enough that a summary of it does not pass for the whole. */
export function tagged(tag: string): string {
  return `${tag}-begin ${filler(300)} ${tag}-end`;
}

export function taggedMessages(count: number): string[] {
  return range(count).map((i) => tagged(`m${100 + i}`));
}

export function openingTag(text: string): string {
  return text.slice(0, text.indexOf(" "));
}
