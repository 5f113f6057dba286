import { isDeepStrictEqual } from "node:util";
import type { RowPatch, SessionRow } from "../rows.ts";

/** A change to one row, in a form that can be replayed over whatever sessions.json holds by then. */
export type RowEdit =
  | { kind: "create"; key: string; row: SessionRow }
  | { kind: "update"; key: string; sessionId: string; fields: Record<string, { from?: unknown; to?: unknown }> }
  | { kind: "remove"; key: string; sessionId: string };

export function editFor(key: string, row: SessionRow, patch: RowPatch): RowEdit {
  const fields: Record<string, { from?: unknown; to?: unknown }> = {};
  for (const [field, to] of Object.entries(patch)) if (row[field] !== to) fields[field] = { from: row[field], to };
  return { kind: "update", key, sessionId: row.sessionId, fields };
}

/**
 * A field changes only if it still has the value that the edit saw. So a hand edit wins, a row deleted by hand stays
 * deleted, and replaying edits that the file already holds ends at the same row.
 */
export function applyEdit(row: SessionRow | undefined, edit: RowEdit): SessionRow | undefined {
  if (edit.kind === "create") return row ?? edit.row;
  if (row?.sessionId !== edit.sessionId) return row;
  if (edit.kind === "remove") return undefined;
  const next = { ...row };
  for (const [field, { from, to }] of Object.entries(edit.fields)) {
    if (row[field] !== from && !isDeepStrictEqual(row[field], from)) continue;
    if (to === undefined) delete next[field];
    else next[field] = to;
  }
  return next;
}
