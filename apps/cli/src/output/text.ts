/** Control characters other than tab and newline, and the bidirectional embeddings, overrides and isolates. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that cannot command a terminal: what could is spelt out, as `\u001b`. */
export function printable(text: string): string {
  return text.replace(/\r(?=\n|$)/g, "").replace(UNSAFE, escapeCharacter);
}

/** As `printable`, on one line, so that it cannot pass for a further row or message. */
export function oneLine(text: string): string {
  return printable(text.replace(/[ \t\r\n\u2028\u2029]+/g, " ").trim());
}

/** JSON that is safe on a terminal and for any line splitter, and still parses to the same value. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value ?? null, null, indent)
    .replace(UNSAFE, escapeCharacter)
    .replace(/[\u2028\u2029]/g, escapeCharacter);
}

export const INDENT = "  ";

export function indent(text: string, prefix: string = INDENT): string {
  return text
    .split("\n")
    .map((line) => (prefix + line).trimEnd())
    .join("\n");
}
