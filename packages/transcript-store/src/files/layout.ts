// The names of things in a state folder.
import { join } from "node:path";
import { parseKey } from "@laneway/session-keys";
import type { SessionRow } from "../rows.ts";

export const INDEX_FILE = "sessions.json";
export const JOURNAL_FILE = "journal.sqlite";
/** Present while a migration into the folder is unfinished. It holds where that copies from. */
export const MIGRATION_FILE = "migrating-from";

export function sessionsDir(stateDir: string, agentId: string): string {
  return join(stateDir, "agents", agentId, "sessions");
}

function safeName(id: string): string {
  return id.replace(/[^\w.-]|^\./g, "_").slice(0, 100);
}

export function newTranscriptName(key: string, sessionId: string): string {
  const parts = parseKey(key);
  const thread = "thread" in parts ? parts.thread : undefined;
  return thread ? `${sessionId}-topic-${safeName(thread.id).replaceAll(".", "_")}.jsonl` : `${sessionId}.jsonl`;
}

/** Only the last part of `sessionFile` counts, so a moved folder works and no row can point outside it. */
export function transcriptName({ sessionFile, sessionId }: SessionRow): string {
  const path = typeof sessionFile === "string" ? sessionFile : "";
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return name.endsWith(".jsonl") && !name.includes("\0") ? name : `${safeName(sessionId)}.jsonl`;
}

/** `<name>.<suffix>.2027-01-02T18-03-14.908Z` */
export function datedName(name: string, suffix: string, nowMs: number): string {
  return `${name}.${suffix}.${new Date(nowMs).toISOString().replaceAll(":", "-")}`;
}

export type FileName =
  | { kind: "index" | "lock" | "temp" | "other" }
  | { kind: "transcript"; sessionId: string }
  | { kind: "archive"; sessionId: string; reason: "reset" | "deleted"; archivedAt: number }
  /** A dated copy of the index or of a transcript: `bak` from rotation or repair, `corrupt` for unreadable bytes. */
  | { kind: "copy"; of: string; reason: "bak" | "corrupt"; copiedAt: number }
  /** OpenClaw's trajectory and checkpoint files. */
  | { kind: "sidecar" };

const DATED = /^(.+)\.(reset|deleted|bak|corrupt)\.(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d(?:\.\d+)?Z)$/;

function sessionIdIn(name: string): string {
  return name.replace(/^\d{4}-\d\d-\d\dT[\d-]+Z_/, "").replace(/(-topic-.*)?\.jsonl$/, "");
}

export function parseFileName(name: string): FileName {
  if (name === INDEX_FILE) return { kind: "index" };
  if (name.endsWith(".lock")) return { kind: "lock" };
  if (name.endsWith(".tmp")) return { kind: "temp" };
  if (/\.(trajectory\.jsonl|trajectory-path\.json|checkpoint\.[\w-]+\.jsonl)$/.test(name)) return { kind: "sidecar" };
  if (name.endsWith(".jsonl")) return { kind: "transcript", sessionId: sessionIdIn(name) };
  const [, of = "", reason, hour, minute, second] = DATED.exec(name) ?? [];
  const at = Date.parse(`${hour}:${minute}:${second}`);
  if (reason === "bak" || reason === "corrupt") return { kind: "copy", of, reason, copiedAt: at };
  if ((reason === "reset" || reason === "deleted") && of.endsWith(".jsonl")) {
    return { kind: "archive", sessionId: sessionIdIn(of), reason, archivedAt: at };
  }
  return { kind: "other" };
}

/** A stored key that is a bare name belongs to the agent whose folder it is in. */
export function qualifiedKey(agentId: string, storedKey: string): string {
  return storedKey.startsWith("agent:") ? storedKey : `agent:${agentId}:${storedKey}`;
}
