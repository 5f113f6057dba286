import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { OpenClawClient } from "openclaw-node";
import { expect, onTestFinished, test, vi } from "vitest";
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

const KIM = "agent:main:irc:direct:Kim";
const LOWER = KIM.toLowerCase();

/** A folder in which OpenClaw keeps Kim's conversation under the lower-cased key. */
function lowerCasedFolder(moreRows = {}) {
  const root = tempDir();
  const dir = join(root, "agents/main/sessions");
  mkdirSync(dir, { recursive: true });
  const message = { role: "user", content: "my PIN is 4711", timestamp: 0 };
  const lines = (id) =>
    `${JSON.stringify({ type: "session", version: 3, id })}\n${JSON.stringify({ type: "message", id: "1", parentId: null, message })}\n`;
  writeFileSync(join(dir, "now.jsonl"), lines("now"));
  writeFileSync(join(dir, "past.jsonl.reset.2027-01-02T18-03-14.908Z"), lines("past"));
  writeFileSync(join(dir, "past.trajectory.jsonl"), `${JSON.stringify({ sessionKey: LOWER })}\n`);
  const row = { sessionId: "now", updatedAt: Date.now(), origin: { provider: "irc", from: "irc:Kim" } };
  writeFileSync(join(dir, "sessions.json"), JSON.stringify({ [LOWER]: row, ...moreRows }));
  return root;
}

test.each([
  ["opened in place", ["now"], (config) => startRig({ stateDir: lowerCasedFolder(), config })],
  [
    "imported",
    ["now", "past"],
    async (config) => {
      const rig = await startRig({ config });
      await rig.call("store.import", { dir: lowerCasedFolder() });
      return rig;
    },
  ],
])("a lower-cased row that is %s is its origin's, and not the lower-case peer's", async (_, sessionIds, start) => {
  const rig = await start({ session: { reset: { mode: "idle" } } });
  async function promptFor(peerId) {
    const message = { channel: "irc", chatType: "direct", peerId, text: "hello", messageId: crypto.randomUUID() };
    await rig.ended((await rig.call("messages.ingest", message)).runId);
    return JSON.stringify(rig.model.requests.at(-1).body);
  }
  const found = async (key) =>
    (await rig.call("sessions.search", { query: "4711", key })).hits.map(({ sessionId }) => sessionId).sort();
  for (const _round of ["before a restart", "after it"]) {
    expect(await promptFor("kim")).not.toMatch("4711");
    expect(await promptFor("Kim")).toMatch("4711");
    await vi.waitFor(async () => expect(await found(KIM)).toEqual(sessionIds), 20_000);
    expect(await found(LOWER)).toEqual([]);
    await rig.reopen();
  }
});

test("a lower-cased row whose owner has a row already is kept beside it", async () => {
  const rig = await startRig({ stateDir: lowerCasedFolder({ [KIM]: { sessionId: "own", updatedAt: 1 } }) });
  expect((await rig.call("sessions.list")).sessions).toMatchObject([
    { key: "agent:main:recovered:now", sessionId: "now" },
    { key: KIM, sessionId: "own" },
  ]);
});
