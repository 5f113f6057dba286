import type { Entry } from "./entries.ts";

const SENDER_BLOCKS = /^(?:[A-Z][^\n]{0,80}\(untrusted[^\n)]{0,40}\):\n```json\n[\s\S]*?\n```\n\n)+/;
const TIME_STAMP = /^\[[A-Z][a-z]{2} \d{4}-\d\d-\d\d \d\d:\d\d [^\]\n]{1,16}\] /;

/** What the person typed: a user entry's text without the sender block and time stamp that OpenClaw put in front. */
export function typedText(entry: Entry, text: string): string {
  // Laneway stores text as typed, so in its entries a look-alike prefix is the person's own.
  return entry.laneway ? text : text.replace(SENDER_BLOCKS, "").replace(TIME_STAMP, "");
}
