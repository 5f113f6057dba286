import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { FileStore } from "@laneway/transcript-store";
import { onTestFinished } from "vitest";

export const DAY = 86_400_000;
export const ago = (days) => Math.floor(Date.now() - days * DAY);
export const dated = (name, suffix, at) => `${name}.${suffix}.${new Date(at).toISOString().replaceAll(":", "-")}`;
export const sessionsIn = (root, agent = "main") => join(root, "agents", agent, "sessions");
export const namesIn = (root) => readdirSync(sessionsIn(root)).sort();

export function put(path, text, at = Date.now()) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, text, { mode: 0o600 });
  utimesSync(path, at / 1000, at / 1000);
}

export function line(id, parentId, text) {
  const timestamp = "2027-01-01T00:00:00.000Z";
  return JSON.stringify({ type: "message", id, parentId, timestamp, message: { role: "user", content: text } });
}

export function transcript(id, texts, sessionKey?) {
  const header = { type: "session", version: 3, id, timestamp: "2027-01-01T00:00:00.000Z", cwd: "/", sessionKey };
  const lines = texts.map((text, index) => line(`${id}-${index}`, index ? `${id}-${index - 1}` : null, text));
  return `${[JSON.stringify(header), ...lines].join("\n")}\n`;
}

/** Writes an agent's folder. A session is `{name, id?, days?, texts?, file?, row?}`; `foreign` leaves keys out of headers. */
export function seed(root, sessions, { agent = "main", foreign = false } = {}) {
  const rows = {};
  for (const {
    name,
    id = name.replaceAll(":", "-"),
    days = 0,
    texts = [name],
    file = `${id}.jsonl`,
    row,
  } of sessions) {
    const key = `agent:${agent}:${name}`;
    const updatedAt = ago(days);
    rows[key] = { sessionId: id, sessionFile: `/elsewhere/${file}`, updatedAt, sessionStartedAt: updatedAt, ...row };
    put(join(sessionsIn(root, agent), file), transcript(id, texts, foreign ? undefined : key), updatedAt);
  }
  put(join(sessionsIn(root, agent), "sessions.json"), `${JSON.stringify(rows, null, 2)}\n`);
  return root;
}

export async function openStore(stateDir, options = {}) {
  const store = await FileStore.open({ stateDir, onWarning: () => {}, ...options });
  onTestFinished(() => store.close());
  return store;
}

export async function keysOf(store) {
  return (await store.list({ limit: Infinity })).sessions.map(({ key }) => key.replace("agent:main:", "")).sort();
}

export async function textsOf(store, key, sessionId?) {
  const page = await store.history(key, { limit: 100, sessionId });
  return page?.entries.map(({ message }) => message?.content);
}

export async function say(store, key, text, more = {}) {
  await using claim = await store.claim(key);
  return await claim.commit({
    append: [{ type: "message", message: { role: "user", content: text, timestamp: 0 } }],
    ...more,
  });
}

/** Each file below `dir`, with its mode, time and content. */
export function fingerprint(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [
      relative(dir, path),
      [statSync(path).mode, statSync(path).mtimeMs, hash("sha1", readFileSync(path))].join(),
    ]),
  );
}
