import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { FileStore } from "@laneway/transcript-store";
import { onTestFinished } from "vitest";

/** A state folder. Its stores have a clock that stands still, so they fold only when flushed or closed. */
export function newState(stateDir = tempDir()) {
  const dir = join(stateDir, "agents/main/sessions");
  const indexPath = join(dir, "sessions.json");
  const clock = new ManualClock();
  const warnings: string[] = [];
  const readIndex = () => JSON.parse(readFileSync(indexPath, "utf8"));
  return {
    stateDir,
    dir,
    indexPath,
    clock,
    warnings,
    readIndex,
    async open(options = {}) {
      const store = await FileStore.open({ stateDir, clock, onWarning: (text) => warnings.push(text), ...options });
      onTestFinished(() => store.close());
      return store;
    },
    /** Writes files into the main agent's folder. */
    write(files: Record<string, string | Buffer>) {
      mkdirSync(dir, { recursive: true });
      for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
    },
    editIndex(edit, format = (text: string) => text) {
      const index = readIndex();
      edit(index);
      writeFileSync(indexPath, format(JSON.stringify(index, null, 2)));
    },
    /** Every file of the main agent, by name. */
    files: () => Object.fromEntries(readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "latin1")])),
    /** What killing the process now would leave, in a new folder. */
    afterKill() {
      const copy = tempDir();
      cpSync(stateDir, copy, { recursive: true });
      return newState(copy);
    },
  };
}

export function jsonl(...records: unknown[]) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export const HEADER = { type: "session", version: 3, id: "s", timestamp: "2026-01-01T00:00:00.000Z", cwd: "/" };

/** A version 3 entry whose id is its text. */
export function entry(id: string, parentId: string | null) {
  return {
    type: "message",
    id,
    parentId,
    timestamp: HEADER.timestamp,
    message: { role: "user", content: id, timestamp: 1 },
  };
}

export function chain(ids: string) {
  return [...ids].map((id, index) => entry(id, ids[index - 1] ?? null));
}

/** A state whose main session has this transcript, as another program left it. */
export function stateWith(transcript: string | Buffer) {
  const state = newState();
  const index = { "agent:main:main": { sessionId: "s", updatedAt: 1 } };
  state.write({ "s.jsonl": transcript, "sessions.json": JSON.stringify(index) });
  return { ...state, path: join(state.dir, "s.jsonl") };
}

export function ioError(code: string) {
  return Object.assign(new Error(`${code}: the disk said no`), { code, syscall: "write" });
}
