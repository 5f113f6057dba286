export interface SearchQuery {
  /** Plain text. A message must hold every word. */
  query: string;
  limit: number;
  key?: string;
  agentId?: string;
  /** This key, and those that go on with ":" after it. */
  keyPrefix?: string;
}

export interface SearchHit {
  key: string;
  sessionId: string;
  seq: number;
  role: string;
  snippet: string;
}

export interface SearchResult {
  /** Newest first. */
  hits: SearchHit[];
  /** The index is still catching up, so there may be more. */
  indexing: boolean;
}

export interface ChangedSession {
  key: string;
  sessionId: string;
  sessionFile?: string;
}

export interface SessionSearch {
  search(query: SearchQuery): Promise<SearchResult>;
  /** A session's transcript grew, was reset or was forked. Cheap enough to call on every commit. */
  changed(session: ChangedSession): void;
  /** A session was deleted, so its transcript is an archive now, or gone. */
  removed(key: string): void;
  /** Files were added or removed in bulk. It reads sessions.json, so flush new rows first. */
  rescan(): void;
  close(): Promise<void>;
}
