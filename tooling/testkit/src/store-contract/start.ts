import type { SessionStore } from "../store-fixtures.ts";

/** Gives a test an empty store, and a way to close it and open it again. */
export type Start = () => Promise<{ store: SessionStore; reopen(): Promise<SessionStore> }>;
