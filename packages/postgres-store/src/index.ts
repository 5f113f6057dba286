export type { Lease } from "./nodes/lease.ts";
export type { NodeInfo } from "./nodes/node.ts";
export type { NoteShelf, PostgresNotes } from "./notes.ts";
export { PostgresStore, type PostgresStoreOptions } from "./postgres-store.ts";
export type { Adoption, HeldSession } from "./sessions/holdings.ts";
export type { StoredTranscript } from "./transcripts/inventory.ts";
