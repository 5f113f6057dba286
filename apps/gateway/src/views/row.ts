import { type Row, shapes } from "@laneway/protocol";
import { agentIdOf, parseKey } from "@laneway/session-keys";
import type { NumberedEntry, SessionRow } from "@laneway/transcript-store";
import type { ModelInfo } from "../models/catalog.ts";
import type { Runtime } from "../runtime.ts";
import { runState } from "../turn/run-state.ts";
import { excerpt, isShown } from "./message.ts";

/** Stored fields that clients get as they are. The rest, such as OpenClaw's 10 KB prompt reports, stay on disk. */
const PASSED_ON = [
  "label",
  "displayName",
  "subject",
  "chatType",
  "origin",
  "sessionStartedAt",
  "lastInteractionAt",
  "parentSessionKey",
  "spawnedBy",
  "spawnDepth",
  "thinkingLevel",
  "verboseLevel",
  "reasoningLevel",
  "elevatedLevel",
  "sendPolicy",
  "authProfileOverride",
  "queueMode",
  "queueDebounceMs",
  "queueCap",
  "queueDrop",
  "inputTokens",
  "outputTokens",
  "totalTokens",
  "compactionCount",
  "compactionFailure",
  "memoryFlushAt",
  "memoryFlushOutcome",
  "startedAt",
  "endedAt",
  "runtimeMs",
  "pluginExtensions",
] as const;

export interface Extras {
  includeDerivedTitles?: boolean;
  includeLastMessage?: boolean;
}

/** A hand-edited index may hold a key that does not parse. It is still listed. */
function placeOf(key: string): Pick<Row, "kind" | "channel" | "chatType"> {
  try {
    const parts = parseKey(key);
    const isGroup = parts.kind === "group" || parts.kind === "channel" || parts.kind === "room";
    const channel = "channel" in parts ? parts.channel : undefined;
    return isGroup ? { kind: "group", channel, chatType: parts.kind } : { kind: "direct", channel, chatType: "direct" };
  } catch {
    return { kind: "direct" };
  }
}

const choicesOf = (ids: string[]): Pick<Row, "thinkingOptions" | "thinkingLevels"> => ({
  thinkingOptions: ids,
  thinkingLevels: ids.map((id) => ({ id, label: id })),
});
const WITH_THINKING = choicesOf(shapes.thinkingLevel.options);
const WITHOUT_THINKING = choicesOf(["off"]);

export function thinkingChoices({ reasoning }: ModelInfo): typeof WITH_THINKING {
  return reasoning ? WITH_THINKING : WITHOUT_THINKING;
}

export function rowView(
  { settings, pipeline }: Runtime,
  key: string,
  row: SessionRow,
  agentId: string = agentIdOf(key),
): Row {
  const model = settings.likelyModelOf(key, row, agentId);
  const view: Row = {
    key,
    ...placeOf(key),
    agentId,
    sessionId: row.sessionId,
    updatedAt: row.updatedAt,
    modelProvider: row.modelOverride ? (row.providerOverride ?? model.provider) : model.provider,
    model: row.modelOverride ?? model.id,
    contextTokens: model.contextWindow,
    ...thinkingChoices(model),
    thinkingDefault: settings.likelyAgentOf(key, agentId).thinkingDefault,
    compactionCheckpointCount: row.compactionCount,
    totalTokensFresh: row.totalTokensFresh ?? false,
    ...runState(row, pipeline.isAnswering(key, row)),
  };
  for (const field of PASSED_ON) if (row[field] !== undefined) (view as Record<string, unknown>)[field] = row[field];
  return view;
}

const hasRole = (entry: NumberedEntry, ...roles: string[]): boolean =>
  entry.type === "message" && roles.includes(entry.message.role) && isShown(entry);

/** Adds the fields that need a look at the transcript. */
export async function withExtras(
  { store }: Runtime,
  view: Row,
  { includeDerivedTitles, includeLastMessage }: Extras,
): Promise<Row> {
  if (includeLastMessage) {
    const [last] =
      (await store.history(view.key, { limit: 1, where: (entry) => hasRole(entry, "user", "assistant") }))?.entries ??
      [];
    view.lastMessagePreview = last && excerpt(last, 240);
  }
  if (includeDerivedTitles) {
    const query = { limit: 1, opening: true, where: (entry: NumberedEntry) => hasRole(entry, "user") };
    const first = view.displayName ? undefined : (await store.history(view.key, query))?.entries[0];
    view.derivedTitle = view.displayName ?? (first && excerpt(first, 60));
  }
  return view;
}
