// The real binary, killed. LANEWAY_TELEGRAM_KILLS makes the first test longer.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, startDaemon } from "@laneway/testkit/binary";
import { BOT_TOKEN, BotApiStandIn } from "@laneway/testkit/bot-api";
import { tempDir } from "@laneway/testkit/folders";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { lastWord, message, promptOf, QUICK, startReceiver } from "./channel-rig.ts";
import { connect, gate, merge, modelConfig } from "./rig.ts";

const KILLS = Number(process.env.LANEWAY_TELEGRAM_KILLS ?? 2);
const PEOPLE = Array.from({ length: 50 }, (_, index) => 100 + index);

async function prepare(config, respond) {
  const model = await startScriptedModel({ respond, keepRequests: 20 });
  onTestFinished(() => model.close());
  const stateDir = tempDir();
  writeFileSync(join(stateDir, "laneway.json"), JSON.stringify(merge(merge(modelConfig(model), QUICK), config)));
  return { model, stateDir };
}

const clientOf = ({ url, token }) => connect(url, { token });
const tagsIn = (text) => text.match(/<-?\d+\/\d+\/\d+>/g) ?? [];
const chatOfTag = (tag) => tag.slice(1, tag.lastIndexOf("/"));
const chatOfReply = ({ chat_id, message_thread_id = 0 }) => `${chat_id}/${message_thread_id}`;

test("50 people in direct chats, a group and topics are answered in their own chats through kills", {
  timeout: 30_000 + KILLS * 10_000,
}, async () => {
  const api = await BotApiStandIn.start();
  const mixedPrompts = [];
  const telegram = { botToken: BOT_TOKEN, apiRoot: api.origin, allowFrom: PEOPLE, groups: { "*": {} } };
  const { stateDir } = await prepare({ channels: { telegram } }, (request) => {
    const chats = new Set(tagsIn(promptOf(request)).map(chatOfTag));
    if (chats.size > 1) mixedPrompts.push([...chats]);
    const unanswered = request.messages.slice(request.messages.findLastIndex(({ role }) => role === "assistant") + 1);
    return `re ${unanswered.flatMap(({ text }) => tagsIn(text)).join(" ")}`;
  });

  const written = [];
  function everyoneWrites(round) {
    for (const from of PEOPLE) {
      const place = [{ chat: from }, { chat: -1 }, { chat: from }, { chat: -2, topic: 1 + (from % 3) }][
        (from + round) % 4
      ];
      const tag = `<${place.chat}/${place.topic ?? 0}/${written.length}>`;
      written.push(tag);
      api.write({ from, ...place, text: `@lane_bot ${tag}` });
    }
  }

  let life = 0;
  const lifeOfReply = new Map();
  api.intercept = ({ params }) => void lifeOfReply.set(params, life);
  let logs = "";
  for (; life < KILLS; life++) {
    const daemon = await startDaemon({ stateDir });
    const [polls, sent] = [api.calls.length, api.sent.length];
    everyoneWrites(life);
    // Some kills fall as a batch is taken in, the others at a different depth into the replies.
    await api.until(() =>
      life % 3 === 1
        ? api.calls.slice(polls).some(({ method }) => method === "sendChatAction")
        : api.sent.length >= sent + 5 + ((life * 7) % 30),
    );
    const { stdout, stderr } = await daemon.stop("SIGKILL");
    logs += stdout + stderr;
    // What the dead process had sent is served before this, and so counts for its life.
    await (await fetch(api.origin)).text();
  }
  const daemon = await startDaemon({ stateDir });
  everyoneWrites(life);
  const { call } = await clientOf(daemon);
  await api.until(() => api.unconfirmed.length === 0);
  const work = async () => [(await call("status")).queue, (await call("outbox.list")).total];
  await expect.poll(work, { timeout: 20_000 + KILLS * 2000 }).toEqual([{ running: 0, waiting: 0 }, 0]);
  const { stdout, stderr } = await daemon.stop();
  logs += stdout + stderr;

  expect(mixedPrompts).toEqual([]);
  const livesByTag = new Map(written.map((tag) => [tag, []]));
  for (const reply of api.sent) {
    for (const tag of tagsIn(reply.text)) {
      expect(chatOfReply(reply)).toBe(chatOfTag(tag));
      livesByTag.get(tag).push(lifeOfReply.get(reply));
    }
  }
  // A turn that is cut three times is given up, and its chat is told so.
  const apologies = api.sent.filter(({ text }) => text.startsWith("Sorry")).map(chatOfReply);
  expect(apologies.length === 0 || logs.includes("died during this turn")).toBe(true);
  const unanswered = written.filter((tag) => livesByTag.get(tag).length === 0);
  expect(unanswered.filter((tag) => !apologies.includes(chatOfTag(tag)))).toEqual([]);
  const repeated = [...livesByTag.values()].filter((lives) => lives.length > 1);
  expect(repeated.filter((lives) => new Set(lives).size < lives.length)).toEqual([]);
  // Only a chat's last reply before a kill can have been sent and not recorded.
  for (const replies of Map.groupBy(api.sent, chatOfReply).values()) {
    const texts = replies.map(({ text }) => text).filter((text) => text.startsWith("re "));
    const once = texts.filter((text, index) => text !== texts[index - 1]).flatMap(tagsIn);
    expect(once).toEqual(written.filter((tag) => once.includes(tag)));
  }
  expect(logs).not.toContain(BOT_TOKEN);
  console.info({
    kills: KILLS,
    messages: written.length,
    apologies: apologies.length,
    unanswered: unanswered.length,
    repeated: repeated.length,
  });
});

test.each(["SIGTERM", "SIGKILL"])("messages behind a slow turn, and an unsent reply, outlive %s", async (signal) => {
  const receiver = await startReceiver();
  const held = gate();
  const { model, stateDir } = await prepare(
    merge(receiver.config, { messages: { queue: { mode: "followup" } } }),
    (request) => (request.lastUserText.endsWith("slow") ? held.opened.then(() => "re slow") : lastWord(request)),
  );
  receiver.answer = () => new Promise(() => {});
  const daemon = await startDaemon({ stateDir });
  const { call } = await clientOf(daemon);
  const texts = ["saved", "slow", ...Array.from({ length: 10 }, (_, index) => `next${index}`)];
  for (const text of texts) await call("messages.ingest", message(text));
  await model.waitForRequest(({ lastUserText }) => lastUserText.endsWith("slow"));
  await receiver.until(() => receiver.attempts.length > 0);
  await daemon.stop(signal);

  held.open();
  receiver.answer = () => 204;
  await startDaemon({ stateDir });
  await receiver.until(() => receiver.taken.length === texts.length);
  expect(receiver.texts("ann")).toEqual(texts.map((text) => `re ${text}`));
  expect(receiver.taken[0].webhookId).toBe(receiver.attempts[0].webhookId);
  expect(model.requests.filter(({ lastUserText }) => lastUserText.endsWith("saved"))).toHaveLength(1);
});

test.each([
  ["result", "42", "re 42"],
  ["failure", { status: 400, error: "no sheep" }, expect.stringContaining("sheep")],
])("a subagent's %s reaches its parent once through two kills, and the answer the chat", async (_, outcome, answer) => {
  const receiver = await startReceiver();
  const [child, parent] = [gate(), gate()];
  const isReport = ({ lastUserText }) => lastUserText.startsWith("[From subagent");
  const { model, stateDir } = await prepare(receiver.config, (request) => {
    if (isReport(request)) return parent.opened.then(() => lastWord(request));
    if (request.lastUserText.endsWith("count")) return child.opened;
    if (request.messages.at(-1).role === "tool") return "started";
    return { toolCalls: [{ name: "sessions_spawn", arguments: { task: "count" } }] };
  });
  const first = await startDaemon({ stateDir });
  const { sessionKey } = await (await clientOf(first)).call("messages.ingest", message("go"));
  await receiver.until(() => receiver.taken.length > 0);
  await first.stop("SIGKILL");
  child.open(outcome);
  const second = await startDaemon({ stateDir });
  await model.waitForRequest(isReport);
  await second.stop("SIGKILL");
  parent.open();

  const { history } = await clientOf(await startDaemon({ stateDir }));
  const texts = () => [...new Map(receiver.taken.map(({ id, text }) => [id, text])).values()];
  await receiver.until(() => texts().length > 1);
  expect(texts()).toEqual(["started", answer]);
  expect((await history(sessionKey)).filter(({ senderLabel }) => senderLabel === "subagent")).toHaveLength(1);
});

test("laneway outbox shows a failed delivery and sends it again", async () => {
  const receiver = await startReceiver();
  const { stateDir } = await prepare(receiver.config, lastWord);
  receiver.answer = () => 410;
  const daemon = await startDaemon({ stateDir });
  const { call } = await clientOf(daemon);
  await call("messages.ingest", message("hi"));
  await expect.poll(async () => (await call("outbox.list", { state: "failed" })).total, { timeout: 10_000 }).toBe(1);
  expect((await runCommand(["outbox"], { stateDir })).stdout).toMatch(/failed +chat:ann .*answered 410/);
  const listed = await runCommand(["outbox", "list", "--failed", "-s", "chat:direct:ann", "--json"], { stateDir });
  expect(JSON.parse(listed.stdout)).toMatchObject({ total: 1, deliveries: [{ preview: "re hi" }] });
  expect((await runCommand(["outbox", "retry"], { stateDir })).code).toBe(2);
  expect((await runCommand(["outbox", "retry", "nothing"], { stateDir })).code).toBe(4);
  receiver.answer = () => 204;
  expect((await runCommand(["outbox", "retry", "--failed"], { stateDir })).code).toBe(0);
  await receiver.until(() => receiver.taken.length > 0);
  expect(receiver.texts("ann")).toEqual(["re hi"]);
});
