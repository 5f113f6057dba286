import type { ChangedSession, SearchQuery, SearchResult } from "./session-search.ts";

export interface WorkerData {
  stateDir: string;
  /** Gives way to the rest of the process. */
  background: boolean;
}

export interface CatchUp {
  /** Rises with each request. */
  id: number;
  scan: boolean;
  changed: ChangedSession[];
  /** Keys. */
  removed: string[];
  /** Answered once caught up, or when that takes too long. */
  query?: SearchQuery;
}

export type WorkerRequest = CatchUp | "stop";

export type WorkerReply =
  | { kind: "result"; id: number; result: SearchResult }
  /** All requests up to `id` are done. */
  | { kind: "idle"; id: number }
  | { kind: "warning"; message: string };
