import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DAY = 86_400_000;

export function put(path, value) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, typeof value === "string" ? value : JSON.stringify(value), { mode: 0o600 });
}

/** Sessions of one message each, by name and age in days. */
export function seed(root, ages, agent = "main") {
  const dir = join(root, "agents", agent, "sessions");
  const rows = {};
  for (const [name, days] of Object.entries(ages)) {
    const sessionId = `${agent}-${name}`;
    const message = { role: "user", content: `${name} said zebra`, timestamp: 0 };
    const lines = [
      { type: "session", version: 3, id: sessionId },
      { type: "message", id: "1", parentId: null, message },
    ];
    put(join(dir, `${sessionId}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    rows[`agent:${agent}:${name}`] = { sessionId, updatedAt: Date.now() - days * DAY };
  }
  put(join(dir, "sessions.json"), rows);
  return root;
}
