import type { AgentSummary, ListQuery, Session } from "@laneway/transcript-store";
import { qualifiedKey } from "@laneway/transcript-store/folder";
import { fromColumn, idColumn, limitOf, toColumn } from "../columns.ts";
import type { Database } from "../database.ts";
import { mapInSlices } from "../slices.ts";

const BATCH = 1000;
const MATCHING = "FROM laneway.sessions WHERE ($1::text IS NULL OR agent_id = $1) AND updated_at >= $2";
const NEWEST_FIRST = "ORDER BY updated_at DESC, version DESC";
// The server and JavaScript agree on the case of ASCII alone, so a row with anything else is sent whatever it holds.
const WHOLE_ROW = `('agent:' || agent_id || ':' || key || doc) COLLATE "C"`;
const HINTED = `($5::text IS NULL OR label = $5)
  AND (lower(${WHOLE_ROW}) LIKE ALL ($6::text[]) OR octet_length(${WHOLE_ROW}) > length(${WHOLE_ROW}))`;
/** ASCII that JSON spells as it is. */
const PLAIN_TEXT = /^[ !#-[\]-~]+$/;

interface Listed {
  agent_id: string;
  key: string;
  doc: string;
  updated_at: number;
  version: number;
}

function sessionOf({ agent_id: agentId, key, doc }: Listed): Session {
  return { key: qualifiedKey(agentId, fromColumn(key)), agentId, row: JSON.parse(doc) };
}

export async function findSession(
  db: Database,
  by: { sessionId: string } | { label: string },
): Promise<Session | undefined> {
  const [column, value] = "label" in by ? ["label", idColumn(by.label)] : ["session_id", toColumn(by.sessionId)];
  const [found] = await db.query<Listed>(`SELECT * FROM laneway.sessions WHERE ${column} = $1 LIMIT 1`, [value]);
  return found && sessionOf(found);
}

export async function listAgents(db: Database): Promise<AgentSummary[]> {
  const agents = await db.query<{ agentId: string; count: number }>(
    `SELECT agent_id AS "agentId", sum(count)::bigint AS count FROM laneway.session_counts GROUP BY 1 ORDER BY 1`,
  );
  return agents.map((agent) => ({ ...agent, location: db.location }));
}

async function* allMatching(
  db: Database,
  filter: unknown[],
  { label, texts = [] }: ListQuery["hint"] = {},
): AsyncGenerator<Session> {
  const patterns = texts.filter((text) => PLAIN_TEXT.test(text)).map((text) => `%${text.toLowerCase()}%`);
  for (let cursor = [Infinity, 0]; ; ) {
    const batch = await db.query<Listed>(
      `SELECT * ${MATCHING} AND (updated_at, version) < ($3, $4) AND ${HINTED} ${NEWEST_FIRST} LIMIT ${BATCH}`,
      [...filter, ...cursor, label ? idColumn(label) : null, patterns],
    );
    yield* batch.map(sessionOf);
    const last = batch[BATCH - 1];
    if (!last) return;
    cursor = [last.updated_at, last.version];
  }
}

/** Without `where` and `updatedSince`, the cost is that of the page and not of the store. */
export async function listSessions(
  db: Database,
  { limit, offset = 0, agentId, updatedSince, where, hint }: ListQuery,
): Promise<{ sessions: Session[]; total: number }> {
  const filter = [agentId === undefined ? null : toColumn(agentId), updatedSince ?? -Infinity];
  if (where) {
    const sessions: Session[] = [];
    let total = 0;
    for await (const session of allMatching(db, filter, hint))
      if (where(session) && total++ >= offset && sessions.length < limit) sessions.push(session);
    return { sessions, total };
  }
  const [page, total] = await Promise.all([
    db.query<Listed>(`SELECT * ${MATCHING} ${NEWEST_FIRST} LIMIT $3 OFFSET $4`, [...filter, limitOf(limit), offset]),
    updatedSince === undefined
      ? db.value<number>(
          "SELECT coalesce(sum(count), 0)::bigint FROM laneway.session_counts WHERE $1::text IS NULL OR agent_id = $1",
          filter.slice(0, 1),
        )
      : db.value<number>(`SELECT count(*) ${MATCHING}`, filter),
  ]);
  return { sessions: await mapInSlices(page, sessionOf), total };
}
