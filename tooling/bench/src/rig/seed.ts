import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface SeedSession {
  key: string;
  /** Roles alternate, the user first. */
  texts: Iterable<string>;
  /** A compaction follows the message with this index, and keeps that message alone. */
  compactedAt?: number;
  /** The index of the message that this one follows, if not the one before it. */
  branchesFrom?: (index: number) => number | undefined;
  /** Written as the archive of a deleted session, with no row. */
  archived?: boolean;
}

const WRITE_SIZE = 1 << 20;
const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
const ASSISTANT = {
  role: "assistant",
  api: "openai-completions",
  provider: "mock",
  model: "echo",
  stopReason: "stop",
  usage: { input: 1, output: 1, cacheRead: 0, cacheWrite: 0, totalTokens: 2, cost },
};
const ROW = {
  chatType: "direct",
  modelProvider: "mock",
  model: "echo",
  inputTokens: 1,
  outputTokens: 1,
  totalTokens: 2,
  totalTokensFresh: true,
  contextTokens: 1_000_000,
};

/** Writes sessions.json and a transcript for each session, in OpenClaw's format. */
export function writeStore(stateDir: string, sessions: readonly SeedSession[]): void {
  const dir = join(stateDir, "agents", "main", "sessions");
  const beganMs = Date.now() - 600_000;
  const timestamp = new Date(beganMs).toISOString();
  mkdirSync(dir, { recursive: true });
  const rows = sessions.flatMap(({ key, texts, compactedAt, branchesFrom, archived }, n) => {
    const sessionId = randomUUID();
    const suffix = archived ? `.deleted.${timestamp.replaceAll(":", "-")}` : "";
    const sessionFile = join(dir, `${sessionId}.jsonl${suffix}`);
    const header = { type: "session", version: 3, id: sessionId, timestamp, cwd: stateDir };
    let [text, count] = [`${JSON.stringify(header)}\n`, 0];
    let parentId: string | null = null;
    for (const said of texts) {
      const id = entryId(count);
      const fork = branchesFrom?.(count);
      if (fork !== undefined) parentId = entryId(fork);
      text += `${JSON.stringify({ type: "message", id, parentId, ...messageFields(said, count, beganMs) })}\n`;
      parentId = id;
      if (count++ === compactedAt) {
        parentId = "compaction";
        const fields = { summary: "A long talk.", firstKeptEntryId: id, tokensBefore: 900_000 };
        text += `${JSON.stringify({ type: "compaction", id: parentId, parentId: id, timestamp, ...fields })}\n`;
      }
      if (text.length < WRITE_SIZE) continue;
      appendFileSync(sessionFile, text);
      text = "";
    }
    appendFileSync(sessionFile, text);
    return archived ? [] : [[key, { sessionId, sessionFile, updatedAt: beganMs + n, ...ROW }]];
  });
  writeFileSync(join(dir, "sessions.json"), JSON.stringify(Object.fromEntries(rows), null, 2));
}

function messageFields(text: string, index: number, atMs: number): object {
  return {
    timestamp: new Date(atMs).toISOString(),
    message: { ...(index % 2 ? ASSISTANT : { role: "user" }), content: [{ type: "text", text }], timestamp: atMs },
  };
}

function entryId(index: number): string {
  return (index + 1).toString(16).padStart(8, "0");
}
