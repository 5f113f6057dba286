// Stored data that is valid JSON and still not what the gateway expects. None of it may leave a message waiting.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { expect, test } from "vitest";
import { startRig, textOf } from "./rig.ts";

const said = (content, fields) => ({ type: "message", message: { role: "user", content, timestamp: 1 }, ...fields });
const config = { session: { reset: { timezone: "UTC" } } };
const warnings = async (rig) => (await rig.call("status")).warnings.join("\n");
const thread = { sessionKey: "main:thread:1" };

function folderWith({ row, entry = { type: "custom" }, version = 3 }) {
  const stateDir = tempDir();
  const dir = join(stateDir, "agents/main/sessions");
  const lines = [
    { type: "session", version, id: "s" },
    said("earlier", { id: "a", parentId: null }),
    { id: "b", parentId: "a", ...entry },
  ];
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "s.jsonl"), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  const index = { "agent:main:main": { sessionId: "s", updatedAt: Date.now(), ...row } };
  writeFileSync(join(dir, "sessions.json"), JSON.stringify(index));
  return stateDir;
}

test("a row's field that is null or of the wrong type counts as not set, and the wrong type is named", async () => {
  const row = { sessionStartedAt: "2030-01-07", lastInteractionAt: 1e18, memoryFlushPending: 5 };
  const rig = await startRig({ stateDir: folderWith({ row: { ...row, authProfileOverride: null } }), config });
  for (const text of ["hi", "/new", "hi"]) expect((await rig.ask(text)).outcome).toBe("answered");
  expect((await warnings(rig)).match(/(?<=the )\w+(?= \S+ of "agent:main:main")/g).sort()).toEqual(
    Object.keys(row).sort(),
  );
});

test.each([
  { type: "custom_message", content: [null] },
  { type: "branch_summary", summary: {} },
  { type: "context_edit", targetId: "a", replacement: {} },
  { type: "message", message: { role: "assistant", content: [{ type: "toolCall" }] } },
])("the entry %j is skipped as damaged, and the rest stays in context", async (entry) => {
  const rig = await startRig({ stateDir: folderWith({ entry }), config: { session: { reset: { mode: "idle" } } } });
  expect((await rig.ask("hi")).outcome).toBe("answered");
  expect(rig.model.requests[0].messages[0].text).toBe("earlier");
  expect(await warnings(rig)).toMatch(/damaged/);
});

test("a context that cannot be built fails each message that needs it, and /new is the way out", async () => {
  const rig = await startRig({ stateDir: folderWith({ entry: said("x", { laneway: { sender: { id: 5 } } }) }) });
  const outcomes = [(await rig.ask("hi", thread)).outcome];
  for (const text of ["/status", "/context", "/new", "hi"]) outcomes.push((await rig.ask(text)).outcome);
  expect(outcomes).toEqual(["answered", "failed", "failed", "answered", "answered"]);
});

test("a message whose turn can never begin fails with the cause, and its text is kept", async () => {
  const rig = await startRig({ config });
  await rig.call("store.import", { dir: folderWith({ row: { lastInteractionAt: "noon" } }) });
  expect((await rig.ask("my words")).errorMessage).toMatch(/could not begin \(Invalid time value\)/);
  expect((await rig.entries()).at(-1)).toMatchObject({ customType: "laneway.failed", data: { text: "my words" } });
  await rig.ask("/new");
  expect((await rig.ask("hi")).outcome).toBe("answered");
});

test("a transcript that cannot be read holds up neither its threads nor the list of sessions", async () => {
  const rig = await startRig({ stateDir: folderWith({ version: 4 }) });
  expect((await rig.ask("hi", thread)).outcome).toBe("answered");
  expect(textOf((await rig.history(thread.sessionKey))[0])).toMatch(/starts without .* cannot be read/);
  const { sessions } = await rig.call("sessions.list", { includeLastMessage: true });
  expect(sessions.map(({ lastMessagePreview }) => lastMessagePreview)).toEqual(["reply 1", undefined]);
});
