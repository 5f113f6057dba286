import type { RichMessage } from "grammy/types";

/** Nearly every kind of block and span keeps its words in a few fields of the same names. */
interface RichNode {
  type?: string;
  text?: unknown;
  expression?: string;
  alternative_text?: string;
  url?: string;
  summary?: unknown;
  label?: string;
  blocks?: unknown[];
  items?: unknown[];
  cells?: unknown[][];
  caption?: unknown;
  credit?: unknown;
}

const joined = (parts: unknown[] | undefined, separator: string): string =>
  (parts ?? []).map(wordsIn).filter(Boolean).join(separator);

function wordsIn(node: unknown): string {
  if (typeof node === "string") return node;
  if (Array.isArray(node)) return joined(node, "");
  if (!node) return "";
  const { text, expression, alternative_text, url, summary, label, blocks, items, cells, caption, credit } =
    node as RichNode;
  const line = joined([label, text, expression, alternative_text, url && `(${url})`, joined(blocks, "\n")], " ");
  const rows = cells?.map((row) => row.map(wordsIn).join(" | ")) ?? [];
  return joined([summary, line, joined(items, "\n"), ...rows, caption, credit], "\n");
}

/** A message with headings, lists or tables has no `text`. This gives its words, a block a line. */
export const plainText = ({ blocks }: RichMessage): string => joined(blocks, "\n");
