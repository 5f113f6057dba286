// How text becomes index terms. Scripts written without spaces give each character and each pair of neighbours,
// so a word of any length can be found in them. Other scripts give whole words.
import { hash } from "node:crypto";

const UNSPACED_SCRIPTS = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"];
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const UNSPACED = `[[ー${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}]&&${LETTER}]`;
const SPACED = `[${LETTER}--${UNSPACED}]`;
// A longer word is cut into pieces, in a query as in a message.
const WORD = new RegExp(`${SPACED}{1,64}|(${UNSPACED}{1,4096})|\\p{Extended_Pictographic}`, "gv");
const ASCII_WORD = /[a-z0-9]{1,64}/g;
const NOT_ASCII = /[^\0-\x7f]/;
/** Variation selectors, and the dot that lower-casing "İ" leaves. */
const IGNORED_MARKS = /\u0307|\p{Variation_Selector}/gu;
const STARTS_IN_WORD = new RegExp(`^${SPACED}`, "v");
const ENDS_IN_WORD = new RegExp(`${SPACED}$`, "v");
/** Keys are filtered by this many leading parts in the index, and by the rest afterwards. */
const SCOPE_DEPTH = 8;

export interface Word {
  text: string;
  unspaced: boolean;
}

/** Evens out case and width. By way of upper case, so that "ß" meets "SS". */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize("NFKC").toUpperCase().toLowerCase().replace(IGNORED_MARKS, "");
}

export function wordsOf(text: string): Word[] {
  return Array.from(fold(text).matchAll(WORD), ([word, run]) => ({ text: word, unspaced: run !== undefined }));
}

function pairsOf(characters: readonly string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character);
}

function* foldedTerms(folded: string): Generator<string> {
  for (const [word, run] of folded.matchAll(WORD)) {
    if (run === undefined) yield word;
    else yield* [...run, ...pairsOf([...run])];
  }
}

/** A message's terms, with repeats. The costly ones are worked out as they are read, so a reader can pause. */
export function messageTerms(text: string): Iterable<string> {
  return NOT_ASCII.test(text) ? foldedTerms(fold(text)) : (text.toLowerCase().match(ASCII_WORD) ?? []);
}

/** The terms of any message that holds `word`. */
export function queryTerms({ text, unspaced }: Word): string[] {
  const pairs = unspaced ? pairsOf([...text]) : [];
  return pairs.length > 0 ? pairs : [text];
}

/** Where `word` is in folded text, or -1. A place where it stands alone is preferred. */
export function placeOf(folded: string, { text, unspaced }: Word): number {
  const first = folded.indexOf(text);
  if (unspaced) return first;
  for (let at = first; at !== -1; at = folded.indexOf(text, at + 1)) {
    const end = at + text.length;
    if (!ENDS_IN_WORD.test(folded.slice(Math.max(0, at - 2), at)) && !STARTS_IN_WORD.test(folded.slice(end, end + 2))) {
      return at;
    }
  }
  return first;
}

// Each message also carries terms for its key, so a filter narrows a search as a rare word does.
// No word starts with "§" or "¶".

export function keyTerm(key: string): string {
  return `§${hash("sha1", key).slice(0, 12)}`;
}

export function prefixTerm(prefix: string): string {
  return `¶${hash("sha1", prefix.split(":", SCOPE_DEPTH).join(":")).slice(0, 12)}`;
}

export function scopeTerms(key: string): string {
  const parts = key.split(":", SCOPE_DEPTH);
  return [keyTerm(key), ...parts.map((_, index) => prefixTerm(parts.slice(0, index + 1).join(":")))].join(" ");
}
