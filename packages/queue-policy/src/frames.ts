export interface Framed {
  text: string;
  senderName?: string;
  /** It was past the cap. */
  overflow?: boolean;
  /** The text is only the start of the message. */
  shortened?: boolean;
}

const LINE = /[^\n\v\f\r\x85\u2028\u2029]+/g;
const FRAME_START = /^(?:(?:queued|overflow)#|\[(?:queue|laneway))/i;
const SENDER_START = /^\[from(?!\p{L})/iu;
const UNSEEN = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** Judges a line as a model would read it, whatever its spacing, invisible characters or full-width letters. */
function passesForFrame(line: string): boolean {
  if (!/[#[＃﹟［]/.test(line)) return false;
  const seen = line.replaceAll("\t", " ").replace(UNSEEN, "").normalize("NFKC");
  const start = seen.replace(/^[\\\s]+/, "").replace(/^\[\s+/, "[");
  return SENDER_START.test(start) || FRAME_START.test(start.replace(/\s+/g, ""));
}

/** Puts a backslash before each line that could pass for a frame, so that text cannot forge a sender or a message. */
export function escapeFrames(text: string): string {
  return text.toWellFormed().replace(LINE, (line) => (passesForFrame(line) ? `\\${line}` : line));
}

/** A person picks their own name, so in a frame it is one short line with no brackets. */
export function frameName(name: string): string {
  return Array.from(name.replace(/[\p{C}\p{Z}\p{Ps}\p{Pe}]+/gu, " ").trim())
    .slice(0, 64)
    .join("")
    .trimEnd();
}

function frames(title: string, messages: readonly Framed[]): string[] {
  return messages.map(({ text, senderName, shortened }, index) => {
    const name = frameName(senderName ?? "");
    const from = name ? ` (from ${name})` : "";
    return `---\n${title} #${index + 1}${from}\n${escapeFrames(text)}${shortened ? "\n[Laneway: shortened to fit]" : ""}`;
  });
}

/** The prompt for messages that are answered together. The same messages always give the same text. */
export function renderBatch(messages: readonly Framed[]): string {
  const overflow = messages.filter((message) => message.overflow);
  const queued = messages.filter((message) => !message.overflow);
  return [
    ...(overflow.length > 0
      ? [`[Queue overflow: ${overflow.length} earlier message(s) that waited past the cap]`]
      : []),
    ...frames("Overflow", overflow),
    ...(queued.length > 0 ? ["[Queued messages that arrived while you were busy]"] : []),
    ...frames("Queued", queued),
  ].join("\n\n");
}
