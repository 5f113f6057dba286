import { type ByteSource, LF, readRange } from "./lines.ts";
import { MARK_BYTES, seqMark, startsUnnumbered } from "./records.ts";

const FIRST_READ_BYTES = 16 * 1024;
const READ_BYTES = 1024 * 1024;

interface Window {
  /** From `start` to a little past `end`, so that the beginning of each line in between can be judged. */
  bytes: Buffer;
  start: number;
  end: number;
}

/** Last first. Past the second, the next is read while the caller looks at one, into the buffer of the one before. */
async function* windowsBackward(file: ByteSource, size: number): AsyncGenerator<Window> {
  const read = async (end: number, buffer: Buffer): Promise<Window> => {
    const start = Math.max(0, end - (buffer.length - MARK_BYTES));
    const { bytesRead } = await file.read(buffer, 0, Math.min(size, end + MARK_BYTES) - start, start);
    return { bytes: buffer.subarray(0, bytesRead), start, end };
  };
  let window = await read(size, Buffer.allocUnsafe(FIRST_READ_BYTES));
  yield window;
  if (window.start === 0) return;
  const buffers = [Buffer.allocUnsafe(READ_BYTES), Buffer.allocUnsafe(READ_BYTES)] as [Buffer, Buffer];
  let next: Promise<Window> | undefined = read(window.start, buffers[0]);
  try {
    while (next) {
      window = await next;
      next = window.start > 0 ? read(window.start, buffers.reverse()[0] as Buffer) : undefined;
      // Its failure is met when it is awaited.
      next?.catch(() => {});
      yield window;
    }
  } finally {
    await next?.catch(() => {});
  }
}

/**
 * The `seq` of the last message. It counts back to the last stored one, which in a foreign file is all the way,
 * so the usual line is judged in place by its first bytes.
 */
export async function lastSeq(file: ByteSource, size: number): Promise<number> {
  let unnumbered = 0;
  let lineEnd = size;
  for await (const { bytes, start, end } of windowsBackward(file, size)) {
    for (let before = end - start; before >= 0; ) {
      before = before > 0 ? bytes.lastIndexOf(LF, before - 1) : -1;
      if (before === -1 && start > 0) break;
      const lineStart = start + before + 1;
      if (startsUnnumbered(bytes, before + 1)) unnumbered++;
      else if (lineStart < lineEnd) {
        const line =
          lineEnd <= start + bytes.length
            ? bytes.subarray(before + 1, lineEnd - start)
            : await readRange(file, lineStart, lineEnd);
        const mark = seqMark({ bytes: line, start: lineStart, end: lineEnd + 1 });
        if (typeof mark === "number") return mark + unnumbered;
        if (mark) unnumbered++;
      }
      lineEnd = lineStart - 1;
    }
  }
  return unnumbered;
}
