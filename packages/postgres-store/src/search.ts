import { parseLine, planSearch, searchable, snippetOf } from "@laneway/transcript-store/backend";
import type { SearchHit, SearchQuery, SearchResult, SessionSearch } from "@laneway/transcript-store/search";
import { fromColumn } from "./columns.ts";
import type { Database } from "./database.ts";

const LARGEST_BATCH = 100;

/** Up to this many matches are sorted. Of more, the newest are met soon by going back in time. */
const FEW = 2000;

// Left to itself, the planner takes any word for common enough, and goes through every message for one that is rare.
const BY_TERMS = "(SELECT * FROM laneway.entries WHERE terms @> $1::text[] OFFSET 0) AS entries";
const ARE_FEW = `SELECT count(*) <= ${FEW} FROM (SELECT FROM ${BY_TERMS} LIMIT ${FEW + 1}) AS found`;

const matchesIn = (entries: string): string => `
  SELECT key, session_id, transcript, start, seq, at, laneway.bytes(transcript, start, stop) AS bytes
  FROM (
    SELECT key, session_id, transcript, start, stop, seq, at
    FROM ${entries} JOIN laneway.transcripts ON id = transcript
    WHERE terms @> $1::text[] AND terms IS NOT NULL AND state <> 'staged' AND (at, transcript, start) < ($2, $3, $4)
    ORDER BY at DESC, transcript DESC, start DESC LIMIT $5) AS found
  ORDER BY at DESC, transcript DESC, start DESC`;

interface Match {
  key: string;
  session_id: string;
  transcript: string;
  start: number;
  seq: number;
  at: number;
  bytes: Buffer;
}

/** A commit stores its messages' terms, so the index is never behind and has nothing to be told. */
export class PostgresSearch implements SessionSearch {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async search(query: SearchQuery): Promise<SearchResult> {
    const plan = planSearch(query);
    const hits: SearchHit[] = [];
    const size = Math.min(Math.ceil(query.limit), LARGEST_BATCH);
    let cursor: unknown[] = [Infinity, "00000000-0000-0000-0000-000000000000", 0];
    const terms = [...new Set(plan?.terms)];
    const sql = matchesIn(plan && (await this.#db.value<boolean>(ARE_FEW, [terms])) ? BY_TERMS : "laneway.entries");
    while (plan && hits.length < query.limit) {
      const matches = await this.#db.query<Match>(sql, [terms, ...cursor, size]);
      for (const { bytes, start, seq, ...match } of matches) {
        const key = fromColumn(match.key);
        const parsed = parseLine({ bytes, start, end: start + bytes.length });
        const message = parsed.kind === "entry" && plan.inScope(key) ? searchable(parsed.entry) : undefined;
        const snippet = message && snippetOf(message.text, plan.words);
        if (message && snippet !== undefined && hits.length < query.limit)
          hits.push({ key, sessionId: fromColumn(match.session_id), seq, role: message.role, snippet });
      }
      const last = matches[size - 1];
      if (!last) break;
      cursor = [last.at, last.transcript, last.start];
    }
    return { hits, indexing: false };
  }

  changed(): void {}

  removed(): void {}

  rescan(): void {}

  async close(): Promise<void> {}
}
