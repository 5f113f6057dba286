import { inParallel } from "@laneway/maintenance";
import { LIMITS, type ParsedParams, type Result, type Row } from "@laneway/protocol";
import { agentIdOf, normalizeAgentId } from "@laneway/session-keys";
import { isStoreError, type ListQuery, type NumberedEntry, type Session } from "@laneway/transcript-store";
import type { Grant } from "../../access/grant.ts";
import { invalidRequest } from "../../errors.ts";
import { readPage } from "../../views/history.ts";
import { excerpt, isShown } from "../../views/message.ts";
import { rowView, thinkingChoices, withExtras } from "../../views/row.ts";
import { type Call, type Handlers, keyOf } from "../call.ts";

const READ_AT_ONCE = 4;

type Filter = (session: Session) => boolean;

export function withinGrant(grant: Grant): Filter | undefined {
  return grant.keyPrefix === undefined ? undefined : ({ key }) => grant.covers(key);
}

/** Undefined where every row passes, which lets the store read one page only. */
function filterOf(
  call: Call,
  { label, spawnedBy, search, configuredAgentsOnly }: ParsedParams<"sessions.list">,
): Filter | undefined {
  const { settings } = call.runtime;
  const spawner = spawnedBy && settings.key(spawnedBy);
  const words = search?.toLowerCase();
  const filters: (Filter | false | "" | undefined)[] = [
    withinGrant(call.grant),
    label && (({ row }) => row.label === label),
    spawner && (({ row }) => row.spawnedBy === spawner),
    words &&
      (({ key, row }) =>
        `${key}\n${row.label ?? ""}\n${row.displayName ?? ""}\n${row.subject ?? ""}\n${row.sessionId}`
          .toLowerCase()
          .includes(words)),
    configuredAgentsOnly && (({ agentId }) => settings.agents.has(agentId)),
  ];
  const active = filters.filter((filter) => typeof filter === "function");
  return active.length === 0 ? undefined : (session) => active.every((filter) => filter(session));
}

export function hintOf(
  { runtime, grant }: Call,
  { label, spawnedBy, search }: ParsedParams<"sessions.list"> = {},
): ListQuery["hint"] {
  const texts = [grant.keyPrefix, spawnedBy && runtime.settings.key(spawnedBy), search];
  return { label, texts: texts.filter((text) => text !== undefined) };
}

/** One transcript that cannot be read must not hide every session. */
function warnIfUnreadable({ runtime }: Call): (error: unknown) => void {
  return (error) => {
    if (!isStoreError(error, "UNREADABLE")) throw error;
    runtime.warnings.add(error.message);
  };
}

function previewRole(entry: NumberedEntry): "user" | "assistant" | "tool" | "system" {
  if (entry.type !== "message") return "system";
  const { message } = entry;
  if (message.role === "user") return "user";
  if (message.role !== "assistant") return message.role === "toolResult" ? "tool" : "system";
  return message.stopReason === "toolUse" ? "tool" : "assistant";
}

export const sessionReadHandlers = {
  async "sessions.list"(params, call) {
    const { runtime } = call;
    const { store, settings, clock } = runtime;
    const { limit = 100, offset = 0, activeMinutes } = params;
    const agentId = params.agentId && normalizeAgentId(params.agentId);
    const updatedSince = activeMinutes && clock.now() - activeMinutes * 60_000;
    const stores = (await store.agents()).filter((agent) => agent.agentId === (agentId || agent.agentId));
    // OpenClaw's web UI always asks for this, and a filter costs a look at every row.
    const configuredAgentsOnly =
      params.configuredAgentsOnly && stores.some((each) => !settings.agents.has(each.agentId));
    const { sessions, total } = await store.list({
      limit,
      offset,
      agentId: agentId || undefined,
      updatedSince,
      where: filterOf(call, { ...params, configuredAgentsOnly }),
      hint: hintOf(call, params),
    });
    const rows: Row[] = [];
    for (const session of sessions) rows.push(rowView(runtime, session.key, session.row, session.agentId));
    if (params.includeDerivedTitles || params.includeLastMessage)
      await inParallel(rows, READ_AT_ONCE, undefined, async (row) => {
        await withExtras(runtime, row, params).catch(warnIfUnreadable(call));
      });
    const { model, thinkingDefault } = settings.defaultAgent;
    const hasMore = offset + rows.length < total;
    return {
      ts: clock.now(),
      path: stores.length > 1 ? "(multiple)" : (stores[0]?.location ?? runtime.stateDir),
      count: rows.length,
      totalCount: total,
      limitApplied: limit,
      nextOffset: hasMore ? offset + rows.length : null,
      hasMore,
      defaults: {
        modelProvider: model.provider,
        model: model.id,
        contextTokens: model.contextWindow,
        ...thinkingChoices(model),
        thinkingDefault,
      },
      sessions: rows,
    };
  },

  async "sessions.describe"(params, call) {
    const { runtime } = call;
    const key = keyOf(call, params.key, params.agentId);
    const row = await runtime.store.row(key);
    return { session: row ? await withExtras(runtime, rowView(runtime, key, row), params) : null };
  },

  async "sessions.resolve"({ key: input, sessionId, label, agentId, spawnedBy }, call) {
    const { store, settings } = call.runtime;
    const given = [input, sessionId, label].filter((value) => value !== undefined);
    if (given.length === 0) throw invalidRequest("Either key, sessionId, or label is required");
    if (given.length > 1) throw invalidRequest("Provide either key, sessionId, or label (not multiple)");
    const key =
      input === undefined
        ? (await store.find(label === undefined ? { sessionId: sessionId ?? "" } : { label }))?.key
        : keyOf(call, input, agentId);
    const row = key && call.grant.covers(key) ? await store.row(key) : undefined;
    const matches =
      key &&
      (!agentId || agentIdOf(key) === normalizeAgentId(agentId)) &&
      (!spawnedBy || row?.spawnedBy === settings.key(spawnedBy));
    if (!row || !matches) throw invalidRequest(`No session found: ${given[0]}`, "NOT_FOUND");
    settings.agentOf(key);
    return { ok: true, key };
  },

  async "sessions.preview"({ keys, limit = 12, maxChars = 240 }, call) {
    const { store, clock } = call.runtime;
    const previews: Result<"sessions.preview">["previews"] = [];
    for (const key of keys) {
      const page = await store.history(keyOf(call, key), { limit, maxBytes: LIMITS.pageBytes, where: isShown });
      const items = page?.entries.map((entry) => ({ role: previewRole(entry), text: excerpt(entry, maxChars) })) ?? [];
      previews.push({ key, status: page ? "ok" : "missing", items });
    }
    return { ts: clock.now(), previews };
  },

  "sessions.get": async ({ key, ...request }, call) => (await readPage(call.runtime, keyOf(call, key), request)).page,

  async "sessions.generations"(params, call) {
    const key = keyOf(call, params.key);
    return { key, generations: await call.runtime.store.generations(key) };
  },

  "sessions.search": ({ query, key, agentId, limit = 20 }, call) =>
    call.runtime.search.search({
      query,
      limit,
      key: key && keyOf(call, key, agentId),
      agentId: agentId ? normalizeAgentId(agentId) : undefined,
      keyPrefix: call.grant.keyPrefix,
    }),
} satisfies Handlers;
