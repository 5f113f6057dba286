import { randomUUID } from "node:crypto";
import { LIMITS, type ParsedParams } from "@laneway/protocol";
import { agentIdOf } from "@laneway/session-keys";
import type { CopyRange, RowPatch, SessionRow } from "@laneway/transcript-store";
import { invalidRequest } from "../../errors.ts";
import { deleteSession, resetSession } from "../../pipeline/lifecycle.ts";
import { inheritedSettings, settingsPatch } from "../../pipeline/session-settings.ts";
import { type Call, type Handlers, keyOf, requireRow } from "../call.ts";
import { checkMessage, submitMessage } from "./send.ts";

/** A limited token gets a key below its prefix, or it could not use the session that it made. */
function newKey(call: Call, agentId: string | undefined): string {
  const name = `dashboard:${randomUUID()}`;
  const { keyPrefix } = call.grant;
  return keyOf(call, keyPrefix ? `${keyPrefix}:${name}` : name, agentId);
}

export async function forkSession(
  call: Call,
  sourceKey: string,
  range: CopyRange,
  fields?: RowPatch,
): Promise<{ key: string; sessionId: string; entry: SessionRow }> {
  const { store, bus } = call.runtime;
  const source = await requireRow(call.runtime, sourceKey);
  const key = newKey(call, agentIdOf(sourceKey));
  const entry = await store.fork(sourceKey, key, range, {
    ...inheritedSettings(source),
    parentSessionKey: sourceKey,
    totalTokensFresh: false,
    ...fields,
  });
  bus.publish({ key, row: entry, entries: [], reason: "fork" });
  return { key, sessionId: entry.sessionId, entry };
}

function withPluginValue(
  row: SessionRow,
  { pluginId, namespace, value, unset }: ParsedParams<"sessions.pluginPatch">,
): RowPatch {
  // Maps, because a plugin or namespace may be named `__proto__`.
  const plugins = new Map(Object.entries(row.pluginExtensions ?? {}));
  const values = new Map(Object.entries(plugins.get(pluginId) ?? {}));
  if (unset) values.delete(namespace);
  else values.set(namespace, value);
  if (values.size === 0) plugins.delete(pluginId);
  else plugins.set(pluginId, Object.fromEntries(values));
  const pluginExtensions = Object.fromEntries(plugins);
  if (!unset && Buffer.byteLength(JSON.stringify(pluginExtensions)) > LIMITS.pluginBytes) {
    throw invalidRequest(`a session's plugin values may take ${LIMITS.pluginBytes} bytes together`, "VALUE_TOO_LARGE");
  }
  return { pluginExtensions: plugins.size > 0 ? pluginExtensions : undefined };
}

export const sessionChangeHandlers = {
  async "sessions.create"({ key: input, agentId, label, model, parentSessionKey, message, task }, call) {
    const { settings, store, pipeline } = call.runtime;
    if (message !== undefined && task !== undefined)
      throw invalidRequest("invalid sessions.create params: give message or task, not both");
    const key = input === undefined ? newKey(call, agentId) : keyOf(call, input, agentId);
    const text = message ?? task;
    if (text) checkMessage({ message: text });
    const parent = parentSessionKey && keyOf(call, parentSessionKey);
    if (parent) await requireRow(call.runtime, parent);
    // On a session that exists this is a patch, and needs a patch's scope.
    if ((label ?? model ?? parent) !== undefined && (await store.row(key))) call.grant.requireScope("operator.admin");
    const entry = await pipeline.patch(
      key,
      (row) => ({
        ...settingsPatch(settings, key, row, { label, model }),
        ...(parent && { parentSessionKey: parent }),
      }),
      "create",
    );
    const runId = text ? (await submitMessage(call, key, { message: text })).receipt.runId : undefined;
    return { ok: true, key, sessionId: entry.sessionId, entry, runStarted: runId !== undefined, runId };
  },

  async "sessions.patch"({ key: input, ...change }, call) {
    const { settings, store, pipeline } = call.runtime;
    const key = keyOf(call, input);
    const entry = await pipeline.patch(key, (row) => settingsPatch(settings, key, row, change));
    const model = settings.likelyModelOf(key, entry);
    const path = (await store.agents()).find(({ agentId }) => agentId === agentIdOf(key))?.location ?? "";
    return { ok: true, path, key, entry, resolved: { modelProvider: model.provider, model: model.id } };
  },

  async "sessions.pluginPatch"(params, call) {
    const { value, unset = false } = params;
    const key = keyOf(call, params.key);
    if (unset === (value !== undefined))
      throw invalidRequest("invalid sessions.pluginPatch params: give either value or unset:true");
    if (!unset && Buffer.byteLength(JSON.stringify(value)) > LIMITS.pluginValueBytes) {
      throw invalidRequest(`a plugin value may take ${LIMITS.pluginValueBytes} bytes`, "VALUE_TOO_LARGE");
    }
    await requireRow(call.runtime, key);
    await call.runtime.pipeline.patch(key, (row) => withPluginValue(row, params), "plugin-patch");
    return { ok: true, key, value };
  },

  async "sessions.reset"({ key: input, reason = "reset" }, call) {
    const key = keyOf(call, input);
    call.runtime.settings.agentOf(key);
    return { ok: true, key, entry: await resetSession(call.runtime, key, reason) };
  },

  async "sessions.delete"(params, call) {
    const { runtime } = call;
    const key = keyOf(call, params.key);
    if (key === runtime.settings.key("main"))
      throw invalidRequest(`Cannot delete the main session (${key}). Reset it instead.`);
    if (!(await runtime.store.row(key))) return { ok: true, key, deleted: false, archived: [] };
    const archive = await deleteSession(runtime, key);
    return { ok: true, key, deleted: true, archived: archive ? [archive] : [] };
  },

  async "sessions.fork"({ key, entryId }, call) {
    const sourceKey = keyOf(call, key);
    return { ok: true, sourceKey, ...(await forkSession(call, sourceKey, { throughEntryId: entryId })) };
  },
} satisfies Handlers;
