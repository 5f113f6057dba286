import { fold, placeOf, type Word } from "./terms.ts";

const BEFORE_CHARS = 40;
const SNIPPET_CHARS = 160;

/** The place in `text` that folding moved to `place`. */
function unfolded(text: string, place: number): number {
  const step = 4096;
  let [start, left] = [0, place];
  for (; start + step < text.length; start += step) {
    const { length } = fold(text.slice(start, start + step));
    if (length > left) break;
    left -= length;
  }
  let [low, high] = [0, Math.min(step, text.length - start)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(text.slice(start, start + middle)).length < left) low = middle + 1;
    else high = middle;
  }
  return start + low;
}

function outsidePair(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** One line of `text` around the first of the words. Undefined unless it holds them all. */
export function snippetOf(text: string, words: readonly Word[]): string | undefined {
  const folded = fold(text);
  const places = words.map((word) => placeOf(folded, word));
  if (places.includes(-1)) return undefined;
  const place = places.reduce((a, b) => Math.min(a, b));
  const at = folded.length === text.length ? place : unfolded(text, place);
  const start = outsidePair(text, Math.max(0, Math.min(at - BEFORE_CHARS, text.length - SNIPPET_CHARS)));
  const end = outsidePair(text, start + SNIPPET_CHARS);
  const line = text.slice(start, end).replace(/\s+/g, " ").trim().toWellFormed();
  return `${start > 0 ? "…" : ""}${line}${end < text.length ? "…" : ""}`;
}
