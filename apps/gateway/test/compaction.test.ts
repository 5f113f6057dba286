import { ManualClock } from "@laneway/testkit/manual-clock";
import { countTokens } from "@laneway/testkit/scripted-model";
import { describe, expect, test } from "vitest";
import { gate, merge, textOf } from "./rig.ts";
import {
  APIS,
  call,
  chinese,
  compaction,
  english,
  kindOf,
  lastOf,
  sizeOf,
  startUpkeepRig,
  using,
  wordsOf,
} from "./upkeep-rig.ts";

const operationEnd = (rig, completed) =>
  rig.event("session.operation", (event) => event.phase === "end" && event.completed === completed);
const withModels = (...models) => ({ models: { providers: { mock: { models } } } });
const reporting = (input) => () => ({ text: "ok", usage: { input } });

describe("the context's size", () => {
  test("on a window under the reserve's floor, small talk causes no upkeep", async () => {
    const rig = await startUpkeepRig();
    for (let n = 0; n < 3; n++) await rig.say("hi");
    expect(rig.kinds()).toEqual(["turn", "turn", "turn"]);
  });

  test("is the last call's, not the sum of a turn's calls", async () => {
    const rig = await startUpkeepRig({ window: 200_000 });
    let calls = 0;
    rig.script.turn = () => ({
      ...(++calls < 6 ? call("read", { tokens: 4 }) : { text: "ok" }),
      usage: { input: 100, cacheRead: 50_000 },
    });
    await rig.say("go");
    expect((await rig.row()).totalTokens).toBeCloseTo(50_100, -2);
    await rig.say("hi");
    expect(rig.kinds()).toEqual(Array(7).fill("turn"));
  });

  test("falls with a compaction, whatever the kept replies reported", async () => {
    const rig = await startUpkeepRig({ window: 200_000 });
    await rig.fill(19, 9600);
    await operationEnd(rig, true);
    expect((await rig.row()).totalTokens).toBeCloseTo(20_000, -4);
    await rig.say("hi");
    await rig.say("hi");
    expect(await rig.row()).toMatchObject({ compactionCount: 1, totalTokens: rig.lastTurn().tokens + 1 });
  });

  test("is estimated where the provider reports none", async () => {
    const rig = await startUpkeepRig({ script: { turn: () => ({ text: "ok", usage: { input: 0, output: 0 } }) } });
    await rig.fill(2, 2000);
    expect((await rig.row()).totalTokens).toBeCloseTo(rig.lastTurn().tokens, -3);
  });

  test("counts Chinese in full when it keeps a tail", async () => {
    const rig = await startUpkeepRig({ window: 40_000, config: compaction({ keepRecentTokens: 5000 }) });
    await rig.fill(60, 500);
    await rig.say("hi");
    const [checkpoint, ...others] = await rig.checkpoints();
    const after = rig.requests("turn").find((request) => wordsOf(request).includes(checkpoint.summary));
    expect(sizeOf(after.messages.slice(1, -1))).toBeGreaterThan(4000);
    expect(sizeOf(after.messages.slice(1, -1))).toBeLessThanOrEqual(5000);
    expect(others).toEqual([]);
  });
});

describe("a summary that is unusable", () => {
  test.each([
    ["fails", () => ({ status: 500, error: "out of order" }), /out of order/],
    ["is empty", () => "", /was empty/],
    ["is silent", () => "NO_REPLY", /was empty/],
    ["stops at its limit", () => chinese(4000), /cut off/],
    ["breaks off", () => ({ text: "Half of", cut: true }), /failed/],
  ])("changes nothing and is reported when it %s", async (_, summary, reason) => {
    const rig = await startUpkeepRig();
    await rig.fill(4, 1000, "early");
    await rig.compact();
    await rig.fill(2, 1000, "late");
    const before = rig.lastTurn().messages;
    rig.script.summary = summary;

    await expect(rig.compact()).rejects.toThrow(reason);
    expect((await rig.ask("/compact")).errorMessage).toMatch(reason);
    expect(await rig.say("/status")).toMatch(reason);
    await rig.say("hi");
    expect(rig.lastTurn().messages.slice(0, before.length)).toEqual(before);
    expect(await rig.checkpoints()).toHaveLength(1);
  });

  test("in the second of three chunks discards the first too", async () => {
    const config = merge(
      compaction({ model: "mock/m2", keepRecentTokens: 1100 }),
      withModels({ id: "m1", contextWindow: 64_000 }, { id: "m2", contextWindow: 8000 }),
    );
    const rig = await startUpkeepRig({ window: 64_000, config });
    await rig.fill(11, 1000);
    rig.script.summary = () => (rig.requests("summary").length === 2 ? { status: 500 } : "Part.");
    await expect(rig.compact()).rejects.toThrow("part 2");
    expect(await rig.checkpoints()).toEqual([]);
    expect((await rig.compact()).compacted).toBe(true);
    expect(rig.requests("summary")).toHaveLength(2 + 3);
  });

  test("is tried again after a pause that doubles, while turns go on", async () => {
    const clock = new ManualClock();
    const rig = await startUpkeepRig({ clock, script: { summary: () => "" } });
    const triesAfter = async (ms) => {
      clock.advance(ms);
      await rig.say("hi");
      return rig.requests("summary").length;
    };
    await rig.fill(12, 1000);
    await operationEnd(rig, false);
    expect([await triesAfter(14_000), await triesAfter(1000), await triesAfter(29_000)]).toEqual([1, 2, 2]);
    rig.script.summary = () => "Better.";
    await triesAfter(1000);
    expect((await rig.row()).compactionFailure).toBeUndefined();
    expect(wordsOf(rig.lastTurn())).toContain("Better.");
  });

  test.each(["flush", "summary"])("or a %s that never comes costs no turn", async (kind) => {
    const clock = new ManualClock();
    const rig = await startUpkeepRig({ clock, script: { [kind]: () => gate().opened } });
    await rig.fill(8, 1000);
    const answer = rig.say(chinese(4500));
    await rig.model.waitForRequest((request) => kindOf(request) === kind);
    clock.advance(5 * 60_000);
    expect(await answer).toBe("ok");
    expect((await rig.call("status")).warnings.join()).toMatch(/failed.*sent nothing for 300000 ms/);
  });

  test("is explained in chat to an owner only, since the provider's words may name an account", async () => {
    const rig = await startUpkeepRig({
      script: { summary: () => ({ status: 400, error: "account 12345 is overdrawn" }) },
    });
    const member = await rig.connect({ scopes: ["operator.write"] });
    await rig.fill(4, 100);
    expect((await member.ask("/compact")).errorMessage).toBe("Compaction failed, and nothing was changed.");
    expect(textOf((await member.ask("/status")).message)).toMatch(/^The last compaction failed\.$/m);
    expect(await rig.say("/status")).toContain("12345");
  });

  test("is avoided by asking for no more than the model can write", async () => {
    const rig = await startUpkeepRig({ window: 200_000, model: { maxTokens: 900 } });
    rig.script.summary = ({ lastUserText }) => "word ".repeat(lastUserText.match(/at most (\d+) words/)[1]);
    await rig.fill(4, 1000);
    expect((await rig.compact()).compacted).toBe(true);
  });
});

describe.each(APIS)("at the window's edge, over %s", (api) => {
  test.each([
    ["one result of 100k", [100_000]],
    ["three results of 9k", [9000, 9000, 9000]],
  ])("%s is trimmed for the model and whole in history", async (_, sizes) => {
    const config = merge(
      compaction({ model: "mock/m2" }),
      withModels({ id: "m1", contextWindow: 32_000 }, { id: "m2", contextWindow: 16_000 }),
    );
    const rig = await startUpkeepRig({ window: 32_000, config, model: { api } });
    await rig.fill(10, 1900);
    const { sessionId } = await rig.row();
    rig.script.turn = using(...sizes.map((tokens) => ["read", { tokens }]));
    await rig.say("read");

    const results = (await rig.history("main", { maxChars: 1e6 })).filter(({ role }) => role === "toolResult");
    expect(results.map((result) => textOf(result).length)).toEqual(sizes);
    expect(rig.requests("summary").length).toBeGreaterThan(1);
    for (const { model, tokens, maxTokens } of rig.requests("summary"))
      expect([model, tokens + maxTokens <= 16_000]).toEqual(["m2", true]);
    expect(await rig.row()).toMatchObject({ sessionId, compactionCount: 1 });
    expect(rig.model.rejections).toEqual([]);
  });

  test("a loop of 40 tool calls compacts as often as it needs", async () => {
    const rig = await startUpkeepRig({ model: { api } });
    let calls = 0;
    rig.script.turn = () => (calls++ < 40 ? call("read", { tokens: 1000 }) : "finished");
    expect(await rig.say("go")).toBe("finished");
    expect((await rig.row()).compactionCount).toBeGreaterThanOrEqual(4);
    expect(rig.model.rejections).toEqual([]);
  });

  test("a provider whose window is smaller than configured costs no turn", async () => {
    const rig = await startUpkeepRig({
      model: { api },
      config: withModels({ id: "m1", contextWindow: 128_000, maxTokens: 2000 }),
    });
    await rig.fill(30, 1000);
    expect(rig.model.rejections.length).toBeGreaterThan(0);
    expect((await rig.checkpoints()).map(({ reason }) => reason)).toContain("overflow-retry");
  });

  test("a summarizer that overflows gets smaller chunks", async () => {
    const rig = await startUpkeepRig({ model: { api } });
    await rig.fill(10, 1000);
    const read = [];
    rig.script.summary = ({ tokens, lastUserText }) => {
      if (tokens > 3000) return { status: 400, error: "prompt is too long" };
      read.push(...(lastUserText.match(/fact \d+/g) ?? []));
      return "Part.";
    };
    expect((await rig.compact()).compacted).toBe(true);
    await rig.say("hi");
    expect([...read, ...wordsOf(rig.lastTurn()).match(/fact \d+/g)]).toEqual(
      Array.from({ length: 10 }, (_, n) => `fact ${n + 1}`),
    );
  });

  test("thinking does not push the reply's limit past the window", async () => {
    const rig = await startUpkeepRig({ model: { api, reasoning: true } });
    await rig.patch({ thinkingLevel: "high" });
    await rig.fill(10, 1000);
    expect(rig.model.rejections).toEqual([]);
    expect((await rig.row()).compactionCount ?? 0).toBe(0);
  });

  test("one message larger than the window fails alone, and costs the session nothing", async () => {
    const rig = await startUpkeepRig({ model: { api } });
    await rig.say("before");
    expect(await rig.ask(chinese(20_000))).toMatchObject({
      errorKind: "context_length",
      errorMessage: expect.stringMatching(/16000 tokens.*too small for this message.*send it in parts/),
    });
    await rig.say("after");
    expect(rig.lastTurn().messages.map(({ text }) => text.split("\n").at(-1))).toEqual(["before", "ok", "after"]);
    expect(rig.kinds()).toEqual(["turn", "turn"]);
    expect(await rig.said()).toEqual(["before", chinese(20_000), "after"]);
  });
});

test("a system prompt larger than the window gives one clear error", async () => {
  const rig = await startUpkeepRig({ config: { agents: { defaults: { systemPrompt: english(20_000) } } } });
  expect((await rig.ask("hi")).errorMessage).toMatch(/too small for the system prompt and tools/);
  expect(rig.model.requests).toEqual([]);
});

test("overflows that compaction does not cure end in one error after a few tries", async () => {
  const rig = await startUpkeepRig();
  await rig.fill(40, 100);
  rig.script.turn = () => ({ status: 400, error: "prompt is too long" });
  expect((await rig.ask("hi")).errorMessage).toMatch(/even after compaction/);
  expect(rig.requests("turn")).toHaveLength(40 + 4);
  rig.script.turn = () => "ok";
  await rig.say("again");
});

describe("while the summarizer works", () => {
  async function held() {
    const { opened, open } = gate();
    const rig = await startUpkeepRig({ script: { summary: () => opened } });
    await rig.fill(10, 1000);
    // It is the reply that passes the threshold, so the compaction comes after it.
    rig.script.turn = () => chinese(2000);
    await rig.say("fact 11");
    rig.script.turn = () => "ok";
    const request = await rig.model.waitForRequest((request) => kindOf(request) === "summary");
    return { rig, open, request };
  }

  test("the reply is already out, and a new message is kept", async () => {
    const { rig, open } = await held();
    const runId = await rig.send("code is 4711");
    open("The summary.");
    expect((await rig.ended(runId)).outcome).toBe("answered");
    expect(wordsOf(rig.lastTurn())).toMatch(/The summary\..*code is 4711/s);
  });

  test.each([
    ["/stop", (rig) => rig.ask("/stop")],
    ["chat.abort", (rig) => rig.call("chat.abort", { sessionKey: "main" })],
  ])("%s ends it at once, and it is made up for later", async (_name, stop) => {
    const { rig, request } = await held();
    await stop(rig);
    await request.closed;
    expect(await rig.checkpoints()).toEqual([]);
    rig.script.summary = () => "The summary.";
    await rig.say("hi");
    expect(wordsOf(rig.lastTurn())).toContain("The summary.");
  });

  test("a reset is not undone by the late summary", async () => {
    const { rig, open, request } = await held();
    await rig.call("sessions.reset", { key: "main" });
    open("The summary.");
    await request.closed;
    await rig.say("hi");
    expect(rig.lastTurn().messages).toHaveLength(1);
    expect(await rig.checkpoints()).toEqual([]);
  });

  test("a command's entries leave the kept tail to the next summary", async () => {
    const { rig, open } = await held();
    await rig.say("/status");
    open("First.");
    await operationEnd(rig, true);
    await rig.say("hi");
    const kept = wordsOf(rig.lastTurn()).match(/fact \d+/g);
    rig.script.summary = () => "Second.";
    await rig.compact();
    await rig.say("hi");
    const summarized = wordsOf(rig.requests("summary").at(-1));
    expect(summarized).toContain("First.");
    expect(`${summarized}${wordsOf(rig.lastTurn())}`.match(/fact \d+/g)).toEqual(kept);
  });
});

describe("agents.defaults.compaction", () => {
  /** The upkeep that follows a turn which reports this size on a window of 200,000. */
  async function upkeepAt(tokens, fields) {
    const rig = await startUpkeepRig({ window: 200_000, config: compaction({ keepRecentTokens: 10, ...fields }) });
    await rig.say("one");
    rig.script.turn = reporting(tokens);
    await rig.say("two");
    rig.script.turn = () => "ok";
    await rig.say("three");
    return rig.kinds().slice(2, -1).join();
  }

  test.each([
    [175_000, {}, ""],
    [177_000, {}, "flush"],
    [181_000, {}, "flush,summary"],
    [181_000, { enabled: false }, ""],
    [161_000, { reserveTokens: 40_000 }, "flush,summary"],
    [171_000, { reserveTokensFloor: 30_000 }, "flush,summary"],
    [181_000, { reserveTokensFloor: 0 }, "flush"],
    [181_000, { memoryFlush: { enabled: false } }, "summary"],
    [171_000, { memoryFlush: { softThresholdTokens: 10_000 } }, "flush"],
  ])("at %i tokens with %j runs: %s", async (tokens, fields, upkeep) => {
    expect(await upkeepAt(tokens, fields)).toBe(upkeep);
  });

  test("turned off, a full window names the way out, and that way works", async () => {
    const rig = await startUpkeepRig({ config: compaction({ enabled: false }) });
    await rig.fill(3, 4000);
    expect((await rig.ask(chinese(4000))).errorMessage).toMatch(/turned off. Send \/compact/);
    await rig.say("/compact");
    await rig.say("hi");
  });

  test("the flush takes its prompts from the config", async () => {
    const memoryFlush = { prompt: "Write it down.", systemPrompt: "Be brief." };
    const rig = await startUpkeepRig({ config: compaction({ memoryFlush }) });
    await rig.fill(3, 100);
    await rig.compact();
    const [flush] = rig.requests("flush");
    expect([lastOf(flush).text, flush.system]).toEqual(["Write it down.", `${rig.lastTurn().system}\n\nBe brief.`]);
    expect(countTokens(wordsOf(flush))).toBeGreaterThan(300);
  });
});

test.each(APIS)("over %s, commands, notes and a restart leave the request's prefix as it was", async (api) => {
  const clock = new ManualClock();
  const rig = await startUpkeepRig({ clock, model: { api, reasoning: true } });
  await rig.patch({ thinkingLevel: "low" });
  rig.script.turn = (request) => ({
    thinking: "hmm",
    ...(lastOf(request).role === "tool" ? { text: "ok" } : call("memory_append", { text: `note ${clock.now()}` })),
  });
  for (const between of [() => rig.say("/status"), () => rig.reopen(), () => rig.say("/verbose full"), () => {}]) {
    await rig.say("hi");
    clock.advance(86_400_000);
    await between();
  }
  // The marker that ends the cached part moves with each request, and turns a text into a block.
  const bytes = (value) => JSON.stringify(value, (key, member) => (key === "cache_control" ? undefined : member));
  const [first, ...later] = rig.model.requests;
  let before = first;
  for (const request of later) {
    expect(bytes([request.system, request.body.tools])).toBe(bytes([first.system, first.body.tools]));
    expect(request.messages.slice(0, before.messages.length)).toEqual(before.messages);
    const settled = before.body.messages.slice(0, -1);
    expect(bytes(request.body.messages.slice(0, settled.length))).toBe(bytes(settled));
    before = request;
  }
  expect(later).toHaveLength(7);
});
