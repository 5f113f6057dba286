import { eastAsianWidth } from "get-east-asian-width";

// Counted by code point, as wcwidth does. Libraries that segment graphemes take as long to load as Node takes to start.
function characterWidth(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0;
  if (codePoint < 0x300) return 1;
  // This selector turns the narrow symbol before it into a wide emoji.
  if (character === "\ufe0f") return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(codePoint);
}

/** The terminal columns that a printable line takes. */
export function widthOf(line: string): number {
  let width = 0;
  for (const character of line) width += characterWidth(character);
  return width;
}

/** Cuts a printable line to at most `width` columns, marking the cut. */
export function truncate(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  let kept = "";
  let used = 1;
  for (const character of line) {
    used += characterWidth(character);
    if (used > width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Chinese and Japanese have no spaces, so a line may break at any of their characters, except before punctuation. */
const UNSPACED = "\\u3001-\\u30ff\\u3400-\\u9fff\\uff01-\\uff60";
const BREAK = new RegExp(`(?= )|(?<=[${UNSPACED}])(?![、。，！？：；）」』\\u3099\\u309a])`);

/** Breaks printable text between words. A word that is wider than `width`, such as a path, stays whole. */
export function wrap(text: string, width: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    let used = 0;
    for (let word of paragraph.split(BREAK)) {
      if (used + widthOf(word) > width && line.trim()) {
        lines.push(line);
        [line, used, word] = ["", 0, word.replace(/^ /, "")];
      }
      line += word;
      used += widthOf(word);
    }
    lines.push(line);
  }
  return lines.join("\n");
}
