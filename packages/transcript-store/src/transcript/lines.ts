/** What a transcript is read from: an open file, or another backend's equal of one. */
export interface ByteSource {
  read(buffer: Buffer, offset: number, length: number, position: number): Promise<{ bytesRead: number }>;
  close(): Promise<void>;
}

/** One line without its LF. `end` is the offset just past the LF. */
export interface Line {
  bytes: Buffer;
  start: number;
  end: number;
}

export const LF = 0x0a;
// Reads start small, since most want only the last few lines, and grow for those that go on.
const FIRST_READ_BYTES = 64 * 1024;
const LARGEST_READ_BYTES = 1024 * 1024;

export async function readRange(file: ByteSource, start: number, end: number): Promise<Buffer> {
  const buffer = Buffer.allocUnsafe(end - start);
  const { bytesRead } = await file.read(buffer, 0, buffer.length, start);
  return buffer.subarray(0, bytesRead);
}

function joinLine(parts: Buffer[], start: number, limit: number): Line {
  const bytes = parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  return { bytes, start, end: Math.min(start + bytes.length + 1, limit) };
}

/** The non-empty lines before `end`, last first, a read's worth at a time. Only LF ends a line. */
export async function* linesBackward(file: ByteSource, end: number): AsyncGenerator<Line[]> {
  let rest: Buffer[] = [];
  for (let position = end, size = FIRST_READ_BYTES; position > 0; size = Math.min(size * 2, LARGEST_READ_BYTES)) {
    const chunkStart = Math.max(0, position - size);
    const chunk = await readRange(file, chunkStart, position);
    const lines: Line[] = [];
    let lineEnd = chunk.length;
    while (lineEnd > 0) {
      const at = chunk.lastIndexOf(LF, lineEnd - 1);
      if (at === -1) break;
      rest.unshift(chunk.subarray(at + 1, lineEnd));
      lines.push(joinLine(rest, chunkStart + at + 1, end));
      rest = [];
      lineEnd = at;
    }
    rest.unshift(chunk.subarray(0, lineEnd));
    if (chunkStart === 0) lines.push(joinLine(rest, 0, end));
    position = chunkStart;
    yield lines.filter(({ bytes }) => bytes.length > 0);
  }
}

/** The non-empty lines from `start` to `end`, in order, a read's worth at a time. */
export async function* linesForward(file: ByteSource, start: number, end: number): AsyncGenerator<Line[]> {
  let rest: Buffer[] = [];
  let lineStart = start;
  for (let position = start, size = FIRST_READ_BYTES; position < end; size = Math.min(size * 2, LARGEST_READ_BYTES)) {
    const chunkEnd = Math.min(end, position + size);
    const chunk = await readRange(file, position, chunkEnd);
    const lines: Line[] = [];
    let from = 0;
    for (let at = chunk.indexOf(LF); at !== -1; at = chunk.indexOf(LF, from)) {
      rest.push(chunk.subarray(from, at));
      lines.push(joinLine(rest, lineStart, end));
      rest = [];
      from = at + 1;
      lineStart = position + from;
    }
    rest.push(chunk.subarray(from));
    if (chunkEnd === end) lines.push(joinLine(rest, lineStart, end));
    position = chunkEnd;
    yield lines.filter(({ bytes }) => bytes.length > 0);
  }
}
