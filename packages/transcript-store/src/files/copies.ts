import { dirname } from "node:path";
import { StoreError, writeFailed } from "../errors.ts";
import type { SessionRow } from "../rows.ts";
import type { CopyRange } from "../store.ts";
import { type Header, takesSeq } from "../transcript/entries.ts";
import { formatEntry } from "../transcript/records.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { newHeader } from "./appends.ts";
import type { Environment } from "./environment.ts";

const CHUNK_CHARS = 256 * 1024;

async function* copiedText(sourcePath: string, header: Header, range: CopyRange): AsyncGenerator<string> {
  await using file = await TranscriptFile.open(sourcePath);
  const lastId = range.throughEntryId ?? range.beforeEntryId;
  let text = `${JSON.stringify(header)}\n`;
  let seq = 0;
  let found = lastId === undefined;
  for await (const entry of file.entries()) {
    if (entry.id !== range.beforeEntryId) text += formatEntry({ ...entry, seq: takesSeq(entry) ? ++seq : undefined });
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
  source: { path: string; range: CopyRange },
  target: { key: string; row: SessionRow & { sessionFile: string } },
  commit: () => Promise<T>,
): Promise<T> {
  const { sessionId, sessionFile, updatedAt } = target.row;
  try {
    await disk.write(
      sessionFile,
      copiedText(source.path, newHeader(target.key, sessionId, stateDir, updatedAt), source.range),
    );
    await disk.sync(sessionFile);
    await disk.sync(dirname(sessionFile));
    return await commit();
  } catch (error) {
    disk.remove(sessionFile);
    throw writeFailed(sessionFile, error);
  }
}
