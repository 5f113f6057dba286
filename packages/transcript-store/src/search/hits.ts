import { isMissingFile } from "../errors.ts";
import { parseLine } from "../transcript/records.ts";
import { planSearch } from "./plan.ts";
import type { Match, Place, SearchDb } from "./search-db.ts";
import { searchable } from "./searchable.ts";
import type { SearchHit, SearchQuery } from "./session-search.ts";
import { snippetOf } from "./snippet.ts";
import { pathOf, readLine } from "./stored-lines.ts";

export type Staleness = "missing" | "changed";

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
  const plan = planSearch(query);
  const hits: SearchHit[] = [];
  if (!plan) return hits;
  const { words, terms, inScope } = plan;
  const stale = new Set<string>();
  for (const match of db.matches(terms)) {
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
