// The files of a state folder, for tools that work beside an open FileStore.
export { isMissingFile } from "./errors.ts";
export { FILE_MODE, type FileStamp, FOLDER_MODE, makeDurableFolder, sameStamp, stampOf } from "./files/disk.ts";
export { lockFolder } from "./files/file-store.ts";
export { emptyIndex, formatIndex, type ParsedIndex, parseIndexInSlices } from "./files/index-format.ts";
export * from "./files/journal-rows.ts";
export {
  datedName,
  type FileName,
  INDEX_FILE,
  MIGRATION_FILE,
  parseFileName,
  qualifiedKey,
  sessionsDir,
  transcriptName,
} from "./files/layout.ts";
export { readOwner, recoveredKey } from "./files/ownership.ts";
export { beginAdoption, finishAdoption, isBeingAdopted, settled } from "./repair/adoption.ts";
export { markOwner } from "./repair/owner.ts";
export { inspectTranscript, mendedTranscript, type TranscriptDamage } from "./repair/transcript.ts";
export { isObject } from "./transcript/records.ts";
export { TranscriptFile } from "./transcript/transcript-file.ts";
export { requireKnownVersion } from "./transcript/version.ts";
