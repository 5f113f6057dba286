import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { describe, expect, test } from "vitest";
import { APIS, startUpkeepRig, using } from "./upkeep-rig.ts";

const recording = referenceData("pi/before-compaction.jsonl");

async function startWith(transcript, options) {
  const stateDir = tempDir();
  const dir = join(stateDir, "agents/main/sessions");
  const sessionId = JSON.parse(transcript.split("\n", 1)[0]).id;
  const path = join(dir, `${sessionId}.jsonl`);
  mkdirSync(dir, { recursive: true });
  writeFileSync(path, transcript);
  writeFileSync(
    join(dir, "sessions.json"),
    JSON.stringify({ "agent:main:main": { sessionId, updatedAt: Date.now() } }),
  );
  return {
    rig: await startUpkeepRig({ stateDir, ...options }),
    isIntact: () => readFileSync(path, "utf8").startsWith(transcript),
  };
}

describe.each(APIS)("over %s", (api) => {
  test.skipIf(!recording)("a recorded pi session is continued and compacted on a 32k window", async () => {
    const { rig, isIntact } = await startWith(readFileSync(recording, "utf8"), { window: 32_000, model: { api } });
    const said = await rig.said();
    rig.script.turn = using(["read", { tokens: 2000 }]);
    await rig.say("continue");
    await rig.say("/compact");
    await rig.say("go on");
    expect(rig.model.rejections).toEqual([]);
    expect(await rig.row()).toMatchObject({ compactionCount: 2, memoryFlushOutcome: "done" });
    expect(said.length).toBeGreaterThan(50);
    expect(await rig.said()).toEqual([...said, "continue", "go on"]);
    expect(isIntact()).toBe(true);
  });

  test("a stray result, a blank reply and an unanswered call are mended in the request only", async () => {
    const reply = (...content) => ({
      role: "assistant",
      content,
      api,
      provider: "mock",
      model: "m1",
      stopReason: "stop",
    });
    const messages = [
      { role: "user", content: "one" },
      { role: "toolResult", toolCallId: "lost", toolName: "read", content: [{ type: "text", text: "stray" }] },
      reply({ type: "text", text: " " }),
      { role: "user", content: "two" },
      reply({ type: "toolCall", id: "open", name: "read", arguments: { tokens: 4 } }),
    ];
    const timestamp = new Date().toISOString();
    const lines = [
      { type: "session", version: 3, id: "damaged", timestamp, cwd: "/" },
      ...messages.map((message, n) => ({
        type: "message",
        id: `e${n}`,
        parentId: n ? `e${n - 1}` : null,
        timestamp,
        message,
      })),
    ];
    const { rig, isIntact } = await startWith(lines.map((line) => `${JSON.stringify(line)}\n`).join(""), {
      model: { api },
    });
    await rig.say("continue");
    expect(rig.lastTurn().messages.map(({ role }) => role)).toEqual(["user", "user", "assistant", "tool", "user"]);
    expect(isIntact()).toBe(true);
  });
});
