export { FileSearch, type FileSearchOptions } from "./file-search.ts";
export type { ChangedSession, SearchHit, SearchQuery, SearchResult, SessionSearch } from "./session-search.ts";
