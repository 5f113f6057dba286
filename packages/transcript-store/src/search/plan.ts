import type { SearchQuery } from "./session-search.ts";
import { keyTerm, prefixTerm, queryTerms, type Word, wordsOf } from "./terms.ts";

export interface SearchPlan {
  words: Word[];
  /** What to ask the index for. A match has all of them. */
  terms: string[];
  /** The scope terms are short hashes, so they only narrow the search. This decides. */
  inScope(key: string): boolean;
}

/** Undefined if the query can find nothing. */
export function planSearch({ query, limit, key: onlyKey, agentId, keyPrefix }: SearchQuery): SearchPlan | undefined {
  const words = wordsOf(query);
  if (words.length === 0 || !(limit >= 1)) return undefined;
  const prefixes = [agentId === undefined ? undefined : `agent:${agentId}`, keyPrefix].filter(
    (prefix) => prefix !== undefined,
  );
  const inScope = (key: string): boolean =>
    key === (onlyKey ?? key) && prefixes.every((prefix) => key === prefix || key.startsWith(`${prefix}:`));
  if (onlyKey !== undefined && !inScope(onlyKey)) return undefined;
  const scope = onlyKey === undefined ? prefixes.map(prefixTerm) : [keyTerm(onlyKey)];
  return { words, terms: [...scope, ...words.flatMap(queryTerms)], inScope };
}
