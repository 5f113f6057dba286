import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { OpenClawClient } from "openclaw-node";
import { expect, onTestFinished, test } from "vitest";
import { startRig, TOKEN, textOf } from "./rig.ts";
import { startCheckedRig, TWO_AGENTS } from "./wire.ts";

const state = referenceData("openclaw/state-2026.5.22");

function summary(message) {
  const toolCalls = message.content.filter(({ type }) => type === "toolCall").map(({ name }) => name);
  return { role: message.role, text: textOf(message), ...(toolCalls.length > 0 && { toolCalls }) };
}

test.skipIf(!state)(
  "every conversation of an OpenClaw state folder reads as it did there, and carries on",
  async () => {
    const stateDir = tempDir();
    cpSync(state, stateDir, { recursive: true });
    const expected = JSON.parse(readFileSync(join(state, "expected.json"), "utf8"));
    // The recording is older than any daily reset.
    const session = { reset: { mode: "idle", idleMinutes: 1e9 } };
    const rig = await startCheckedRig({ stateDir, config: { ...TWO_AGENTS, session }, respond: () => "carrying on" });
    const { sessions } = await rig.call("sessions.list", { includeDerivedTitles: true, includeLastMessage: true });
    expect(sessions.map(({ key }) => key)).toEqual(expect.arrayContaining(Object.keys(expected)));
    for (const [sessionKey, { sessionId, messages }] of Object.entries(expected)) {
      const before = await rig.call("chat.history", { sessionKey });
      expect([before.sessionId, before.messages.map(summary)], sessionKey).toEqual([sessionId, messages]);
      expect((await rig.ask("and then?", { sessionKey })).outcome, sessionKey).toBe("answered");
      const sent = rig.model.requests.at(-1).messages.map(({ text }) => text);
      expect(sent.join("\n"), sessionKey).toMatch(messages.at(-1).text);
    }
    await rig.reopen();
    const added = [
      { role: "user", text: "and then?" },
      { role: "assistant", text: "carrying on" },
    ];
    for (const [sessionKey, { messages }] of Object.entries(expected))
      expect((await rig.history(sessionKey)).map(summary), sessionKey).toEqual([...messages, ...added]);
  },
);

test("the openclaw-node client connects, chats and reads sessions", async () => {
  const rig = await startRig({ respond: () => ({ chunks: ["Hello", " there"] }) });
  const deviceIdentityPath = join(tempDir(), "device.json");
  const client = new OpenClawClient({ url: rig.gateway.url, token: TOKEN, autoReconnect: false, deviceIdentityPath });
  onTestFinished(() => client.disconnect());
  await client.connect();
  expect(await client.chatSync("hi")).toBe("Hello there");

  const heard = [];
  await client.sessions.subscribeMessages(
    "trip",
    ({ event, payload }) => event === "session.message" && heard.push(textOf(payload.message)),
    {
      agentId: "main",
    },
  );
  const chunks = await Array.fromAsync(client.chat("plan it", { sessionKey: "trip", deliver: false }));
  expect([...new Set(chunks.map(({ type }) => type))]).toEqual(["agent_start", "text", "agent_end", "done"]);
  expect(heard).toEqual(["plan it", "Hello there"]);
  expect((await client.agentWait((await client.sessions.send("trip", "more")).runId)).status).toBe("ok");
  expect((await client.sessions.history("trip")).messages).toHaveLength(4);
  expect((await client.sessions.list()).sessions.map(({ key }) => key)).toContain("agent:main:trip");
  expect((await client.agents.list()).defaultId).toBe("main");
});
