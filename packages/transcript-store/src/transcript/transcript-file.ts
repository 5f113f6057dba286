import { open } from "node:fs/promises";
import type { Entry, Header } from "./entries.ts";
import { lastSeq } from "./last-seq.ts";
import { type ByteSource, type Line, linesBackward, linesForward } from "./lines.ts";
import { parseLine, seqMark } from "./records.ts";

/** A place between two lines, and the `seq` of the last counted line before it. */
export interface Position {
  offset: number;
  seq: number;
}

export interface PlacedEntry {
  entry: Entry;
  line: Line;
}

/** A walk that has passed this many lines in search of a parent is in an abandoned branch, and stops parsing them. */
const LINES_BEFORE_SKIMMING = 16;
/** An id that JSON spells as it is, and that was not made up for a line without one. */
const PLAIN_ID = /^(?!at-)[\w-]+$/;

export type ProblemReporter = (problem: string) => void;

function mayHold({ bytes }: Line, id: string): boolean {
  return bytes.includes(id) || !PLAIN_ID.test(id);
}

/** A transcript opened for reading, as long as it was at that moment. It never changes the file. */
export class TranscriptFile {
  readonly size: number;
  readonly #handle: ByteSource;
  readonly #report: ProblemReporter;

  static async open(path: string, report: ProblemReporter = () => {}): Promise<TranscriptFile> {
    const handle = await open(path, "r");
    try {
      return new TranscriptFile(handle, (await handle.stat()).size, report);
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  constructor(handle: ByteSource, size: number, report: ProblemReporter = () => {}) {
    this.#handle = handle;
    this.size = size;
    this.#report = report;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#handle.close();
  }

  lines(start = 0): AsyncGenerator<Line[]> {
    return linesForward(this.#handle, start, this.size);
  }

  linesBefore(end: number = this.size): AsyncGenerator<Line[]> {
    return linesBackward(this.#handle, end);
  }

  async header(): Promise<Header | undefined> {
    for await (const lines of this.lines()) {
      for (const line of lines) {
        const parsed = parseLine(line);
        if (parsed.kind !== "blank") return parsed.kind === "header" ? parsed.header : undefined;
      }
    }
    return undefined;
  }

  async endsWithNewline(): Promise<boolean> {
    if (this.size === 0) return true;
    const buffer = Buffer.alloc(1);
    await this.#handle.read(buffer, 0, 1, this.size - 1);
    return buffer[0] === 0x0a;
  }

  lastSeq(): Promise<number> {
    return lastSeq(this.#handle, this.size);
  }

  /** Every entry in file order, abandoned branches included, with version 1's implicit links made explicit. */
  async *entries(): AsyncGenerator<Entry> {
    const idsByIndex = [""];
    let previousId: string | null = null;
    let isVersion1 = false;
    for await (const lines of this.lines()) {
      for (const line of lines) {
        const parsed = parseLine(line);
        if (parsed.kind === "header") isVersion1 = (parsed.header.version ?? 1) === 1;
        if (parsed.kind !== "entry") continue;
        const { entry } = parsed;
        if (!parsed.linked) entry.parentId = previousId;
        if (isVersion1) idsByIndex.push(entry.id);
        if (entry.type === "compaction") entry.firstKeptEntryId ??= idsByIndex[entry.firstKeptEntryIndex ?? -1];
        previousId = entry.id;
        yield entry;
      }
    }
  }

  /**
   * The current branch, newest first: the last entry before `end`, its parent, and so on. Where a parent is missing,
   * the walk reports it and goes on with the line before, so a break never hides earlier history.
   * Given `seq`, the count at `end`, it numbers the entries too.
   */
  async *branch(end: number = this.size, seq?: number): AsyncGenerator<PlacedEntry> {
    let resumeAt = { offset: end, seq };
    let wanted: { id: string; childId: string } | undefined;
    let rootId: string | undefined;
    let passed = 0;
    for (;;) {
      let count = resumeAt.seq;
      for await (const lines of this.linesBefore(resumeAt.offset)) {
        for (const line of lines) {
          const mark = count === undefined ? undefined : seqMark(line);
          const ownSeq = mark === "unnumbered" ? count : mark;
          if (ownSeq !== undefined) count = ownSeq - 1;
          if (wanted && ++passed > LINES_BEFORE_SKIMMING && !mayHold(line, wanted.id)) continue;
          const parsed = parseLine(line);
          if (parsed.kind === "damaged") this.#report(`the line at byte ${line.start} is damaged and was skipped`);
          if (parsed.kind !== "entry" || (wanted && parsed.entry.id !== wanted.id)) continue;
          if (rootId) this.#report(`entry ${rootId} has no parent, so it follows the line before it`);
          const { entry } = parsed;
          if (ownSeq !== undefined) entry.seq = ownSeq;
          yield { entry, line };
          resumeAt = { offset: line.start, seq: count };
          passed = 0;
          wanted = entry.parentId ? { id: entry.parentId, childId: entry.id } : undefined;
          rootId = parsed.linked && !entry.parentId ? entry.id : undefined;
        }
      }
      if (!wanted) return;
      this.#report(`the parent of entry ${wanted.childId} is missing, so it follows the line before it`);
      wanted = undefined;
    }
  }
}
