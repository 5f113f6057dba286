// Reads an OpenClaw state folder. Nothing here writes.
import { createReadStream, realpathSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { normalizeAgentId } from "@laneway/session-keys";
import type { SessionRow } from "@laneway/transcript-store";
import { isObject, stampOf, TranscriptFile } from "@laneway/transcript-store/folder";
import { JSONParser } from "@streamparser/json";
import { listFolder, reasonOf } from "../files.ts";
import { ImportError } from "./report.ts";

export interface Source {
  dir: string;
  /** The agents that have a `sessions/` folder. */
  agents: string[];
  /** Folders that would be among them, had they a valid id for a name. */
  misnamed: string[];
  /** Agents whose sessions are in a database. */
  inSqlite: string[];
}

export interface SourceIndex {
  rows: { key: string; row: SessionRow }[];
  /** Keys whose values are not rows. */
  strays: string[];
  damage?: string;
}

/** Copies of prompts, and paths to files that are not imported. */
const DROPPED_FIELDS = ["skillsSnapshot", "systemPromptReport", "compactionCheckpoints"];
const COMPARED_BYTES = 4096;

export function isWithin(parent: string, path: string): boolean {
  const rest = relative(parent, path);
  return rest.split(sep)[0] !== ".." && !isAbsolute(rest);
}

/** Throws an `ImportError` unless `given` is an OpenClaw state folder with JSONL transcripts. */
export async function openSource(given: string, stateDir: string): Promise<Source> {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ImportError(`${given} is not a folder. Name OpenClaw's state folder, usually ~/.openclaw`);
  }
  const dir = realpathSync(given);
  if (isWithin(dir, realpathSync(stateDir))) {
    throw new ImportError(`${dir} is or holds Laneway's own state folder. Import into a state folder outside it`);
  }
  const has = (...path: string[]): boolean => stampOf(join(dir, ...path)) !== undefined;
  const names = (await listFolder(join(dir, "agents"))).filter(({ type }) => type !== "file").map(({ name }) => name);
  const inSqlite = names.filter((name) => has("agents", name, "agent", "openclaw-agent.sqlite"));
  const withIndex = names.filter((name) => has("agents", name, "sessions", "sessions.json"));
  if (withIndex.length === 0 && inSqlite.length > 0) {
    throw new ImportError(
      `${dir} is from an OpenClaw that keeps its sessions in SQLite, which Laneway cannot import. ` +
        "Use a backup from before that upgrade: one that has agents/<id>/sessions/sessions.json",
    );
  }
  const agents = names.filter(
    (name) => withIndex.includes(name) || (!inSqlite.includes(name) && has("agents", name, "sessions")),
  );
  if (agents.length === 0 && !has("openclaw.json")) {
    throw new ImportError(
      `${dir} has no openclaw.json and no agents/<id>/sessions. Name OpenClaw's state folder, usually ~/.openclaw`,
    );
  }
  const misnamed = agents.filter((name) => normalizeAgentId(name) !== name);
  return { dir, agents: agents.filter((name) => !misnamed.includes(name)).sort(), misnamed, inSqlite };
}

/** Row by row, since OpenClaw's index can reach hundreds of megabytes. Rows before any damage are kept. */
export async function readSourceIndex(path: string): Promise<SourceIndex> {
  const index: SourceIndex = { rows: [], strays: [] };
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false });
  parser.onValue = ({ key, value }) => {
    if (typeof key !== "string") throw new Error("it is not a JSON object");
    if (!isObject(value) || typeof value.sessionId !== "string" || !value.sessionId) return void index.strays.push(key);
    const row = Object.fromEntries(Object.entries(value).filter(([field]) => !DROPPED_FIELDS.includes(field)));
    index.rows.push({ key, row: { ...row, sessionId: value.sessionId, updatedAt: Number(value.updatedAt) || 0 } });
  };
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 32 * 1024 })) parser.write(chunk);
    if (!parser.isEnded) index.damage = "it ends too early";
  } catch (error) {
    index.damage = reasonOf(error);
  }
  return index;
}

/** OpenClaw's transcripts do not say whose they are, but the trace beside one does. */
export async function keyInTrace(path: string): Promise<string | undefined> {
  try {
    await using file = await TranscriptFile.open(path);
    for await (const [first] of file.lines()) {
      if (!first) continue;
      const { sessionKey } = JSON.parse(new TextDecoder().decode(first.bytes));
      return typeof sessionKey === "string" ? sessionKey : undefined;
    }
  } catch {
    // The archive is imported all the same, under no key.
  }
  return undefined;
}

/** Whether `copy` is `source` with nothing or more appended, going by the bytes where `source` ends. */
export async function continues(copy: string, source: string): Promise<boolean> {
  const size = stampOf(source)?.size ?? 0;
  const length = Math.min(size, COMPARED_BYTES);
  const ending = async (path: string): Promise<Buffer> => {
    await using file = await open(path, "r");
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, size - length);
    return buffer.subarray(0, bytesRead);
  };
  return stampOf(copy) !== undefined && (await ending(copy)).equals(await ending(source));
}
