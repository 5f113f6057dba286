export { isStoreError, StoreError, type StoreErrorCode } from "./errors.ts";
export { type Disk, nodeDisk } from "./files/disk.ts";
export { type Clock, systemClock } from "./files/environment.ts";
export { FileStore, type FileStoreOptions } from "./files/file-store.ts";
export type * from "./rows.ts";
export type * from "./store.ts";
export { type ContextMessage, contextMessages, readContext } from "./transcript/context.ts";
export {
  type CompactionEntry,
  type Entry,
  type EntryMeta,
  type Header,
  type NewEntry,
  type NumberedEntry,
  takesSeq,
} from "./transcript/entries.ts";
export type { HistoryPage, HistoryQuery } from "./transcript/history.ts";
export * from "./transcript/messages.ts";
export { typedText } from "./transcript/typed-text.ts";
