import { StoreError, writeFailed } from "../errors.ts";
import type { SessionRow } from "../rows.ts";
import type { CopyRange } from "../store.ts";
import { type Header, takesSeq } from "../transcript/entries.ts";
import { formatEntry } from "../transcript/records.ts";
import type { TranscriptFile } from "../transcript/transcript-file.ts";
import { newHeader } from "./appends.ts";
import { foldersAbove } from "./disk.ts";
import type { Environment } from "./environment.ts";
import { isOwnerMark } from "./ownership.ts";

const CHUNK_CHARS = 256 * 1024;

/** The text of a transcript that begins as a copy of part of `file`. */
export async function* copiedText(
  file: TranscriptFile | undefined,
  header: Header,
  range: CopyRange,
): AsyncGenerator<string> {
  const lastId = range.throughEntryId ?? range.beforeEntryId;
  let text = `${JSON.stringify(header)}\n`;
  let seq = 0;
  let previousId: string | undefined;
  let found = lastId === undefined;
  for await (const entry of file?.entries() ?? []) {
    if (entry.id !== range.beforeEntryId && !isOwnerMark(entry)) {
      text += formatEntry({ ...entry, seq: takesSeq(entry) ? ++seq : undefined });
    }
    if (entry.id === range.beforeEntryId && entry.parentId && entry.parentId !== previousId) {
      // The last line decides the branch, and here that would be an abandoned one.
      const { id, parentId, timestamp } = entry;
      text += formatEntry({ type: "custom", customType: "laneway.branch", id, parentId, timestamp });
    }
    previousId = entry.id;
    if (entry.id === lastId) {
      found = true;
      break;
    }
    if (text.length < CHUNK_CHARS) continue;
    yield text;
    text = "";
  }
  if (!found) throw new StoreError("NOT_FOUND", `entry not found: ${lastId}`);
  yield text;
}

/**
 * Streams part of a transcript into `target`'s file, then runs the commit that names it.
 * A copy can be too large for the journal, so it is synced first, and removed again if the commit fails.
 */
export async function withCopy<T>(
  { disk, stateDir }: Environment,
  source: { file: TranscriptFile | undefined; range: CopyRange },
  target: { key: string; row: SessionRow & { sessionFile: string } },
  commit: () => Promise<T>,
): Promise<T> {
  const { sessionId, sessionFile, updatedAt } = target.row;
  try {
    await disk.write(
      sessionFile,
      copiedText(source.file, newHeader(target.key, sessionId, stateDir, updatedAt), source.range),
    );
    await disk.sync(sessionFile);
    // The copy may be its agent's first file, in folders as new as itself.
    for (const folder of foldersAbove(sessionFile, stateDir)) await disk.sync(folder);
    return await commit();
  } catch (error) {
    disk.remove(sessionFile);
    throw writeFailed(sessionFile, error);
  }
}
