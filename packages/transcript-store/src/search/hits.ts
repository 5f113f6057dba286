import { isMissingFile } from "../errors.ts";
import { parseLine } from "../transcript/records.ts";
import type { Match, Place, SearchDb } from "./search-db.ts";
import { searchable } from "./searchable.ts";
import type { SearchHit, SearchQuery } from "./session-search.ts";
import { snippetOf } from "./snippet.ts";
import { pathOf, readLine } from "./stored-lines.ts";
import { keyTerm, prefixTerm, queryTerms, wordsOf } from "./terms.ts";

export type Staleness = "missing" | "changed";

function prefixesOf({ agentId, keyPrefix }: SearchQuery): string[] {
  return [agentId === undefined ? undefined : `agent:${agentId}`, keyPrefix].filter((prefix) => prefix !== undefined);
}

function readMatch(stateDir: string, match: Match): ReturnType<typeof searchable> | Staleness {
  try {
    const line = readLine(pathOf(stateDir, match), match);
    const parsed = line && parseLine(line);
    return parsed?.kind === "entry" ? searchable(parsed.entry) : "changed";
  } catch (error) {
    return isMissingFile(error) ? "missing" : "changed";
  }
}

/** The index proposes messages; each is read from its transcript, so a hit is never text that is gone. */
export function findHits(
  stateDir: string,
  db: SearchDb,
  query: SearchQuery,
  onStale: (file: Place, found: Staleness) => void,
): SearchHit[] {
  const words = wordsOf(query.query);
  const hits: SearchHit[] = [];
  if (words.length === 0 || !(query.limit >= 1)) return hits;
  const prefixes = prefixesOf(query);
  const scope = query.key === undefined ? prefixes.map(prefixTerm) : [keyTerm(query.key)];
  // The scope terms are short hashes, so they only narrow the search. This decides.
  const inScope = (key: string): boolean =>
    key === (query.key ?? key) && prefixes.every((prefix) => key === prefix || key.startsWith(`${prefix}:`));
  if (query.key !== undefined && !inScope(query.key)) return hits;
  const stale = new Set<string>();
  for (const match of db.matches([...scope, ...words.flatMap(queryTerms)])) {
    const { agentId, name, key, sessionId, seq } = match;
    if (!inScope(key) || stale.has(`${agentId}/${name}`)) continue;
    const message = readMatch(stateDir, match);
    if (typeof message === "string") {
      stale.add(`${agentId}/${name}`);
      onStale({ agentId, name }, message);
    } else if (message) {
      const snippet = snippetOf(message.text, words);
      if (snippet !== undefined) hits.push({ key, sessionId, seq, role: message.role, snippet });
      if (hits.length >= query.limit) break;
    }
  }
  return hits;
}
