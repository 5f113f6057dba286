export interface Framed {
  text: string;
  senderName?: string;
  /** It was past the cap. */
  overflow?: boolean;
  /** The text is only the start of the message. */
  shortened?: boolean;
}

const FRAME_LIKE_LINE = /^(?=\\*[ \t]{0,8}(?:Queued #|Overflow #|\[(?:Queue|From |Laneway)))/gim;

/** Puts a backslash before each line that could pass for a frame, so that text cannot forge a sender or a message. */
export function escapeFrames(text: string): string {
  return text.replace(FRAME_LIKE_LINE, "\\");
}

/** A person picks their own name, so in a frame it is one short line with no brackets. */
export function frameName(name: string): string {
  return Array.from(name.replace(/[\p{C}\p{Z}()[\]]+/gu, " ").trim())
    .slice(0, 64)
    .join("");
}

function frames(title: string, messages: readonly Framed[]): string[] {
  return messages.map(({ text, senderName, shortened }, index) => {
    const from = senderName ? ` (from ${frameName(senderName)})` : "";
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
