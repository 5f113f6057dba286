import { BOT, BOT_TOKEN, BotApiStandIn } from "@laneway/testkit/bot-api";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { captureLog, lastWord, promptOf, QUICK } from "./channel-rig.ts";
import { gate, merge, startRig } from "./rig.ts";

async function startBot(telegram = { allowFrom: ["*"], groups: { "*": {} } }, { config = {}, ...options } = {}) {
  const api = await BotApiStandIn.start();
  const log = captureLog();
  const configWith = (fields) =>
    merge(merge(QUICK, config), { channels: { telegram: { botToken: BOT_TOKEN, apiRoot: api.origin, ...fields } } });
  const rig = await startRig({ config: configWith(telegram), respond: lastWord, log, ...options });
  return {
    api,
    rig,
    log,
    configWith,
    /** Resolves with the next message that the bot sends. */
    async exchange(writing) {
      const count = api.sent.length;
      api.write(writing);
      await api.until(() => api.sent.length > count);
      return api.sent[count];
    },
    confirmed: () => api.until(() => api.unconfirmed.length === 0),
    keys: async () =>
      (await rig.call("sessions.list")).sessions.map(({ key }) => key.replace("agent:main:telegram:", "")).sort(),
    outbox: async () => (await rig.call("outbox.list")).deliveries,
  };
}

test("nobody is let in by default, the log says whom to allow, and a restart lets them in", async () => {
  const { api, rig, log, configWith, exchange, confirmed, keys } = await startBot({});
  api.write({ from: 7, text: "hi" });
  api.write({ from: 7, chat: -5, text: "@lane_bot hi" });
  await confirmed();
  expect(log.text).toContain("add 7 to channels.telegram.allowFrom");
  expect(log.text).toContain('\\"-5\\": {} to channels.telegram.groups');
  expect([await keys(), api.sent]).toEqual([[], []]);

  rig.writeConfig(configWith({ allowFrom: [7], groups: { "-5": { allowFrom: ["8"], requireMention: false } } }));
  await rig.gateway.restart();
  api.write({ from: 8, text: "refused" });
  api.write({ from: 7, chat: -5, text: "refused" });
  expect(await exchange({ from: 7, text: "hello" })).toMatchObject({ chat_id: "7", text: "re hello" });
  expect(await exchange({ from: 8, chat: -5, text: "all" })).toMatchObject({ chat_id: "-5", text: "re all" });
  expect(rig.model.requestCount).toBe(2);
});

test("in a group it answers mentions, replies and its own commands, and nothing else", async () => {
  const { api, rig, exchange, confirmed, keys } = await startBot();
  const inGroup = (text, fields) => ({ from: 7, chat: -5, text, ...fields });
  for (const text of ["chatter", "@lane_bot_two hi", "me@lane_bot", "/status@other_bot", "/roll"])
    api.write(inGroup(text));
  api.write(inGroup("in its topic", { topic: 3, reply_to_message: { from: BOT, forum_topic_created: { name: "t" } } }));
  api.write(inGroup("@lane_bot beep", { from: 9 }));
  api.unconfirmed.at(-1).message.from.is_bot = true;
  await confirmed();
  expect(await keys()).toEqual([]);

  expect(await exchange(inGroup("😀 @Lane_Bot hello"))).toMatchObject({
    text: "re hello",
    reply_parameters: { message_id: 8 },
  });
  expect(await rig.row("telegram:group:-5")).toMatchObject({ subject: "Group-5", displayName: "Group-5" });
  const inChain = await exchange(inGroup("more", { message_thread_id: 8, reply_to_message: { from: BOT } }));
  expect([inChain.text, inChain.message_thread_id]).toEqual(["re more", undefined]);
  for (const text of ["/status@lane_bot", "@lane_bot /status", "/status"])
    expect((await exchange(inGroup(text))).text).toContain("agent:main:telegram:group:-5");
  expect(rig.model.requestCount).toBe(2);
});

test("a topic is a conversation of its own, with typing and the reply inside it", async () => {
  const held = gate();
  const { api, rig, exchange, keys } = await startBot();
  await exchange({ from: 7, chat: -5, text: "@lane_bot general-talk" });
  rig.model.respond((request) => held.opened.then(() => lastWord(request)));
  const reply = exchange({ from: 8, chat: -5, topic: 3, text: "@lane_bot hi" });
  await api.until(() =>
    api.calls.some(({ method, params }) => method === "sendChatAction" && params.message_thread_id === 3),
  );
  held.open();
  expect(await reply).toMatchObject({ chat_id: "-5", message_thread_id: 3, text: "re hi" });
  expect(promptOf(rig.model.requests[1])).not.toContain("general-talk");
  expect(await keys()).toEqual(["group:-5", "group:-5:topic:3"]);
});

test.each([
  ["paragraphs", `${"word ".repeat(500)}\n\n`.repeat(4), 4],
  ["emoji", `x${"👩‍👩‍👧".repeat(1100)}`, 3],
  ["one endless character", `😀${"\u{E0100}".repeat(4500)}`, 3],
])("a long reply of %s is split within the limit, and no part repeats after a failure", async (_, body, count) => {
  const long = `${body}end`;
  const { api, outbox } = await startBot(undefined, { respond: () => long });
  let sends = 0;
  api.intercept = ({ method }) => (method === "sendMessage" && ++sends === 2 ? "disconnect" : undefined);
  api.write({ from: 7, text: "hi" });
  await api.until(() => api.sent.at(-1)?.text.endsWith("end"));
  await expect.poll(outbox).toEqual([]);
  expect(api.textsTo(7).join("")).toBe(long);
  expect(api.sent).toHaveLength(count);
});

test("retry_after is waited out, a moved group is followed, and a blocked bot fails at once", async () => {
  const clock = new ManualClock();
  const { api, exchange, outbox } = await startBot(undefined, { clock });
  const refusals = {
    7: { error_code: 429, description: "Too Many Requests: retry after 3", parameters: { retry_after: 3 } },
    8: { error_code: 403, description: "Forbidden: bot was blocked by the user" },
    "-5": { error_code: 400, description: "Bad Request: upgraded", parameters: { migrate_to_chat_id: -1005 } },
  };
  api.intercept = ({ method, params }) => (method === "sendMessage" ? refusals[params.chat_id] : undefined);
  api.write({ from: 7, text: "hi" });
  await expect.poll(outbox, { timeout: 10_000 }).toMatchObject([{ nextAttemptAt: clock.now() + 3000 }]);
  delete refusals[7];
  clock.advance(2999);
  expect((await exchange({ from: 7, chat: -5, text: "@lane_bot hi" })).chat_id).toBe(-1005);
  clock.advance(1);
  await api.until(() => api.textsTo(7).length > 0);
  api.write({ from: 8, text: "hi" });
  await expect
    .poll(outbox)
    .toMatchObject([{ state: "failed", attempts: 1, lastError: expect.stringContaining("blocked") }]);
});

test("pictures reach the model, other attachments are named, and other updates are passed over", async () => {
  const { api, rig, exchange, confirmed } = await startBot();
  api.push({ edited_message: { message_id: 1, chat: { id: 7, type: "private" }, text: "edit" } });
  api.push({ some_future_kind: {} });
  api.write({ from: 7, pinned_message: {} });
  api.files.set("large", Buffer.from("jpeg bytes"));
  const sizes = (file_id) => [
    { file_id: "small", width: 90, height: 90 },
    { file_id, width: 800, height: 600 },
  ];
  await exchange({ from: 7, photo: sizes("large"), caption: "look" });
  await exchange({ from: 7, photo: sizes("gone") });
  await exchange({ from: 7, voice: { file_id: "v" } });
  await confirmed();
  const [first] = await rig.history("agent:main:telegram:direct:7");
  expect(first.content.map(({ type }) => type).sort()).toEqual(["image", "text"]);
  expect(rig.model.requests.map(({ lastUserText }) => lastUserText)).toEqual(
    ["look", "could not be fetched", "voice attachment"].map((words) => expect.stringContaining(words)),
  );
});

test("a message with headings, lists and tables reaches the model as text", async () => {
  const { api, rig, exchange } = await startBot();
  const paragraph = (text) => ({ type: "paragraph", text });
  const blocks = [
    { type: "heading", size: 1, text: [{ type: "mention", text: "@Lane_Bot", username: "Lane_Bot" }, ", a plan"] },
    { type: "divider" },
    {
      type: "list",
      items: [{ label: "1.", blocks: [paragraph({ type: "url", text: "read", url: "https://x.test" })] }],
    },
    { type: "table", cells: [[{ text: "a" }, {}, { text: { type: "bold", text: "c" } }]], caption: "Costs" },
  ];
  api.write({ from: 7, chat: -5, rich_message: { blocks: [paragraph("for @lane_bot_two")] } });
  await exchange({ from: 7, chat: -5, rich_message: { blocks } });
  expect(await rig.transcript("agent:main:telegram:group:-5")).toEqual([
    "user: @Lane_Bot, a plan\n1. read (https://x.test)\na |  | c\nCosts",
    "assistant: re Costs",
  ]);
});

test("messages that have no number yet are each answered", async () => {
  const { exchange } = await startBot();
  for (const word of ["one", "two"]) {
    const reply = await exchange({ from: 7, chat: -5, text: `@lane_bot ${word}`, message_id: 0 });
    expect([reply.text, reply.reply_parameters]).toEqual([`re ${word}`, undefined]);
  }
});

test("what one member writes in private within a group or to a channel stays out of the group's session", async () => {
  const { api, log, confirmed, keys } = await startBot();
  api.write({ from: 7, chat: -5, text: "@lane_bot psst", message_id: 0, ephemeral_message_id: 1 });
  api.write({ from: 7, chat: -6, text: "@lane_bot psst", direct_messages_topic: { topic_id: 7 } });
  api.unconfirmed.at(-1).message.chat.is_direct_messages = true;
  await confirmed();
  expect(await keys()).toEqual([]);
  expect(log.text.match(/turned away a private message/g)).toHaveLength(2);
});

test("an update is not confirmed before it is accepted, and one that comes again is answered once", async () => {
  const { api, rig, exchange, confirmed } = await startBot();
  const fetching = gate();
  api.files.set("p", Buffer.from("jpeg bytes"));
  api.intercept = ({ method }) => (method === "getFile" ? fetching.opened : undefined);
  api.write({ from: 7, text: "accepted" });
  api.write({ from: 7, photo: [{ file_id: "p", width: 1, height: 1 }], caption: "held" });
  await api.until(() => api.sent.length === 1 && api.calls.some(({ method }) => method === "getFile"));
  await rig.stop();
  expect(api.unconfirmed).toHaveLength(2);
  fetching.open();
  await rig.start();
  await confirmed();
  await api.until(() => api.sent.length === 2);
  expect(rig.model.requestCount).toBe(2);

  await api.until(() => api.calls.findLast(({ method }) => method === "getUpdates").params.offset);
  api.endPoll();
  await api.until(() => !api.calls.findLast(({ method }) => method === "getUpdates").params.offset);
  api.nextUpdateId = 5;
  expect((await exchange({ from: 7, text: "after a quiet week" })).text).toBe("re week");
});

test("an outage loses nothing, and neither it nor a wrong token puts the token in a log or an error", async () => {
  const held = gate();
  const { api, rig, log, configWith, outbox } = await startBot(undefined, {
    config: { logging: { level: "debug" } },
    respond: (request) => held.opened.then(() => lastWord(request)),
  });
  api.write({ from: 7, text: "before" });
  await rig.model.waitForRequest(() => true);
  const failures = ["disconnect", "error page", { error_code: 502, description: `no route to /bot${BOT_TOKEN}` }];
  let sends = 0;
  api.intercept = ({ method }) => failures[method === "sendMessage" ? Math.min(sends++, 2) : 0];
  api.endPoll();
  held.open();
  await api.until(() => sends > 3);
  api.write({ from: 7, text: "during" });
  const shown = JSON.stringify([await outbox(), await rig.call("status")]);
  api.intercept = () => undefined;
  await api.until(() => api.sent.length === 2);
  expect(api.textsTo(7)).toEqual(["re before", "re during"]);

  rig.writeConfig(configWith({ botToken: "4200:stand-in_wrong" }));
  await rig.gateway.restart();
  await expect
    .poll(async () => (await rig.call("status")).warnings.join())
    .toContain("check channels.telegram.botToken");
  expect(shown).toContain("<token>");
  expect(shown + log.text).not.toContain("stand-in_");
});

test("a passing gateway does not poll", async () => {
  const { api, rig } = await startBot(undefined, { passing: { key: "main" } });
  await rig.ask("hello");
  await rig.stop();
  expect(api.calls).toEqual([]);
});
