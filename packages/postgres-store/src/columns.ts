// PostgreSQL's text holds neither NUL nor half a surrogate pair. JSON's escapes cover both, so documents are stored
// as JSON in `text` columns, never as `jsonb`, and names are stored as the inside of a JSON string.
import { hash } from "node:crypto";

const LONGEST_ID = 400;

export function toColumn(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function fromColumn(column: string): string {
  return JSON.parse(`"${column}"`);
}

/** For an id of any length that is only ever compared. An index entry has room for about 2,700 bytes. */
export function idColumn(id: string): string {
  const column = toColumn(id);
  return column.length <= LONGEST_ID ? column : `"${hash("sha256", column)}`;
}

/** SQL's LIMIT, where null means none. */
export function limitOf(count: number): number | null {
  return Number.isFinite(count) ? count : null;
}
