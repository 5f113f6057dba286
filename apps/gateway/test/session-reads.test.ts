import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test, vi } from "vitest";
import { textOf } from "./rig.ts";
import { refusal, startCheckedRig, TWO_AGENTS } from "./wire.ts";

/** Three sessions, ten minutes apart. */
async function startFilled() {
  const clock = new ManualClock("2027-03-01T12:00Z");
  const rig = await startCheckedRig({ clock, config: { ...TWO_AGENTS, session: { reset: { timezone: "UTC" } } } });
  for (const sessionKey of ["main", "slack:channel:C1", "agent:work:trip"]) {
    clock.setWallClock(clock.now() + 600_000);
    await rig.ask(`ferns in ${sessionKey}`, { sessionKey });
  }
  await rig.call("sessions.patch", { key: "agent:work:trip", label: "Coast Walk" });
  return rig;
}
const [TRIP, GROUP, MAIN] = ["agent:work:trip", "agent:main:slack:channel:C1", "agent:main:main"];

test("sessions.list pages newest first, and each filter narrows it", async () => {
  const rig = await startFilled();
  const keys = async (params) => (await rig.call("sessions.list", params)).sessions.map(({ key }) => key);
  expect(await keys({})).toEqual([TRIP, GROUP, MAIN]);
  expect(await keys({ includeGlobal: false, includeUnknown: false })).toEqual([TRIP, GROUP, MAIN]);
  expect(await keys({ activeMinutes: 15 })).toEqual([TRIP, GROUP]);
  expect(await keys({ agentId: "Main" })).toEqual([GROUP, MAIN]);
  expect(await keys({ agentId: "nobody" })).toEqual([]);
  expect(await keys({ label: "Coast Walk" })).toEqual([TRIP]);
  expect(await keys({ search: "coast" })).toEqual([TRIP]);
  expect(await keys({ search: (await rig.row()).sessionId })).toEqual([MAIN]);
  expect(await keys({ search: "agent:main", offset: 1 })).toEqual([MAIN]);
  expect(await rig.call("sessions.list", { limit: 2 })).toMatchObject({
    count: 2,
    totalCount: 3,
    hasMore: true,
    nextOffset: 2,
    defaults: { modelProvider: "mock", model: "m1", contextTokens: 200_000, thinkingOptions: ["off"] },
  });
  expect(await rig.call("sessions.list", { offset: 2 })).toMatchObject({ count: 1, hasMore: false, nextOffset: null });
  const extras = { limit: 1, includeDerivedTitles: true, includeLastMessage: true };
  expect((await rig.call("sessions.list", extras)).sessions).toMatchObject([
    { derivedTitle: "ferns in agent:work:trip", lastMessagePreview: "reply 3" },
  ]);
});

test("the sessions of an agent that was removed can be read, and using them says what is wrong", async () => {
  const rig = await startFilled();
  rig.writeConfig({});
  await rig.gateway.restart();
  expect((await rig.call("sessions.list")).count).toBe(3);
  expect((await rig.call("sessions.list", { configuredAgentsOnly: true })).count).toBe(2);
  expect(await rig.history(TRIP)).toHaveLength(2);
  for (const call of [() => rig.send("hi", { sessionKey: TRIP }), () => rig.call("sessions.resolve", { key: TRIP })])
    expect((await refusal(call())).message).toMatch('Agent "work" no longer exists');
});

test("spawnedBy finds a session's subagents", async () => {
  const spawn = { toolCalls: [{ name: "sessions_spawn", arguments: { task: "count" } }] };
  const rig = await startCheckedRig({ respond: () => (rig.model.requestCount === 1 ? spawn : "done") });
  await rig.ask("delegate");
  const { sessions } = await rig.call("sessions.list", { spawnedBy: "main" });
  expect(sessions).toMatchObject([{ key: expect.stringMatching(":subagent:"), spawnedBy: MAIN }]);
  const { key } = sessions[0];
  expect((await rig.call("sessions.resolve", { key, spawnedBy: "main" })).key).toBe(key);
  expect((await refusal(rig.call("sessions.resolve", { key, spawnedBy: "other" }))).code).toBe("NOT_FOUND");
});

test("sessions.describe gives a row or null", async () => {
  const rig = await startFilled();
  expect(await rig.row(GROUP)).toMatchObject({ kind: "group", channel: "slack", status: "done", hasActiveRun: false });
  expect(await rig.row("nothing")).toBeNull();
  const params = { key: "Trip", agentId: "work", includeDerivedTitles: true, includeLastMessage: true };
  expect((await rig.call("sessions.describe", params)).session).toMatchObject({
    key: TRIP,
    derivedTitle: "ferns in agent:work:trip",
    lastMessagePreview: "reply 3",
  });
  expect((await refusal(rig.call("sessions.describe", { key: MAIN, agentId: "work" }))).message).toMatch("not belong");
});

test("sessions.resolve takes exactly one of key, id and label", async () => {
  const rig = await startFilled();
  const resolve = (params) => rig.call("sessions.resolve", params);
  const { sessionId } = await rig.row(TRIP);
  const label = "Coast Walk";
  for (const params of [{ key: "TRIP", agentId: "work" }, { sessionId }, { label, includeGlobal: false }])
    expect(await resolve(params)).toEqual({ ok: true, key: TRIP });
  for (const params of [{ key: "trip" }, { sessionId: "none" }, { label: "none" }, { label, agentId: "main" }])
    expect((await refusal(resolve(params))).message).toMatch("No session found");
  expect((await refusal(resolve({}))).message).toMatch("is required");
  expect((await refusal(resolve({ key: TRIP, label }))).message).toMatch("not multiple");
});

test("sessions.preview shortens the last messages without splitting a character", async () => {
  const rig = await startCheckedRig();
  await rig.ask("first");
  await rig.ask(`${"x".repeat(16)}😀 and\nmore`);
  const { previews } = await rig.call("sessions.preview", { keys: ["main", "nothing"], limit: 2, maxChars: 20 });
  expect(previews).toEqual([
    {
      key: "main",
      status: "ok",
      items: [
        { role: "user", text: `${"x".repeat(16)}...` },
        { role: "assistant", text: "reply 2" },
      ],
    },
    { key: "nothing", status: "missing", items: [] },
  ]);
});

test.each([
  ["chat.history", "sessionKey"],
  ["sessions.get", "key"],
])("%s pages back by cursor, past silent replies, and reads past generations", async (method, keyField) => {
  const rig = await startCheckedRig({
    respond: ({ lastUserText }) => (lastUserText.endsWith("b") ? "NO_REPLY" : "ok"),
  });
  for (const text of ["a", "b", "c"]) await rig.ask(text);
  const { sessionId } = await rig.row();
  async function readAll(params) {
    const pages = [];
    let cursor: string | undefined;
    while (pages.length === 0 || cursor) {
      const page = await rig.call(method, { [keyField]: "main", limit: 2, cursor, ...params });
      pages.push(page.messages.map(textOf));
      cursor = page.nextCursor;
    }
    return pages;
  }
  const pages = [["c", "ok"], ["ok", "b"], ["a"]];
  expect(await readAll()).toEqual(pages);
  const { entry } = await rig.call("sessions.reset", { key: "main" });
  expect(await readAll()).toEqual([[]]);
  expect(await readAll({ sessionId })).toEqual(pages);
  expect((await rig.call("sessions.generations", { key: "main" })).generations).toMatchObject([
    { sessionId: entry.sessionId, state: "current" },
    { sessionId, state: "reset" },
  ]);
});

test("chat.history cuts long texts and leaves out image data; sessions.get does not cut", async () => {
  const rig = await startCheckedRig();
  await rig.ask("x".repeat(9000), {
    attachments: [{ type: "image", fileName: "fern.png", mimeType: "image/png", content: "AAAA" }],
  });
  expect((await rig.history())[0].content).toEqual([
    { type: "text", text: `${"x".repeat(8000)}\n...(truncated)...` },
    { type: "image", mimeType: "image/png", fileName: "fern.png", bytes: 3, omitted: true },
  ]);
  expect(textOf((await rig.history("main", { maxChars: 2 }))[0])).toBe("xx\n...(truncated)...");
  expect(textOf((await rig.call("sessions.get", { key: "main" })).messages[0])).toHaveLength(9000);
});

test("sessions.search narrows by key, agent and limit, and takes its query as plain text", async () => {
  const rig = await startFilled();
  await rig.call("sessions.reset", { key: "main" });
  const keys = async (params) =>
    (await rig.call("sessions.search", { query: "ferns", ...params })).hits.map(({ key }) => key).sort();
  await vi.waitFor(async () => expect(await keys()).toEqual([MAIN, GROUP, TRIP]), 20_000);
  expect(await keys({ key: "main" })).toEqual([MAIN]);
  expect(await keys({ agentId: "work" })).toEqual([TRIP]);
  expect(await keys({ limit: 2 })).toHaveLength(2);
  expect(await keys({ query: '"ferns* (trip' })).toEqual([TRIP]);
});

test("status, health and agents.list describe the gateway", async () => {
  const rig = await startFilled();
  expect(await rig.call("health", { probe: true })).toMatchObject({ ok: true, defaultAgentId: "main" });
  expect((await rig.call("agents.list")).agents).toMatchObject([
    { id: "main", model: { primary: "mock/m1" } },
    { id: "work" },
  ]);
  expect(await rig.call("status")).toMatchObject({
    model: { ref: "mock/m1" },
    sessions: { count: 3, recent: [{ key: TRIP }, { key: GROUP }, { key: MAIN }] },
    queue: { running: 0, waiting: 0 },
    warnings: [],
  });
});
