// Decisions and refusals that are the same on every backend.
import { hash } from "node:crypto";
import { agentIdOf, legacySpellings, mayAdopt } from "@laneway/session-keys";
import { StoreError } from "./errors.ts";
import type { RowPatch, SessionRow } from "./rows.ts";
import type { Delivery, DeliveryUpdate, InboxItem, InboxLimits, NewDelivery, NewMessage, Receipt } from "./store.ts";

export function digestOf({ key, identity, payload }: NewMessage<unknown>): string {
  return hash("sha256", JSON.stringify([key, identity ?? payload]), "base64url");
}

export function checkRepeat(runId: string, digest: string, earlierDigest: string): void {
  if (digest === earlierDigest) return;
  const message = `idempotency key "${runId}" was already used for a different message; use a new key`;
  throw new StoreError("IDEMPOTENCY_CONFLICT", message);
}

export function openReceipt({ runId, key, acceptedAt, progress }: Omit<InboxItem<unknown>, "payload">): Receipt {
  return { runId, key, acceptedAt, state: progress?.turnId ? "running" : "queued" };
}

export function inboxFull(limit: keyof InboxLimits, key: string, limits: InboxLimits): StoreError {
  const what = {
    messages: `${key} has ${limits.messages} messages waiting, the limit`,
    bytes: `the messages waiting in ${key} would pass ${limits.bytes} bytes`,
    totalBytes: `all waiting messages would pass ${limits.totalBytes} bytes`,
  }[limit];
  return new StoreError("INBOX_FULL", `${what}; send again when some have been answered`);
}

export function notOpen(key: string, runId: string): StoreError {
  return new StoreError("NOT_FOUND", `${key} has no open message "${runId}"`);
}

export function sessionNotFound(key: string, sessionId?: string): StoreError {
  return new StoreError("NOT_FOUND", `session not found: ${key}${sessionId ? ` (${sessionId})` : ""}`);
}

export function labelInUse(label: string): StoreError {
  return new StoreError("LABEL_IN_USE", `label already in use: ${label}`);
}

export function keyInUse(key: string): StoreError {
  return new StoreError("KEY_IN_USE", `${key} exists already; fork into a new key`);
}

/** The other keys under which a session's row may be stored, closest first. */
export function olderSpellings(key: string): string[] {
  return legacySpellings(key, { defaultAgentId: agentIdOf(key) });
}

/** On a miss, a legacy spelling of the key is tried. */
export function locateRow(
  key: string,
  rows: { get(storedKey: string): SessionRow | undefined },
): { storedKey: string; row: SessionRow } | undefined {
  const row = rows.get(key);
  if (row) return { storedKey: key, row };
  for (const storedKey of olderSpellings(key)) {
    const legacy = rows.get(storedKey);
    if (legacy && mayAdopt(key, storedKey, legacy)) return { storedKey, row: legacy };
  }
  return undefined;
}

/** A foreign row may have no start time. Its last update stands in, and must not move with later ones. */
export function stamped(row: SessionRow, patch: RowPatch, nowMs: number): RowPatch {
  return { sessionStartedAt: row.sessionStartedAt ?? row.updatedAt, updatedAt: nowMs, ...patch };
}

export function pendingDelivery({ id, route, payload }: NewDelivery, key: string, createdAt: number): Delivery {
  return { id, route, payload, key, createdAt, attempts: 0, state: "pending" };
}

export function updatedDelivery(delivery: Delivery, change: DeliveryUpdate): Delivery {
  const { state = delivery.state, attempts = delivery.attempts } = change;
  return { ...delivery, ...change, state, attempts };
}
