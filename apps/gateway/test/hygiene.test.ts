import { describe, expect, test } from "vitest";
import { gate, textOf } from "./rig.ts";
import { APIS, call, compaction, lastOf, startUpkeepRig, using, wordsOf } from "./upkeep-rig.ts";

const tool = (name, run) => ({ name, description: name, parameters: { type: "object", properties: {} }, run });
const image = (content) => ({ attachments: [{ mimeType: "image/png", content }] });
const imagesOf = (request) => request.messages.flatMap(({ images }) => images.map(({ data }) => data));

describe.each(APIS)("over %s", (api) => {
  test("half an emoji reaches no request, from a tool, a person or a cut", async () => {
    const tools = [tool("half", () => "a\ud83d"), tool("emoji", ({ pad }) => `${"x".repeat(pad)}${"😀".repeat(4000)}`)];
    const rig = await startUpkeepRig({ model: { api }, tools });
    for (const calls of [["half", {}], ...[0, 1, 2, 3, 4].map((pad) => ["emoji", { pad }])]) {
      rig.script.turn = using(calls);
      await rig.say(`\udc00 ${"😀".repeat(200)}`);
    }
    rig.script.turn = () => "😀".repeat(200);
    await rig.compact();
    await rig.say("hi");
    expect(rig.model.rejections).toEqual([]);
    const [row] = (await rig.call("sessions.list", { includeLastMessage: true })).sessions;
    expect(row.lastMessagePreview).toMatch(/^(😀)+\.\.\.$/u);
  });

  test("a turn stopped inside a call's arguments leaves a history that the provider takes", async () => {
    const reached = gate();
    async function* pieces() {
      yield '{"tok';
      reached.open();
      await gate().opened;
    }
    const rig = await startUpkeepRig({
      model: { api },
      script: { turn: () => ({ text: "Reading.", ...call("read", pieces()) }) },
    });
    await rig.send("go");
    await Promise.all([reached.opened, rig.event("chat")]);
    await rig.say("/stop");
    rig.script.turn = () => "ok";
    await rig.say("continue");
    expect(rig.lastTurn().messages[1]).toMatchObject({ text: "Reading.", toolCalls: [] });
  });

  test("a tool that a restart cut off is reported to the model, and not run again", async () => {
    const started = gate();
    let runs = 0;
    const slow = tool("slow", () => {
      runs++;
      started.open();
      return gate().opened;
    });
    const rig = await startUpkeepRig({ model: { api }, tools: [slow], script: { turn: using(["slow", {}]) } });
    const runId = await rig.send("go");
    await started.opened;
    await rig.gateway.restart();
    expect((await rig.ended(runId)).outcome).toBe("answered");
    expect([runs, lastOf(rig.lastTurn()).text]).toEqual([1, expect.stringMatching(/may or may not have taken effect/)]);
  });

  test("a call id that the model repeats is sent once", async () => {
    const rig = await startUpkeepRig({ model: { api } });
    rig.script.turn = (request) =>
      lastOf(request).role === "tool"
        ? "ok"
        : { text: " ", toolCalls: [{ id: "call_0", name: "read", arguments: { tokens: 0 } }] };
    await rig.fill(3, 4);
    expect(new Set(rig.lastTurn().messages.flatMap(({ toolCallId }) => toolCallId ?? [])).size).toBe(3);
  });

  test("old bulky results are pruned once, from the request only, and the prefix is stable again after", async () => {
    const rig = await startUpkeepRig({ model: { api }, script: { turn: using(["read", { tokens: 1500 }]) } });
    const sizesOf = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ text }) => text.length);
    await rig.fill(9, 4);
    expect(sizesOf(rig.lastTurn()).map((size) => size === 1500)).toEqual([
      ...Array(4).fill(false),
      ...Array(5).fill(true),
    ]);
    const sent = rig.requests("turn").map(({ messages }) => messages.map((message) => JSON.stringify(message)).join());
    expect(sent.filter((request, n) => n > 0 && !request.startsWith(sent[n - 1]))).toHaveLength(1);
    const stored = (await rig.history()).filter(({ role }) => role === "toolResult");
    expect(stored.map((result) => textOf(result).length)).toEqual(Array(9).fill(1500));
    expect([await rig.checkpoints(), rig.model.rejections]).toEqual([[], []]);
  });

  test("images reach a model that takes them, and no other", async () => {
    const models = [{ id: "m1", input: ["text", "image"] }, { id: "m2" }];
    const rig = await startUpkeepRig({ model: { api }, config: { models: { providers: { mock: { models } } } } });
    await rig.say("", image("AAAA"));
    await rig.say("and this?", image("BBBB"));
    expect(imagesOf(rig.lastTurn())).toEqual(["AAAA", "BBBB"]);
    await rig.patch({ model: "m2" });
    await rig.say("hi");
    expect(imagesOf(rig.lastTurn())).toEqual([]);
    expect(wordsOf(rig.lastTurn())).toMatch(/image omitted/);
  });

  test.each([
    ["its own turn", "m1", "bad request"],
    ["an earlier turn", "m2", "Could not process image"],
  ])("an image that the provider refuses, of %s, fails one turn only", async (_, model, error) => {
    const models = [{ id: "m1", input: ["text", "image"] }, { id: "m2" }];
    const rig = await startUpkeepRig({ model: { api }, config: { models: { providers: { mock: { models } } } } });
    rig.script.turn = (request) => (imagesOf(request).length > 0 ? { status: 400, error } : "ok");
    await rig.patch({ model });
    const ends = [await rig.ask("look", image("AAAA"))];
    await rig.patch({ model: "m1" });
    ends.push(await rig.ask("well?"), await rig.ask("now?"));
    expect(ends.map(({ outcome }) => outcome).sort()).toEqual(["answered", "answered", "failed"]);
    expect(wordsOf(rig.lastTurn())).toMatch(/look\n.*refused/);
    expect((await rig.history())[0].content[1].type).toBe("image");
  });
});

test("signed thinking is replayed as it was, until a compaction or another model makes it stale", async () => {
  const rig = await startUpkeepRig({
    model: { api: "anthropic-messages", reasoning: true },
    config: compaction({ keepRecentTokens: 300 }),
    script: { turn: () => ({ thinking: "Let me weigh this.", text: "ok" }) },
  });
  const replayed = async () => {
    await rig.say("hi");
    return rig.lastTurn().messages.flatMap(({ thinking }) => thinking || []);
  };
  await rig.patch({ thinkingLevel: "low", reasoningLevel: "on" });
  await rig.fill(2, 400);
  expect(textOf((await rig.history("main", { maxChars: 3 }))[0])).toContain("truncated");
  expect(await replayed()).toEqual(["Let me weigh this.", "Let me weigh this."]);
  await rig.compact();
  expect([await replayed(), await replayed()]).toEqual([[], ["Let me weigh this."]]);
  await rig.patch({ model: "m2" });
  expect(await replayed()).toEqual([]);
  expect(rig.model.rejections).toEqual([]);
});
