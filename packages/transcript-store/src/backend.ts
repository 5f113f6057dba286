// What another backend shares with the one on files, so that both give the same answers.

export { assertNodeVersion } from "@laneway/write-lock";
export { storeClosed } from "./errors.ts";
export { newHeader, planAppend, withVersion1Indexes } from "./files/appends.ts";
export { copiedText } from "./files/copies.ts";
export { KeyedMutex } from "./files/keyed-mutex.ts";
export { ownerMark, ownerOf } from "./files/ownership.ts";
export { EMPTY_TAIL, readTail, type Tail } from "./files/tails.ts";
export * from "./rules.ts";
export { planSearch } from "./search/plan.ts";
export { searchable } from "./search/searchable.ts";
export { snippetOf } from "./search/snippet.ts";
export { messageTerms, scopeTerms } from "./search/terms.ts";
export { type LoadedContext, loadContext } from "./transcript/context.ts";
export { type Landmark, readHistory } from "./transcript/history.ts";
export type { ByteSource } from "./transcript/lines.ts";
export { parseLine } from "./transcript/records.ts";
export { TranscriptFile } from "./transcript/transcript-file.ts";
