import { SearchX } from "lucide-preact";
import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import { sentence, shortKey } from "../data/format.ts";
import { useQuery } from "../data/query.ts";
import { hrefOf, type Place } from "../data/route.ts";
import { Empty, Loaded } from "../ui/parts.tsx";
import { useRoving } from "./roving.ts";

const MOST_HITS = 100;

function marked(snippet: string, words: string): ComponentChild[] {
  const choices = words.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = snippet.split(new RegExp(`(${choices.join("|")})`, "i"));
  return parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

export function Hits({ words, agentId, place }: { words: string; agentId?: string; place?: Place }): VNode {
  const [indexing, setIndexing] = useState(false);
  const params = { query: words, agentId, limit: MOST_HITS };
  const query = useQuery("sessions.search", params, { everyMs: indexing ? 1000 : undefined });
  if (query.data && query.data.indexing !== indexing) setIndexing(query.data.indexing);
  const { stop, listProps } = useRoving(query.data?.hits.map(hrefOf) ?? [], [place && hrefOf(place)]);
  return (
    <div class="finder-results">
      {indexing && <p class="footnote">The index is still being built, so hits may be missing.</p>}
      <Loaded query={query}>
        {({ hits }) =>
          hits.length === 0 ? (
            <Empty icon={SearchX} title="No message matches">
              <p>Every word must appear in one message. To find a session by its key or label, search in names.</p>
            </Empty>
          ) : (
            <ul aria-label="Hits" {...listProps}>
              {hits.map((hit) => (
                <li key={`${hit.sessionId}:${hit.seq}`}>
                  <a
                    class="hit"
                    href={hrefOf(hit)}
                    tabIndex={hrefOf(hit) === stop ? 0 : -1}
                    aria-current={hit.sessionId === place?.sessionId && hit.seq === place.seq}
                  >
                    <span class="line">
                      <strong class="clip">{shortKey(hit.key)}</strong>
                      <small>{sentence(hit.role)}</small>
                    </span>
                    <span class="muted">{marked(hit.snippet, words)}</span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.data?.hits.length === MOST_HITS && <p class="footnote">Only the first {MOST_HITS} hits are shown.</p>}
    </div>
  );
}
