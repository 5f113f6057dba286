/** Telegram's limit is 4096 characters. No way of counting them gives more than UTF-16 units do. */
const LONGEST_PART = 4096;

const graphemes = new Intl.Segmenter();

function cutPoint(text: string): number {
  const head = text.slice(0, LONGEST_PART);
  for (const separator of ["\n\n", "\n", " "]) {
    const at = head.lastIndexOf(separator);
    if (at >= LONGEST_PART / 2) return at + separator.length;
  }
  const start = graphemes.segment(text.slice(0, LONGEST_PART + 2)).containing(LONGEST_PART)?.index;
  return start || (head.isWellFormed() ? LONGEST_PART : LONGEST_PART - 1);
}

/** Cuts at a paragraph, line or word where it can. Blank parts are left out, since Telegram refuses them. */
export function splitText(text: string): string[] {
  const parts: string[] = [];
  for (let rest = text.toWellFormed(); rest; ) {
    const end = rest.length > LONGEST_PART ? cutPoint(rest) : rest.length;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return parts.filter((part) => part.trim());
}
