import { type Entry, type Header, takesSeq } from "./entries.ts";
import type { Line } from "./lines.ts";

export type ParsedLine =
  /** `linked` is false in the formats that have no parents: version 1, and bare `{id, message}` lines. */
  | { kind: "entry"; entry: Entry; linked: boolean }
  | { kind: "header"; header: Header }
  | { kind: "blank" }
  | { kind: "damaged" };

const decoder = new TextDecoder();

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isBlock(block: unknown): boolean {
  if (!isObject(block)) return false;
  if (block.type === "toolCall") return typeof block.id === "string" && typeof block.name === "string";
  return block.type === "text" ? typeof block.text === "string" : typeof block.type === "string";
}

function isContent(content: unknown): boolean {
  return typeof content === "string" || (Array.isArray(content) && content.every(isBlock));
}

function normalizeMessage(message: unknown): boolean {
  if (!isObject(message) || typeof message.role !== "string") return false;
  if (message.role === "hookMessage") message.role = "custom";
  if (message.role === "bashExecution") return true;
  if (message.role === "compactionSummary" || message.role === "branchSummary")
    return typeof message.summary === "string";
  message.content ??= [];
  if (typeof message.content !== "string") return isContent(message.content);
  if (message.role === "assistant" || message.role === "toolResult") {
    message.content = [{ type: "text", text: message.content }];
  }
  return true;
}

/** Whether the part of an entry that enters a context has the shape that its type promises. */
function isSound(record: Record<string, unknown>): boolean {
  switch (record.type) {
    case "message":
      return normalizeMessage(record.message);
    case "compaction":
      return typeof record.summary === "string";
    case "branch_summary":
      return typeof (record.summary ?? "") === "string";
    case "custom_message":
      return isContent(record.content ?? []);
    case "context_edit":
      return !record.replacement || (isObject(record.replacement) && isContent(record.replacement.content));
    default:
      return typeof record.type === "string";
  }
}

/** Reads one line of any transcript version as version 3. An entry with no id is named after its offset. */
export function parseLine({ bytes, start }: Line): ParsedLine {
  const text = decoder.decode(bytes);
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return { kind: text.trim() ? "damaged" : "blank" };
  }
  if (!isObject(record)) return { kind: "damaged" };
  if (record.type === "session") return { kind: "header", header: record as unknown as Header };
  const linked = typeof record.id === "string" && record.type !== undefined;
  if (record.message !== undefined) record.type ??= "message";
  if (!isSound(record)) return { kind: "damaged" };
  if (typeof record.id !== "string") record.id = `at-${start}`;
  return { kind: "entry", entry: record as unknown as Entry, linked };
}

/** `type` and `seq` come first, so that `seqMark` need not parse the line. */
export function formatEntry({ type, seq, id, parentId, timestamp, ...rest }: Entry): string {
  return `${JSON.stringify({ type, seq, id, parentId, timestamp, ...rest })}\n`;
}

const MESSAGE = Buffer.from('{"type":"message",');
const COMPACTION = Buffer.from('{"type":"compaction",');
const SEQ_FIELD = Buffer.from('"seq":');

function holdsAt(bytes: Buffer, offset: number, part: Buffer): boolean {
  for (let i = 0; i < part.length; i++) if (bytes[offset + i] !== part[i]) return false;
  return true;
}

/** As much of a line as `startsUnnumbered` looks at. */
export const MARK_BYTES = 32;

/** Whether the line at `offset` plainly counts and stores no `seq`. */
export function startsUnnumbered(bytes: Buffer, offset: number): boolean {
  if (holdsAt(bytes, offset, MESSAGE)) return !holdsAt(bytes, offset + MESSAGE.length, SEQ_FIELD);
  return holdsAt(bytes, offset, COMPACTION) && !holdsAt(bytes, offset + COMPACTION.length, SEQ_FIELD);
}

/** A line's stored `seq`; "unnumbered" if it counts but stores none; undefined if it does not count. */
export function seqMark(line: Line): number | "unnumbered" | undefined {
  if (startsUnnumbered(line.bytes, 0)) return "unnumbered";
  const prefix = [MESSAGE, COMPACTION].find((candidate) => holdsAt(line.bytes, 0, candidate));
  if (prefix) {
    const digitsAt = prefix.length + SEQ_FIELD.length;
    const digits = /^(\d+),/.exec(line.bytes.toString("latin1", digitsAt, digitsAt + 17));
    return digits ? Number(digits[1]) : undefined;
  }
  const parsed = parseLine(line);
  if (parsed.kind !== "entry" || !takesSeq(parsed.entry)) return undefined;
  return Number.isSafeInteger(parsed.entry.seq) ? parsed.entry.seq : "unnumbered";
}
