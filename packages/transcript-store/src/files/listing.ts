import type { Session } from "../rows.ts";
import type { ListQuery } from "../store.ts";
import type { RowTable } from "./row-table.ts";

function* newestFirst(tables: readonly RowTable[], updatedSince: number): Generator<Session> {
  const cursors = tables.map(({ byRecency }) => ({ byRecency, left: byRecency.length }));
  for (;;) {
    let newest: { cursor: (typeof cursors)[number]; session: Session } | undefined;
    for (const cursor of cursors) {
      const session = cursor.byRecency[cursor.left - 1];
      if (session && (!newest || session.row.updatedAt > newest.session.row.updatedAt)) newest = { cursor, session };
    }
    if (!newest || newest.session.row.updatedAt < updatedSince) return;
    newest.cursor.left--;
    yield newest.session;
  }
}

/** Without `where`, the cost is that of the page and not of the store. */
export function listSessions(
  tables: readonly RowTable[],
  { limit, offset = 0, updatedSince = -Infinity, where }: ListQuery,
): { sessions: Session[]; total: number } {
  const sessions: Session[] = [];
  let matches = 0;
  for (const session of newestFirst(tables, updatedSince)) {
    if (!where && sessions.length === limit) break;
    if (where && !where(session)) continue;
    if (matches++ >= offset && sessions.length < limit) sessions.push(session);
  }
  const recent = tables.reduce((sum, table) => sum + table.byRecency.length - table.countBefore(updatedSince), 0);
  return { sessions, total: where ? matches : recent };
}
