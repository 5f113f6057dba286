import { type NumberedEntry, takesSeq } from "./entries.ts";
import { seqMark } from "./records.ts";
import type { Position, TranscriptFile } from "./transcript-file.ts";

export interface HistoryQuery {
  /** The newest this many that match. */
  limit: number;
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
  /** Older entries match too. */
  hasMore: boolean;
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

/** A page of the current branch's messages and compactions. `end` is where the file ends. */
export async function readHistory(
  file: TranscriptFile,
  end: Position,
  landmarks: Position[],
  { limit, before = Infinity, after = 0, maxBytes = Infinity, where }: HistoryQuery,
): Promise<HistoryPage> {
  // Starting at the cursor's own entry, not the line before it, keeps the page on that entry's branch.
  const from = before > end.seq ? end : await seek(file, end, before, landmarks);
  const entries: NumberedEntry[] = [];
  let bytes = 0;
  for await (const { entry, line } of file.branch(from.offset, from.seq)) {
    if (!takesSeq(entry)) continue;
    const numbered = entry as NumberedEntry;
    if (numbered.seq <= after) break;
    if (numbered.seq >= before || where?.(numbered) === false) continue;
    bytes += line.bytes.length;
    if (entries.length === limit || (bytes > maxBytes && entries.length > 0)) {
      return { entries: entries.reverse(), hasMore: true };
    }
    entries.push(numbered);
  }
  return { entries: entries.reverse(), hasMore: false };
}
