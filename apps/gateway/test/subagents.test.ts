import { describe, expect, test } from "vitest";
import { gate, startRig, textOf } from "./rig.ts";

const spawn = (task, wait) => ({ toolCalls: [{ name: "sessions_spawn", arguments: { task, wait } }] });
const askSession = (sessionKey, message) => ({
  toolCalls: [{ name: "sessions_send", arguments: { sessionKey, message } }],
});
const toolResult = ({ messages }) => (messages.at(-1).role === "tool" ? messages.at(-1).text : undefined);
const said = ({ lastUserText }) => lastUserText.split("\n").at(-1);
const isReport = ({ lastUserText }) => lastUserText.startsWith("[From subagent");
const reportEnded = (rig) => rig.event("chat", ({ runId, state }) => runId.startsWith("report:") && state !== "delta");
const reports = async (rig) =>
  (await rig.history()).filter(({ senderLabel }) => senderLabel === "subagent").map(textOf);

/** The parent starts a child on "go", and the child answers when `child` says so. */
function family(child, parentBusy) {
  return async (request) => {
    if (isReport(request)) return "noted";
    if (said(request) === "count sheep") return child();
    if (!toolResult(request)) return spawn("count sheep");
    await parentBusy;
    return "started";
  };
}

describe("a child's outcome reaches its parent once", () => {
  test("and wakes an idle parent, having shown the child nothing else", async () => {
    const child = gate();
    const rig = await startRig({ respond: family(() => child.opened) });
    await rig.ask("go, and my secret is 4711");
    child.open("42 sheep");
    expect(textOf((await reportEnded(rig)).message)).toBe("noted");
    expect(await reports(rig)).toEqual([expect.stringMatching(/^agent:main:subagent:\S+ has finished:\n42 sheep$/)]);
    const childRequest = rig.model.requests.find((request) => said(request) === "count sheep");
    expect(JSON.stringify(childRequest.body)).not.toContain("4711");
    expect((await rig.call("sessions.list", { spawnedBy: "main" })).sessions).toMatchObject([
      { spawnDepth: 1, status: "done" },
    ]);
    expect((await rig.call("status")).lanes).toContainEqual(
      expect.objectContaining({ lane: "subagent", completed: 1 }),
    );
  });

  test("after the turn of a busy parent, without counting as a person's message", async () => {
    const parent = gate();
    const rig = await startRig({ respond: family(() => "42 sheep", parent.opened) });
    await rig.send("go");
    await rig.event("chat", ({ sessionKey, state }) => sessionKey.includes("subagent") && state === "final");
    const { lastInteractionAt } = await rig.row();
    parent.open();
    await reportEnded(rig);
    expect((await rig.transcript()).slice(-3)).toEqual([
      "assistant: started",
      expect.stringContaining("42 sheep"),
      "assistant: noted",
    ]);
    expect(await rig.row()).toMatchObject({ lastInteractionAt });
  });

  test("when the child fails", async () => {
    const rig = await startRig({ respond: family(() => ({ status: 400, error: "no sheep here" })) });
    await rig.ask("go");
    await reportEnded(rig);
    expect(await reports(rig)).toEqual([expect.stringMatching(/ended with no result \(failed\).*no sheep here/)]);
  });

  test("when the child has waited for a child of its own", async () => {
    const rig = await startRig({
      config: { agents: { defaults: { subagents: { maxSpawnDepth: 2 } } } },
      respond(request) {
        if (said(request) === "count lambs") return "7 lambs";
        if (said(request) === "after") return "ok";
        if (said(request) !== "count sheep") return family()(request);
        return toolResult(request) ? "42 sheep" : spawn("count lambs", true);
      },
    });
    await rig.ask("go");
    await rig.event("chat", ({ message }) => textOf(message) === "noted");
    await expect.poll(async () => (await rig.call("outbox.list")).total).toBe(0);
    await rig.ask("after");
    expect(await reports(rig)).toEqual([expect.stringContaining("42 sheep")]);
  });

  test("when the child is cancelled", async () => {
    const rig = await startRig({ respond: family(() => gate().opened) });
    await rig.ask("go");
    const [child] = (await rig.call("sessions.list", { spawnedBy: "main" })).sessions;
    await rig.call("chat.abort", { sessionKey: child.key });
    await reportEnded(rig);
    expect(await reports(rig)).toEqual([expect.stringContaining("(cancelled)")]);
  });

  test("when the gateway restarts while the parent waits for it", async () => {
    let childAnswer = gate().opened;
    const rig = await startRig({
      respond: (request) => {
        if (isReport(request)) return "noted";
        if (said(request) === "count sheep") return childAnswer;
        return toolResult(request) ? "the wait was cut" : spawn("count sheep", true);
      },
    });
    const runId = await rig.send("go");
    await rig.model.waitForRequest((request) => said(request) === "count sheep");
    childAnswer = "42 sheep";
    await rig.gateway.restart();
    await reportEnded(rig);
    expect(await rig.receipt(runId)).toMatchObject({ state: "answered" });
    expect(await reports(rig)).toEqual([expect.stringContaining("42 sheep")]);
    expect((await rig.call("sessions.list", { spawnedBy: "main" })).sessions).toHaveLength(1);
  });

  test("as the tool's result, when the parent waits for it with every limit at 1", async () => {
    const rig = await startRig({
      config: { agents: { defaults: { maxConcurrent: 1, subagents: { maxConcurrent: 1 } } } },
      respond: (request) =>
        said(request) === "count sheep" ? "42 sheep" : (toolResult(request) ?? spawn("count sheep", true)),
    });
    const final = await rig.ask("go");
    expect(textOf(final.message)).toMatch(/has finished:\n42 sheep$/);
    expect(await reportEnded(rig)).toMatchObject({ outcome: "answered", answeredBy: final.runId });
    expect((await rig.call("queue.list")).items).toEqual([]);
    expect(await reports(rig)).toEqual([]);
    expect(rig.model.requests).toHaveLength(3);
  });
});

describe("limits", () => {
  const spawnsForEver = (request) => toolResult(request) ?? spawn("go deeper", true);

  test("a subagent starts none of its own by default", async () => {
    const rig = await startRig({ respond: spawnsForEver });
    expect(textOf((await rig.ask("go")).message)).toContain("subagents may be 1 deep at most");
  });

  test("a wait for a lane that the waiter fills is refused at once", async () => {
    const config = { agents: { defaults: { subagents: { maxConcurrent: 1, maxSpawnDepth: 3 } } } };
    const rig = await startRig({ config, respond: spawnsForEver });
    expect(textOf((await rig.ask("go")).message)).toContain('could never start: lane "subagent"');
    expect((await rig.call("sessions.list")).totalCount).toBe(2);
  });

  test("a session has only so many children at work", async () => {
    const rig = await startRig({
      config: { agents: { defaults: { subagents: { maxChildrenPerAgent: 2 } } } },
      respond: (request) => {
        if (said(request) === "wait") return gate().opened;
        return toolResult(request)?.includes("failed") ? toolResult(request) : spawn("wait");
      },
    });
    expect(textOf((await rig.ask("go")).message)).toContain("2 subagents are at work already");
    for (const { key } of (await rig.call("sessions.list", { spawnedBy: "main" })).sessions)
      await rig.call("sessions.delete", { key });
  });

  test("a parent that answers each report with a new task is stopped", async () => {
    const rig = await startRig({
      respond: (request) => (said(request) === "again" ? "done" : (toolResult(request) ?? spawn("again"))),
    });
    await rig.send("go");
    await rig.event(
      "chat",
      ({ state, message }) => state === "final" && textOf(message)?.includes("20 tasks in a row"),
    );
    expect((await rig.call("sessions.list", { spawnedBy: "main" })).totalCount).toBe(20);
  });

  test("a depth of 0 takes the tools away", async () => {
    const rig = await startRig({ config: { agents: { defaults: { subagents: { maxSpawnDepth: 0 } } } } });
    await rig.ask("hi");
    expect(rig.model.requests[0].tools.filter((name) => name.startsWith("sessions_"))).toEqual([]);
  });
});

describe("asking another session", () => {
  const twoAgents = { agents: { list: [{ id: "main" }, { id: "ops" }] } };
  const open = { ...twoAgents, tools: { agentToAgent: { enabled: true } } };
  const relays = (request) => {
    const [, key, message] = /^ask (\S+) (.*)$/.exec(said(request)) ?? [];
    return toolResult(request) ?? (key ? askSession(key, message) : `heard ${said(request)}`);
  };

  test("a parent asks its child in the nested lane", async () => {
    const rig = await startRig({
      respond: (request) => (said(request) === "go" && !toolResult(request) ? spawn("learn", true) : relays(request)),
    });
    await rig.ask("go");
    const [child] = (await rig.call("sessions.list", { spawnedBy: "main" })).sessions;
    expect(textOf((await rig.ask(`ask ${child.key} more`)).message)).toBe("heard more");
    expect((await rig.call("status")).lanes).toContainEqual(expect.objectContaining({ lane: "nested", completed: 2 }));
    expect(textOf((await rig.ask(`ask ${child.key} more`, { sessionKey: "other" })).message)).toContain("may ask");
  });

  test.each([
    ["another person's session", open, "main", "agent:main:telegram:direct:7"],
    ["the main session, from a person's", open, "agent:main:telegram:direct:7", "main"],
    ["another agent, by default", twoAgents, "main", "agent:ops:main"],
  ])("%s is out of scope", async (_, config, sessionKey, target) => {
    const rig = await startRig({ config, respond: relays });
    await rig.ask("my PIN is 4711", { sessionKey: target });
    expect(textOf((await rig.ask(`ask ${target} PIN?`, { sessionKey })).message)).toContain(
      "is not a session that this one may ask",
    );
    expect(await rig.history(target)).toHaveLength(2);
  });

  test("an owner's agents may ask each other where the config allows it, but not in a circle", async () => {
    const rig = await startRig({ config: open, respond: relays });
    expect(textOf((await rig.ask("ask agent:ops:main hello")).message)).toBe("heard hello");
    expect(textOf((await rig.ask("ask agent:ops:main ask agent:main:main hello")).message)).toContain(
      "could never start",
    );
    const member = await rig.connect({ scopes: ["operator.write"] });
    expect(textOf((await member.ask("ask agent:ops:main hello")).message)).toContain("may ask");
  });
});
