// Brings the index up to date with one transcript.
import { type FileStamp, sameStamp } from "../files/disk.ts";
import { readOwner } from "../files/ownership.ts";
import type { Line } from "../transcript/lines.ts";
import { type ParsedLine, parseLine, seqMark } from "../transcript/records.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import type { Attribution, IndexedFile, Place, Progress, SearchDb } from "./search-db.ts";
import { searchable } from "./searchable.ts";
import { readLine, refTo } from "./stored-lines.ts";
import { messageTerms, scopeTerms } from "./terms.ts";

export interface FileJob {
  place: Place;
  path: string;
  stamp: FileStamp;
  attribute(owner: string | undefined): Attribution;
}

function wasRewritten({ path, stamp }: FileJob, { stamp: before, lastLine }: Progress): boolean {
  if (sameStamp(stamp, before)) return false;
  if (stamp.ino !== before.ino || stamp.size <= before.size) return true;
  return lastLine !== undefined && !readLine(path, lastLine);
}

function advance(progress: Progress, line: Line, parsed: ParsedLine): void {
  const mark = seqMark(line);
  if (typeof mark === "number" && mark !== progress.seq + 1) progress.irregular = true;
  if (mark !== undefined) progress.seq = mark === "unnumbered" ? progress.seq + 1 : mark;
  progress.offset = line.end;
  if (parsed.kind !== "entry") return;
  const { id, parentId } = parsed.entry;
  if (parentId && parentId !== progress.leafId) progress.irregular = true;
  progress.leafId = id;
}

/** Reads on from where the last visit ended. False if `deadline` came first. */
async function readOn(db: SearchDb, file: TranscriptFile, indexed: IndexedFile, deadline: number): Promise<boolean> {
  const { id, key, progress } = indexed;
  const scope = scopeTerms(key);
  for await (const lines of file.lines(progress.offset)) {
    for (const line of lines) {
      const parsed = parseLine(line);
      // Perhaps still being written.
      if (parsed.kind === "damaged" && line.end === line.start + line.bytes.length) return true;
      advance(progress, line, parsed);
      progress.lastLine = refTo(line);
      if (parsed.kind !== "entry") continue;
      const terms = [...messageTerms(searchable(parsed.entry)?.text ?? "")].join(" ");
      if (!terms) continue;
      const timeMs = Date.parse(parsed.entry.timestamp) || Math.floor(progress.stamp.mtimeMs);
      db.addMessage(id, timeMs, progress.seq, progress.lastLine, `${scope} ${terms}`);
      if (performance.now() >= deadline) return false;
    }
  }
  return true;
}

/** Lets history's own walk say which messages it shows, and under what `seq`. */
async function followBranch(db: SearchDb, file: TranscriptFile, { id, progress }: IndexedFile): Promise<void> {
  const seqByStart = new Map<number, number | undefined>();
  for await (const { entry, line } of file.branch(file.size, await file.lastSeq())) {
    seqByStart.set(line.start, entry.seq);
  }
  db.renumber(id, seqByStart);
  progress.irregular = false;
}

/** False if it stopped at `deadline` with more to read. */
export async function indexFile(db: SearchDb, job: FileJob, deadline: number): Promise<boolean> {
  const { place, path, stamp } = job;
  let known = db.file(place);
  const untouched = known !== undefined && sameStamp(stamp, known.progress.stamp);
  const owner = untouched ? known?.progress.owner : await readOwner(path);
  const { key, sessionId } = job.attribute(owner);
  // The key is among each message's terms, so a new key means new terms.
  if (known && (known.key !== key || wasRewritten(job, known.progress))) {
    db.dropFile(place);
    known = undefined;
  }
  if (untouched && known?.progress.complete && known.sessionId === sessionId) return true;

  await using file = await TranscriptFile.open(path);
  const progress = { offset: 0, seq: 0, irregular: false, ...known?.progress, stamp, owner, complete: false };
  const indexed = db.putFile({ id: known?.id, ...place, key, sessionId, progress });
  progress.complete = await readOn(db, file, indexed, deadline);
  if (progress.complete && progress.irregular) await followBranch(db, file, indexed);
  db.putFile(indexed);
  return progress.complete;
}
