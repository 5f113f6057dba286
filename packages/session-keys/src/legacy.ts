// OpenClaw's keys are lower-cased and unescaped, and older ones are bare or say `dm`. Two people can share such a spelling.
import { AGENT_PREFIX, agentIdOf, hasAgentPrefix, restOf } from "./agent-id.ts";
import { buildKey } from "./build.ts";
import { InvalidSessionKeyError } from "./errors.ts";
import { escapeId } from "./escape.ts";
import { threadSuffix } from "./grammar.ts";
import { parseKey } from "./parse.ts";
import type { KeyParts } from "./parts.ts";

export interface StoredRow {
  createdBy?: unknown;
  origin?: unknown;
}

/** Their ids are numbers or have one fixed case. Signal's group ids are base64, so it is not among them. */
const CASELESS_CHANNELS = new Set(["telegram", "discord", "slack", "whatsapp"]);

const ORIGIN_FIELDS = ["from", "to", "peerId", "nativeChannelId", "threadId"];
const ADDRESS_KIND = /^(?:user|direct|dm|group|channel|room):/;

function unescapedRests(key: string, parts: KeyParts): string[] {
  if (!("peerId" in parts)) return [restOf(key)];
  const scope = parts.kind === "direct" ? [parts.channel, parts.accountId].filter(Boolean) : [parts.channel];
  const types = parts.kind === "direct" ? ["direct", "dm"] : [parts.kind];
  return types.map((type) => [...scope, type, parts.peerId].join(":") + threadSuffix(parts.thread));
}

/** Other keys under which the session of a canonical key may be stored, closest first. Check each with `mayAdopt`. */
export function legacySpellings(key: string, { defaultAgentId }: { defaultAgentId: string }): string[] {
  const parts = parseKey(key);
  const written = unescapedRests(key, parts);
  const spellings = new Set<string>();
  for (const rest of [...written, ...written.map((text) => text.toLowerCase())]) {
    spellings.add(`${AGENT_PREFIX}${parts.agentId}:${rest}`);
    if (parts.agentId === defaultAgentId && !hasAgentPrefix(rest)) spellings.add(rest);
  }
  spellings.delete(key);
  return [...spellings];
}

function originField(row: StoredRow, field: string): string | undefined {
  const value = (row.origin as Record<string, unknown> | null | undefined)?.[field];
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** The ids that an origin's address may stand for: `matrix:room:!a:x` holds `!a:x`. */
function idsIn(row: StoredRow, field: string, channel: string | undefined): string[] {
  const address = originField(row, field);
  if (address === undefined) return [];
  // A per-peer key does not say which channel it came from.
  const prefix = channel === undefined ? (/^[a-z][\w-]*:/.exec(address)?.[0] ?? "") : `${channel}:`;
  const local = address.startsWith(prefix) ? address.slice(prefix.length) : address;
  return [address, local, local.replace(ADDRESS_KIND, "")];
}

function sameButForCase(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function hasOneSpelling(id: string, channel: string | undefined): boolean {
  return CASELESS_CHANNELS.has(channel ?? "") || id.toLowerCase() === id.toUpperCase();
}

function recordedSpellings(id: string, channel: string | undefined, row: StoredRow): string[] {
  return ORIGIN_FIELDS.flatMap((field) => idsIn(row, field, channel)).filter((other) => sameButForCase(other, id));
}

function isOwnId(id: string, storedId: string, channel: string | undefined, row: StoredRow): boolean {
  if (!sameButForCase(id, storedId)) return false;
  if (hasOneSpelling(id, channel)) return true;
  const recorded = recordedSpellings(id, channel, row);
  if (recorded.length > 0) return recorded.every((other) => other === id);
  // With no origin to go by, the stored id must be the one in today's key, or show by a capital that it was not folded.
  return id === storedId && (escapeId(id) === id || id !== id.toLowerCase());
}

/** A row is a linked person's if its sender's id is not the name in its key: only a link can have put that there. */
function isLinkedRow(name: string, channel: string | undefined, row: StoredRow): boolean {
  const senders = idsIn(row, "from", channel);
  const spellsName = (id: string): boolean => sameButForCase(id, name) || id.toLowerCase().endsWith(`:${name}`);
  return senders.length > 0 && !senders.some(spellsName);
}

/** Whether the row stored under a legacy spelling may become the session of `key`. It may not if it could be someone else's. */
export function mayAdopt(key: string, storedKey: string, row: StoredRow): boolean {
  const agentId = agentIdOf(key);
  if (row.createdBy === "laneway" || !legacySpellings(key, { defaultAgentId: agentId }).includes(storedKey))
    return false;

  const wanted = parseKey(key);
  const stored = parseKey(hasAgentPrefix(storedKey) ? storedKey : `${AGENT_PREFIX}${agentId}:${storedKey}`);
  // Unescaped, the group `g:thread:1` spells a thread of the group `g`.
  if (stored.kind !== wanted.kind || stored.thread?.kind !== wanted.thread?.kind) return false;

  const channel = "channel" in wanted ? wanted.channel : undefined;
  if (wanted.thread && stored.thread && !isOwnId(wanted.thread.id, stored.thread.id, channel, row)) return false;
  if (!("peerId" in wanted && "peerId" in stored)) return true;
  if (stored.channel !== wanted.channel || "linked" in stored) return false;
  if ("linked" in wanted) return stored.peerId === wanted.peerId && isLinkedRow(wanted.peerId, channel, row);
  return isOwnId(wanted.peerId, stored.peerId, channel, row);
}

/** Folding makes no capitals, so a recorded spelling that has one is the real id. */
function unfolded(id: string, channel: string | undefined, row: StoredRow): string {
  if (id !== id.toLowerCase() || hasOneSpelling(id, channel)) return id;
  return recordedSpellings(id, channel, row).find((other) => other !== id) ?? id;
}

function ownersParts(parts: KeyParts, row: StoredRow): KeyParts {
  const channel = "channel" in parts ? parts.channel : undefined;
  const thread = parts.thread && { ...parts.thread, id: unfolded(parts.thread.id, channel, row) };
  if (!("peerId" in parts) || "linked" in parts) return { ...parts, thread };
  const { peerId } = parts;
  return parts.kind === "direct" && !hasOneSpelling(peerId, channel) && isLinkedRow(peerId, channel, row)
    ? { ...parts, thread, linked: true }
    : { ...parts, thread, peerId: unfolded(peerId, channel, row) };
}

/**
 * The key to file a stored row under. A legacy key can be someone else's key of today (`kim` for `Kim`, or for a link
 * of that name), and that person would find the row with no adoption. Where its origin shows this, it gets its owner's.
 */
export function ownersKey(storedKey: string, row: StoredRow): string {
  if (row.createdBy === "laneway" || !row.origin) return storedKey;
  try {
    const parts = parseKey(storedKey);
    return buildKey(parts) === storedKey ? buildKey(ownersParts(parts, row)) : storedKey;
  } catch (error) {
    if (error instanceof InvalidSessionKeyError) return storedKey;
    throw error;
  }
}
