import { type NumberedEntry, takesSeq } from "./entries.ts";
import { parseLine, seqMark } from "./records.ts";
import type { Position, TranscriptFile } from "./transcript-file.ts";

export interface HistoryQuery {
  /** The newest this many that match. */
  limit: number;
  /** Takes the oldest `limit` that match instead, to catch up from `after`. */
  oldestFirst?: boolean;
  /** Takes the first `limit` that match in the file, on any branch. It reads nothing of the rest. */
  opening?: boolean;
  /** Only entries whose `seq` is lower. */
  before?: number;
  /** Only entries whose `seq` is higher. */
  after?: number;
  /** Ends the page early, but never before its first entry. */
  maxBytes?: number;
  where?: (entry: NumberedEntry) => boolean;
}

export interface HistoryPage {
  /** Oldest first. */
  entries: NumberedEntry[];
  /** Older entries match too; with `oldestFirst`, newer ones. */
  hasMore: boolean;
}

/** A known position, which saves a later read from counting its way there. */
export interface Landmark extends Position {
  onBranch?: boolean;
}

const LANDMARK_SPACING_BYTES = 256 * 1024;

/** The position just after the line numbered `seq`. Adds what it passes to `landmarks`, so the next seek is short. */
async function seek(file: TranscriptFile, from: Position, seq: number, landmarks: Position[]): Promise<Position> {
  let last = from;
  for (const landmark of landmarks) if (landmark.seq >= seq && landmark.offset < last.offset) last = landmark;
  let count = last.seq;
  for await (const lines of file.linesBefore(last.offset)) {
    for (const line of lines) {
      const mark = seqMark(line);
      if (mark === undefined) continue;
      const position = { offset: line.end, seq: mark === "unnumbered" ? count : mark };
      if (position.seq <= seq) return position;
      count = position.seq - 1;
      if (last.offset - position.offset < LANDMARK_SPACING_BYTES) continue;
      landmarks.push(position);
      last = position;
    }
  }
  return { offset: 0, seq: 0 };
}

interface SizedEntry {
  entry: NumberedEntry;
  bytes: number;
}

async function* newestFirst(
  file: TranscriptFile,
  from: Position,
  after: number,
): AsyncGenerator<SizedEntry & Position> {
  for await (const { entry, line } of file.branch(from.offset, from.seq)) {
    if (!takesSeq(entry)) continue;
    const numbered = entry as NumberedEntry;
    if (numbered.seq <= after) return;
    yield { entry: numbered, bytes: line.bytes.length, offset: line.end, seq: numbered.seq };
  }
}

/**
 * A branch can only be followed backwards. So this goes back to `after` once, leaving landmarks on the branch,
 * and then reads from each landmark back to the one before.
 */
async function* oldestFirst(
  file: TranscriptFile,
  end: Position,
  landmarks: Landmark[],
  after: number,
): AsyncGenerator<SizedEntry> {
  for (let cursor = after; ; ) {
    let top = end;
    for (const mark of landmarks) if (mark.onBranch && mark.seq > cursor && mark.offset < top.offset) top = mark;
    let stretch: SizedEntry[] = [];
    for await (const found of newestFirst(file, top, cursor)) {
      if (top.offset - found.offset >= LANDMARK_SPACING_BYTES) {
        top = { offset: found.offset, seq: found.seq };
        landmarks.push({ ...top, onBranch: true });
        stretch = [];
      }
      stretch.push(found);
    }
    yield* stretch.reverse();
    if (top === end) return;
    cursor = top.seq;
  }
}

async function* inFileOrder(file: TranscriptFile): AsyncGenerator<SizedEntry> {
  let seq = 0;
  for await (const lines of file.lines()) {
    for (const line of lines) {
      const mark = seqMark(line);
      if (mark === undefined) continue;
      seq = mark === "unnumbered" ? seq + 1 : mark;
      const parsed = parseLine(line);
      if (parsed.kind === "entry") yield { entry: { ...parsed.entry, seq } as NumberedEntry, bytes: line.bytes.length };
    }
  }
}

/** A page of the current branch's messages and compactions. `end` is where the file ends. */
export async function readHistory(
  file: TranscriptFile,
  end: Position,
  landmarks: Landmark[],
  { limit, before = Infinity, after = 0, maxBytes = Infinity, where, opening, ...query }: HistoryQuery,
): Promise<HistoryPage> {
  const forward = opening || query.oldestFirst;
  const candidates = opening
    ? inFileOrder(file)
    : forward
      ? oldestFirst(file, end, landmarks, after)
      : // Starting at the cursor's own entry, not the line before it, keeps the page on that entry's branch.
        newestFirst(file, before > end.seq ? end : await seek(file, end, before, landmarks), after);
  const entries: NumberedEntry[] = [];
  let pageBytes = 0;
  let hasMore = false;
  for await (const { entry, bytes } of candidates) {
    if (forward && entry.seq >= before) break;
    if (entry.seq >= before || entry.seq <= after || where?.(entry) === false) continue;
    pageBytes += bytes;
    hasMore = entries.length >= limit || (pageBytes > maxBytes && entries.length > 0);
    if (hasMore) break;
    entries.push(entry);
  }
  return { entries: forward ? entries : entries.reverse(), hasMore };
}
