import { ManualClock } from "@laneway/testkit/manual-clock";
import { describe, expect, test } from "vitest";
import { lastWord, message, post, promptOf, startBridgeRig } from "./channel-rig.ts";
import { gate, startRig, TOKEN } from "./rig.ts";

const group = (peerId, senderId = "ann", fields = {}) => ({ chatType: "group", peerId, senderId, ...fields });
const tokens = (token) => ({ gateway: { auth: { tokens: { bridge: { token: "bridge-token", ...token } } } } });

describe("routing", () => {
  test("a reply goes back along its message's route, and the row tells where the session came from", async () => {
    const rig = await startBridgeRig();
    const route = { accountId: "Work", chatType: "room", peerId: "!Lab:x.test", threadId: "$T1" };
    const { sessionKey, runId } = await rig.say("hello", { ...route, channel: "Chat", messageId: "7" });
    expect(sessionKey).toBe("agent:main:chat:room:!Lab%3Ax.test:thread:$T1");
    await rig.outboxEmptied();
    expect(rig.receiver.taken).toMatchObject([
      { ...route, type: "message.reply", channel: "chat", text: "re hello", inReplyTo: "7", sessionKey, runId },
    ]);
    expect(await rig.row(sessionKey)).toMatchObject({ chatType: "room", origin: { peerId: "!Lab:x.test" } });
    expect((await rig.row((await rig.say("hi", { senderName: "Ann" })).sessionKey)).displayName).toBe("Ann");
  });

  test("direct chats stay apart, and an operator's reply does not go to the last route used", async () => {
    const rig = await startBridgeRig();
    const { sessionKey } = await rig.say("my secret is 4711");
    await rig.say("what was said", { peerId: "bob" });
    expect(promptOf(rig.model.requests.at(-1))).not.toContain("secret is 4711");
    await rig.ask("operator here", { sessionKey });
    await rig.say("bye");
    await rig.outboxEmptied();
    expect(rig.receiver.texts("ann")).toEqual(["re 4711", "re bye"]);
  });

  test("ids that differ by case or separators get their own sessions and exact replies, also after a restart", async () => {
    const rig = await startBridgeRig();
    const chats = [
      ...["@Kim:x.test", "@kim:x.test", "a:b", "a::b", "a_b", "a/b", "../x"].map((peerId) => ({ peerId })),
      ...["aB+/c=", "Ab+/c=", "g", "g:thread:1"].map((peerId) => group(peerId)),
      { chatType: "channel", peerId: "direct:7" },
    ];
    for (const [index, chat] of chats.entries()) await rig.say(`mark-${index}-`, chat);
    await rig.reopen();
    const keys = new Set();
    for (const [index, chat] of chats.entries()) {
      const { sessionKey } = await rig.say(`again${index}`, chat);
      keys.add(sessionKey);
      expect(new Set(promptOf(rig.model.requests.at(-1)).match(/mark-\d+-/g))).toEqual(new Set([`mark-${index}-`]));
      expect((await rig.row(sessionKey)).chatType).toBe(chat.chatType ?? "direct");
    }
    await rig.outboxEmptied();
    expect(keys.size).toBe(chats.length);
    for (const [index, { peerId }] of chats.entries())
      expect(rig.receiver.texts(peerId)).toEqual([`re mark-${index}-`, `re again${index}`]);
  });

  test("the closest binding picks the agent", async () => {
    const bind = (agentId, match) => ({ agentId, match: { channel: "chat", ...match } });
    const rig = await startBridgeRig({
      config: {
        agents: { list: ["main", "wide", "account", "peer"].map((id) => ({ id })) },
        bindings: [
          bind("wide"),
          bind("account", { accountId: "b" }),
          bind("peer", { peer: { kind: "dm", id: "Vip" } }),
        ],
      },
    });
    const cases = [
      { channel: "other" },
      {},
      { accountId: "B" },
      { accountId: "b", peerId: "Vip" },
      { peerId: "vip" },
      group("Vip"),
    ];
    const accepted = await Promise.all(cases.map((fields) => rig.ingest("hi", fields)));
    expect(accepted.map(({ sessionKey }) => sessionKey.split(":")[1])).toEqual([
      "main",
      "wide",
      "account",
      "peer",
      "wide",
      "wide",
    ]);
    rig.writeConfig({ bindings: [bind("nobody")] });
    await expect(rig.gateway.restart()).rejects.toThrow("bindings[0].agentId");
  });

  test("a linked person has one session, and each reply goes to the id that wrote", async () => {
    const session = { dmScope: "per-peer", identityLinks: { kim: ["chat:k1", "chat:k2"] } };
    const rig = await startBridgeRig({ config: { session } });
    const [first, second] = [await rig.say("one", { peerId: "k1" }), await rig.say("two", { peerId: "k2" })];
    expect(second.sessionKey).toBe(first.sessionKey);
    await rig.outboxEmptied();
    expect([rig.receiver.texts("k1"), rig.receiver.texts("k2")]).toEqual([["re one"], ["re two"]]);
  });

  test.each([20, 1])("waiting messages merge only for one route and sender, with a cap of %i", async (cap) => {
    const held = gate();
    const rig = await startBridgeRig({
      config: {
        session: { dmScope: "main" },
        messages: { queue: { cap } },
        commands: { ownerAllowFrom: ["chat:ann"] },
      },
      respond: (request) => held.opened.then(() => lastWord(request)),
    });
    await rig.ingest("busy", { peerId: "zed" });
    await rig.model.waitForRequest(() => true);
    await rig.ingest("a1");
    await rig.ingest("a2");
    await rig.ingest("elsewhere", { accountId: "second" });
    const last = await rig.ingest("b1", { peerId: "bob" });
    held.open();
    await rig.ended(last.runId);
    await rig.outboxEmptied();
    expect(
      rig.receiver.taken.map(({ peerId, accountId = "", text }) => `${peerId}/${accountId} ${text}`).sort(),
    ).toEqual(["ann/ re a2", "ann/second re elsewhere", "bob/ re b1", "zed/ re busy"]);
  });

  test("a channel with no way to send is answered by chat events alone", async () => {
    const rig = await startRig({ respond: lastWord });
    const { runId } = await rig.call("messages.ingest", message("hi"));
    expect((await rig.ended(runId)).message.content[0].text).toBe("re hi");
    expect((await rig.call("outbox.list")).total).toBe(0);
  });
});

describe("duplicates", () => {
  test("a messageId counts once in its conversation, also after a restart, and anew in any other", async () => {
    const rig = await startBridgeRig();
    const same = { messageId: "1" };
    const [first, twin] = await Promise.all([rig.ingest("hi", same), rig.ingest("hi", same)]);
    await rig.ended(first.runId);
    await rig.reopen();
    expect([twin, await rig.ingest("hi", same)]).toEqual([first, first]);
    await expect(rig.ingest("other words", same)).rejects.toMatchObject({ details: { code: "IDEMPOTENCY_CONFLICT" } });
    const others = [{ peerId: "Ann" }, { threadId: "t" }, { accountId: "b" }, { channel: "irc" }, group("ann")];
    for (const fields of others) await rig.say("hi", { ...same, ...fields });
    expect(rig.model.requestCount).toBe(1 + others.length);
  });
});

describe("authority", () => {
  const outcomeOf = async (rig, text, fields) => (await rig.say(text, fields)).ended.outcome;

  test.each([
    ["their own direct chat", {}, {}, "answered"],
    ["a linked person's chat", { dmScope: "per-peer", identityLinks: { ann: ["chat:ann"] } }, {}, "answered"],
    ["a session that all direct chats share", { dmScope: "main" }, {}, "failed"],
    ["a session that other channels share", { dmScope: "per-peer" }, {}, "failed"],
    ["someone else's direct chat", {}, { senderId: "bob" }, "failed"],
    ["a group", {}, group("g"), "failed"],
  ])("a person's /new in %s", async (_, session, fields, outcome) => {
    expect(await outcomeOf(await startBridgeRig({ config: { session } }), "/new", fields)).toBe(outcome);
  });

  test("an owner is named by channel and exact id, and only an admin's bridge can speak for one", async () => {
    const config = { commands: { ownerAllowFrom: ["chat:ann"] }, ...tokens({ scopes: ["operator.write"] }) };
    const rig = await startBridgeRig({ config });
    expect(await outcomeOf(rig, "/new", group("g"))).toBe("answered");
    for (const fields of [
      group("g", "Ann"),
      group("g", "ann", { channel: "irc" }),
      { chatType: "group", peerId: "ann" },
    ])
      expect(await outcomeOf(rig, "/new", fields)).toBe("failed");
    const { runId } = await (await post(rig, "/messages", message("/new", group("g")), "bridge-token")).json();
    expect((await rig.ended(runId)).outcome).toBe("failed");
  });

  test("a limited token stays within its keys, and its thread gets no copy of a parent outside them", async () => {
    const keyPrefix = "agent:main:chat:group:g:thread:1";
    const rig = await startBridgeRig({ config: tokens({ scopes: ["operator.write"], keyPrefix }) });
    await rig.say("parent-secret", group("g"));
    expect((await post(rig, "/messages", message("hi", group("g")), "bridge-token")).status).toBe(403);
    const inThread = await post(rig, "/messages", message("hi", group("g", "bob", { threadId: "1" })), "bridge-token");
    await rig.ended((await inThread.json()).runId);
    expect(promptOf(rig.model.requests.at(-1))).not.toContain("parent-secret");
    await rig.say("hi", group("g", "bob", { threadId: "2" }));
    expect(promptOf(rig.model.requests.at(-1))).toContain("parent-secret");
  });
});

test("POST /messages names what is wrong, and reads a body with a byte order mark", async () => {
  const rig = await startBridgeRig({ config: tokens({ scopes: ["operator.read"] }) });
  const refusals = [
    [message("hi"), "wrong", 401, "Unauthorized"],
    [message("hi"), "bridge-token", 403, "operator.write"],
    ["{", TOKEN, 400, "not JSON"],
    [Buffer.from('"\xff"', "latin1"), TOKEN, 400, "not JSON"],
    [message("hi", { chatType: "dm" }), TOKEN, 400, "chatType"],
    [message("hi", { messageId: undefined }), TOKEN, 400, "messageId"],
    [message("hi", { replyUrl: rig.receiver.url }), TOKEN, 400, "replyUrl"],
    [message(" "), TOKEN, 400, "required"],
    [message("x".repeat(2 ** 20 + 1)), TOKEN, 413, "limit"],
  ];
  for (const [body, token, status, words] of refusals) {
    const response = await post(rig, "/messages", body, token);
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(words)]);
  }
  const accepted = await post(rig, "/messages", `\uFEFF${JSON.stringify(message("hi"))}\r\n`, TOKEN);
  expect(await accepted.json()).toEqual({ sessionKey: "agent:main:chat:direct:ann", runId: expect.any(String) });
});

test("one person's notes and words reach neither another person nor a group", async () => {
  const rig = await startBridgeRig({
    config: { agents: { defaults: { compaction: { memoryFlush: { prompt: "FLUSH-NOW" } } } } },
    respond: ({ messages, lastUserText }) => {
      if (messages.at(-1).role === "tool") return "done";
      if (lastUserText.includes("FLUSH-NOW"))
        return { toolCalls: [{ name: "memory_append", arguments: { text: "The PIN is zq4711" } }] };
      if (!lastUserText.endsWith("look")) return "noted";
      return { toolCalls: ["memory_recall", "session_search"].map((name) => ({ name, arguments: { query: "PIN" } })) };
    },
  });
  const looked = async (fields) => {
    await rig.say("look", fields);
    return rig.model.requests.findLast(({ lastUserText }) => lastUserText.endsWith("look"));
  };
  await rig.say("my PIN is zq4711");
  await rig.say("/new");
  await expect
    .poll(async () => (await looked({})).messages.slice(-2).map(({ text }) => text), { timeout: 10_000 })
    .toEqual([expect.stringContaining("The PIN is zq4711"), expect.stringContaining("zq4711")]);
  for (const fields of [{ peerId: "bob" }, { peerId: "Ann" }, { channel: "irc" }, group("g"), group("ann")])
    expect(promptOf(await looked(fields))).not.toContain("zq4711");
});

test("every kind of reset keeps a chat's settings and its old history", async () => {
  const clock = new ManualClock();
  const boundary = new Date(clock.now() + 3 * 3_600_000);
  boundary.setUTCMinutes(0, 0, 0);
  const rig = await startBridgeRig({
    clock,
    config: {
      session: { reset: { timezone: "UTC", atHour: boundary.getUTCHours(), idleMinutes: 60 } },
      agents: { defaults: { compaction: { memoryFlush: { enabled: false } } } },
    },
  });
  const { sessionKey: key } = await rig.say("first");
  await rig.outboxEmptied();
  await rig.call("sessions.patch", { key, label: "Ann", model: "mock/m2", queueMode: "followup", sendPolicy: "deny" });
  const resets = [
    () => rig.say("/new"),
    () => rig.call("sessions.reset", { key }),
    () => clock.setWallClock(boundary.getTime() - 30 * 60_000),
    () => clock.setWallClock(boundary.getTime() + 10 * 60_000),
  ];
  for (const reset of resets) {
    const { sessionId } = await rig.row(key);
    await reset();
    await rig.say("next");
    const row = await rig.row(key);
    expect(row.sessionId).not.toBe(sessionId);
    expect(row).toMatchObject({ label: "Ann", queueMode: "followup", sendPolicy: "deny" });
    expect(rig.model.requests.at(-1)).toMatchObject({ model: "m2", messages: [{ role: "user" }] });
    expect(await rig.history(key, { sessionId })).not.toEqual([]);
  }
  await rig.outboxEmptied();
  expect(rig.receiver.texts("ann")).toEqual(["re first"]);
});
