import { describe, expect, test } from "vitest";
import { gate, textOf } from "./rig.ts";
import { APIS, startUpkeepRig, using, wordsOf } from "./upkeep-rig.ts";

const MEMBER = "a-token-that-may-only-write";
const members = { gateway: { auth: { tokens: { ann: { token: MEMBER, scopes: ["operator.write"] } } } } };
const keys = { models: { providers: { mock: { apiKeys: { work: "work-key" } } } } };
const effortOf = ({ body }) => body.reasoning_effort ?? body.thinking?.budget_tokens;

describe("commands", () => {
  test("/help lists them all, and the model sees none of them", async () => {
    const rig = await startUpkeepRig();
    const names = (await rig.say("/help")).match(/^\/\w+/gm);
    expect(names.join(" ")).toBe("/status /context /compact /new /reset /stop /queue /model /think /verbose /help");
    for (const name of names) await rig.say(name.toUpperCase());
    await rig.say("hi");
    expect(rig.model.requests.map(({ messages }) => messages.length)).toEqual([1]);
  });

  test.each(["/etc/hosts is missing", "/stop that", "/unknown", "see /help"])("%j is a message", async (text) => {
    const rig = await startUpkeepRig();
    await rig.say(text);
    expect(rig.lastTurn().lastUserText).toContain(text);
  });

  test("/status answers during a turn, and /stop ends it", async () => {
    const rig = await startUpkeepRig();
    await rig.fill(1, 1000);
    const { totalTokens } = await rig.row();
    rig.script.turn = () => gate().opened;
    const reached = rig.model.nextRequest();
    const runId = await rig.send("slow");
    await reached;
    const status = await rig.say("/status");
    for (const part of [
      "Session: agent:main:main",
      "Model: mock/m1",
      `${totalTokens} of 16000`,
      "a turn is running, 0 waiting",
    ])
      expect(status).toContain(part);
    expect(await rig.say("/stop")).toBe("Stopped. 1 message(s) cancelled.");
    expect((await rig.ended(runId)).outcome).toBe("cancelled");
  });

  test("/context list shows the parts, and /compact passes its focus on", async () => {
    const rig = await startUpkeepRig({ script: { turn: using(["read", { tokens: 1000 }]) } });
    await rig.fill(2, 500);
    expect(await rig.say("/context list")).toMatch(
      /due past 12000.*read.*Summary: none.*notes: 2, about 10\d\d.*results: 2, about 20\d\d/s,
    );
    expect(await rig.say("/compact the budget")).toMatch(/^Compacted the context from \d+ to \d+ tokens/);
    expect(rig.requests("summary")[0].lastUserText).toContain("<focus>\nthe budget");
    expect(await rig.say("/context")).toMatch(/Summary: about.*notes: 1,/s);
  });

  test("/new with a message answers it in a new session", async () => {
    const rig = await startUpkeepRig();
    await rig.say("old");
    await rig.say("/new fresh");
    expect(await rig.transcript()).toEqual(["user: fresh", "assistant: ok"]);
  });

  test("/queue shows, changes and resets the queue's settings", async () => {
    const rig = await startUpkeepRig();
    expect(await rig.say("/queue steer cap:5")).toMatch(/steer.*cap 5/);
    expect(await rig.row()).toMatchObject({ queueMode: "steer", queueCap: 5 });
    expect(await rig.say("/queue reset")).toMatch(/collect.*cap 20/);
  });

  test.each([
    ["/model nope", /unknown model "nope".*mock\/m2/],
    ["/model m2@nope", /no key named "nope"/],
    ["/think hard", /one of off, minimal/],
    ["/verbose loud", /one of off, on, full/],
    ["/context is missing here", /only the word list/],
    ["/queue sideways", /sideways/],
  ])("%s is refused with the cause, and changes nothing", async (command, reason) => {
    const rig = await startUpkeepRig();
    const name = command.split(" ")[0];
    const before = await rig.say(name);
    expect((await rig.ask(command)).errorMessage).toMatch(reason);
    expect(await rig.say(name)).toBe(before);
  });

  test("only an owner changes settings; others may look", async () => {
    const rig = await startUpkeepRig({ config: members });
    const member = await rig.connect({ token: MEMBER });
    for (const command of ["/model m2", "/think high", "/verbose on", "/queue steer"])
      expect((await member.ask(command)).errorMessage).toMatch(/only for an owner/);
    expect(textOf((await member.ask("/model")).message)).toMatch(/^Model: mock\/m1/);
  });
});

describe("a session's settings", () => {
  test("the model and the named key apply to that session until they are cleared", async () => {
    const rig = await startUpkeepRig({ config: keys });
    const used = async (sessionKey = "main") => {
      await rig.say("hi", { sessionKey });
      return `${rig.lastTurn().model} ${rig.lastTurn().apiKey}`;
    };
    expect(await rig.say("/model mock/m2@work")).toBe("Model: mock/m2 with the key work");
    expect([await used(), await used("other")]).toEqual(["m2 work-key", "m1 mock-key"]);
    await rig.compact();
    expect(rig.requests("summary")[0].apiKey).toBe("work-key");
    await rig.say("/model default");
    expect(await used()).toBe("m1 mock-key");
    await rig.patch({ authProfile: "work" });
    expect(await used()).toBe("m1 work-key");
  });

  test("a model that has left the config is an error, which /model mends", async () => {
    const rig = await startUpkeepRig();
    await rig.patch({ model: "m2" });
    rig.writeConfig({ models: { providers: { mock: { models: [{ id: "m1" }] } } } });
    await rig.reopen();
    expect((await rig.ask("hi")).errorMessage).toMatch(/unknown model "mock\/m2"/);
    expect(await rig.say("/status")).toMatch(/Model: mock\/m2, which is no longer configured/);
    expect(await rig.say("/model")).toMatch(/^Model: mock\/m2, which is no longer configured/);
    await rig.say("/model default");
    await rig.say("hi");
  });

  test.each([
    [APIS[0], ["low", "medium", "minimal", undefined]],
    [APIS[1], [2048, 8192, 1024, undefined]],
  ])("over %s, thinking is the turn's, else the session's, else the agent's", async (api, efforts) => {
    const rig = await startUpkeepRig({
      window: 200_000,
      model: { api, reasoning: true, maxTokens: 32_000 },
      config: { agents: { defaults: { thinkingDefault: "low" } } },
    });
    await rig.say("hi");
    await rig.say("/think medium");
    await rig.say("hi");
    await rig.say("hi", { thinking: "minimal" });
    await rig.say("/think off");
    await rig.say("hi");
    expect(rig.model.requests.map(effortOf)).toEqual(efforts);
  });

  test.each([
    ["a model that takes no level", { reasoning: false }],
    ["a reply limit too small for Anthropic's least budget", { reasoning: true, maxTokens: 1000 }],
  ])("thinking is left out for %s", async (_, model) => {
    const rig = await startUpkeepRig({ model: { api: APIS[1], ...model } });
    await rig.say("/think high");
    await rig.say("hi");
    expect(effortOf(rig.lastTurn())).toBeUndefined();
  });

  test.each([
    ["off", false, false],
    ["on", true, false],
    ["stream", true, true],
  ])("reasoning %s: shown %s, streamed %s", async (reasoningLevel, shown, streamed) => {
    const rig = await startUpkeepRig({ script: { turn: () => ({ thinking: "pondering", text: "ok" }) } });
    await rig.patch({ reasoningLevel });
    const shows = (value) => JSON.stringify(value).includes("pondering");
    expect([await rig.ask("hi"), await rig.history(), rig.seen.agent].map(shows)).toEqual([shown, shown, streamed]);
  });

  test.each([
    ["off", []],
    ["on", ["(compaction 1)"]],
    ["full", ["Tool read finished", "Tool read finished", "(compaction 1)"]],
  ])("verbose %s announces %j, to people only", async (level, notices) => {
    const rig = await startUpkeepRig({ script: { turn: using(["read", { tokens: 4 }]) } });
    const noticesIn = (text) => text.match(/Tool read finished|\(compaction \d\)/g) ?? [];
    await rig.say(`/verbose ${level}`);
    await rig.fill(2, 100);
    await rig.compact();
    expect(noticesIn((await rig.transcript()).join())).toEqual(notices);
    await rig.say("hi");
    expect(noticesIn(wordsOf(rig.lastTurn()))).toEqual([]);
  });

  test("elevation offers the elevated tools, to an owner only", async () => {
    const rig = await startUpkeepRig({ config: { ...members, tools: { elevated: { tools: ["read"] } } } });
    const member = await rig.connect({ token: MEMBER });
    rig.script.turn = using(["read", { tokens: 4 }]);
    const resultFor = async (client) => {
      await client.ask("hi");
      return [rig.lastTurn().tools.includes("read"), rig.lastTurn().messages.at(-1).text];
    };
    const refused = [false, 'There is no tool named "read".'];
    expect(await resultFor(rig)).toEqual(refused);
    await rig.patch({ elevatedLevel: "on" });
    expect([await resultFor(rig), await resultFor(member)]).toEqual([[true, "汉字会话"], refused]);
  });

  test("the options of `agent` last for one turn", async () => {
    const rig = await startUpkeepRig({ model: { reasoning: true } });
    const agent = (params) => rig.client.call("agent", { message: "hi", ...params });
    const done = async (params) => rig.ended((await agent(params)).runId);
    await done({ provider: "mock", model: "m2", thinking: "high", extraSystemPrompt: "Speak French." });
    await done({});
    expect(
      rig.model.requests.map((request) => [request.model, effortOf(request), /French/.test(request.system)]),
    ).toEqual([
      ["m2", "high", true],
      ["m1", undefined, false],
    ]);
    await expect(agent({ model: "nope" })).rejects.toThrow("unknown model");
    rig.script.turn = () => gate().opened;
    await agent({ timeout: 0.05, idempotencyKey: "slow" }).catch(() => {});
    expect((await rig.ended("slow")).errorKind).toBe("timeout");
  });
});
