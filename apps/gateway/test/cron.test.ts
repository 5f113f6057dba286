import { methods } from "@laneway/protocol";
import { describe, expect, test } from "vitest";
import { eventually, every, HOUR, MINUTE, START, startCron } from "./cron-rig.ts";
import { gate } from "./rig.ts";

const DAY = 24 * HOUR;
const iso = (ms) => new Date(ms).toISOString();
const cron = (expr, tz?) => ({ kind: "cron", expr, tz });
const turn = (fields) => ({ payload: { kind: "agentTurn", message: "x", ...fields } });
const keysOf = async (rig) =>
  (await rig.call("sessions.list", { limit: 1000 })).sessions.map(({ key }) => key.slice("agent:main:".length)).sort();

describe("schedules", () => {
  test("each isolated run has a fresh, labelled session, and is told of and logged", async () => {
    const rig = await startCron();
    const job = await rig.add(turn({ message: "/new", model: "mock/m2" }));
    expect(job).toMatchObject({
      sessionTarget: "isolated",
      schedule: { anchorMs: START },
      state: { nextRunAtMs: START + HOUR },
    });
    rig.jumpTo(START + HOUR);
    await rig.ran(job.id, 1);
    rig.jumpTo(START + 2 * HOUR);
    const [second, first] = await rig.ran(job.id, 2);
    expect(methods["cron.runs"].result.shape.entries.parse([second])).toEqual([second]);
    expect(second).toMatchObject({
      runId: `cron:${job.id}:${START + 2 * HOUR}`,
      status: "ok",
      summary: "reply 2",
      model: "m2",
      usage: { output_tokens: expect.any(Number) },
      nextRunAtMs: START + 3 * HOUR,
    });
    expect(second.sessionId).not.toBe(first.sessionId);
    expect(rig.model.requests.map(({ messages }) => messages.length)).toEqual([1, 1]);
    const row = await rig.row(`cron:${job.id}`);
    expect([row.label, row.lastInteractionAt]).toEqual(["Cron: digest", undefined]);
    expect(rig.events.map(({ action }) => action)).toEqual(["added", "started", "finished", "started", "finished"]);
  });

  test("a label that is in use does not hold up the run", async () => {
    const rig = await startCron();
    await rig.call("sessions.patch", { key: "main", label: "Cron: digest" });
    const { id } = await rig.add();
    await rig.call("cron.run", { id });
    expect(await rig.ran(id, 1)).toMatchObject([{ status: "ok" }]);
    expect((await rig.row(`cron:${id}`)).label).toBeUndefined();
  });

  test("a time beyond any timer's reach fires once, and then the job is disabled or deleted", async () => {
    const rig = await startCron();
    const schedule = { kind: "at", at: iso(START + 40 * DAY) };
    const [kept, deleted] = [await rig.add({ schedule }), await rig.add({ schedule, deleteAfterRun: true })];
    rig.jumpTo(START + 39 * DAY);
    await rig.call("cron.run", { id: deleted.id });
    expect(await rig.ran(deleted.id, 1)).toMatchObject([{ runId: expect.stringMatching(/^manual:/) }]);
    expect(await rig.runs(kept.id)).toEqual([]);
    rig.jumpTo(START + 40 * DAY);
    await rig.ran(kept.id, 1);
    await eventually(async () =>
      expect((await rig.call("cron.list", { includeDisabled: true })).jobs).toMatchObject([
        { id: kept.id, enabled: false },
      ]),
    );
    await expect(
      rig.call("cron.update", { id: kept.id, patch: { schedule: { kind: "at", at: iso(START) }, enabled: true } }),
    ).rejects.toThrow("has passed");
  });

  test.each([
    ["skipped", "30 2 * * *", "2030-03-09T12:00:00Z", ["2030-03-10T07:00:00.000Z", "2030-03-11T06:30:00.000Z"]],
    ["repeated", "30 1 * * *", "2030-11-02T12:00:00Z", ["2030-11-03T05:30:00.000Z", "2030-11-04T06:30:00.000Z"]],
  ])("a time of day that summer time has %s runs once", async (_, expr, start, [due, after]) => {
    const rig = await startCron({ start });
    const { id, state } = await rig.add({ schedule: cron(expr, "America/New_York") });
    expect(iso(state.nextRunAtMs)).toBe(due);
    rig.jumpTo(due);
    expect(iso((await rig.ran(id, 1))[0].nextRunAtMs)).toBe(after);
  });

  test("the runs that downtime missed happen once, and the rhythm is kept", async () => {
    const rig = await startCron();
    const { id } = await rig.add();
    await rig.downUntil(START + 10.5 * HOUR);
    expect(await rig.ran(id, 1)).toMatchObject([{ nextRunAtMs: START + 11 * HOUR }]);
    await rig.downUntil(START + 10.6 * HOUR);
    await rig.call("cron.update", { id, patch: { name: "renamed" } });
    expect([(await rig.runs(id)).length, rig.model.requestCount]).toEqual([1, 1]);
  });

  test("a clock that is set back repeats no run and strands no job", async () => {
    const rig = await startCron();
    const { id } = await rig.add();
    rig.jumpTo(START + 900 * DAY);
    await rig.ran(id, 1);
    const nextIs = (time) => eventually(async () => expect((await rig.get(id)).state.nextRunAtMs).toBe(time));
    rig.jumpTo(START + 30 * MINUTE);
    await nextIs(START + HOUR);
    rig.jumpTo(START + HOUR);
    await nextIs(START + 2 * HOUR);
    expect([(await rig.runs(id)).length, rig.model.requestCount]).toEqual([1, 1]);
    rig.jumpTo(START + 2 * HOUR);
    await rig.ran(id, 2);
  });

  test("runs do not pile up behind a slow one", async () => {
    const slow = gate();
    const rig = await startCron({ respond: () => slow.opened });
    const { id } = await rig.add({ schedule: every(1000) });
    rig.clock.advance(1000);
    await rig.model.waitForRequest(() => true);
    for (let second = 0; second < 40; second++) {
      rig.clock.advance(1000);
      expect(await rig.call("cron.run", { id })).toMatchObject({ ran: false, reason: "already-running" });
    }
    expect((await rig.call("queue.list", {})).items).toHaveLength(1);
    slow.open("done");
    expect((await rig.ran(id, 2))[0].nextRunAtMs).toBe(START + 42_000);
  });

  test("a run that a stop cut is finished and recorded by the next start", async () => {
    const rig = await startCron({ respond: () => gate().opened });
    const { id } = await rig.add();
    const { runId } = await rig.call("cron.run", { id });
    await rig.model.waitForRequest(() => true);
    rig.model.respond(() => "at last");
    const restarted = rig.downUntil(START + MINUTE);
    const grace = setInterval(() => rig.clock.advance(500), 5);
    await restarted.finally(() => clearInterval(grace));
    expect(await rig.ran(id, 1)).toMatchObject([{ runId, status: "ok", summary: "at last" }]);
  });

  test("failures are recorded with their reason, and the job goes on", async () => {
    const config = { agents: { list: [{ id: "main" }, { id: "work" }] } };
    const rig = await startCron({ config, respond: () => ({ status: 400, error: "bad day" }) });
    const { id } = await rig.add({ agentId: "work" });
    rig.jumpTo(START + HOUR);
    await rig.ran(id, 1);
    rig.writeConfig({});
    await rig.downUntil(START + 2 * HOUR);
    expect((await rig.ran(id, 2)).map(({ error }) => error)).toEqual([
      expect.stringContaining('"work" no longer exists'),
      expect.stringContaining("bad day"),
    ]);
    expect((await rig.get(id)).state).toMatchObject({ consecutiveErrors: 2, nextRunAtMs: START + 3 * HOUR });
  });

  test.each([[{ passing: {} }], [{ config: { cron: { enabled: false } } }]])(
    "nothing fires with %j",
    async (options) => {
      const rig = await startCron(options);
      const { id } = await rig.add();
      expect(await rig.call("cron.run", { id, mode: "due" })).toMatchObject({ reason: "not-due" });
      await rig.downUntil(START + 2 * HOUR);
      expect(await rig.call("cron.status", {})).toMatchObject({ enabled: false, jobs: 1, nextWakeAtMs: START + HOUR });
      expect(await rig.call("cron.run", { id, mode: "due" })).toMatchObject({ enqueued: true });
    },
  );
});

describe("requests", () => {
  test("what is malformed or cannot be honoured is refused by name", async () => {
    const rig = await startCron();
    const refusals = [
      ["schedule.expr", { schedule: cron("61 * * * *") }],
      ["schedule.expr", { schedule: cron("0 0 30 2 *") }],
      ["schedule.expr", { schedule: cron("2031-01-01T00:00:00") }],
      ["schedule.expr", { schedule: cron("daily"), enabled: false }],
      ["schedule.tz", { schedule: cron("* * * * *", "Mars/Olympus") }],
      ["schedule.staggerMs", { schedule: { ...cron("* * * * *"), staggerMs: 5 } }],
      ["schedule.at", { schedule: { kind: "at", at: "2031-02-30T00:00:00Z" } }],
      ["schedule.at", { schedule: { kind: "at", at: "2001-01-01T00:00:00Z" } }],
      ["schedule.everyMs", { schedule: every(0) }],
      ["schedule.kind", { schedule: { kind: "often" } }],
      ["wakeMode", { wakeMode: "next-heartbeat" }],
      ["failureAlert", { failureAlert: { after: 2 } }],
      ["deleteAfterRun", { deleteAfterRun: true }],
      ["agentId", { agentId: "nobody" }],
      ["sessionKey", { sessionTarget: "current" }],
      ["sessionKey", { sessionTarget: "isolated", sessionKey: "main" }],
      ["payload.message", turn({ message: " " })],
      ["payload.model", turn({ model: "mock/m9" })],
      ["'payload.toolsAllow' is not supported", turn({ toolsAllow: [] })],
      ["delivery.mode", { delivery: { mode: "webhook" } }],
      ["delivery.channel", { delivery: { mode: "announce", channel: "last" } }],
      ["delivery.channel", { delivery: { mode: "announce", channel: "pigeon", to: "1" } }],
    ];
    for (const [field, fields] of refusals) {
      await expect(rig.add(fields)).rejects.toMatchObject({
        code: "INVALID_REQUEST",
        message: expect.stringContaining(field),
      });
    }
    expect(await rig.call("cron.status", {})).toMatchObject({ jobs: 0, nextWakeAtMs: null });
  });

  test("an update merges, and moves the next run only with the schedule", async () => {
    const rig = await startCron();
    const { id } = await rig.add(turn({ model: "mock/m2", thinking: "low" }));
    const other = await rig.add({ name: "other", schedule: every(DAY) });
    const update = (patch) => rig.call("cron.update", { jobId: id, patch });
    rig.jumpTo(START + 10 * MINUTE);
    const job = await update({ schedule: every(HOUR), payload: { kind: "agentTurn", model: null } });
    expect([job.payload, job.state.nextRunAtMs]).toEqual([
      { kind: "agentTurn", message: "x", thinking: "low" },
      START + HOUR,
    ]);
    await expect(update({ payload: { kind: "systemEvent" } })).rejects.toThrow("payload.text");
    await expect(update({ state: {} })).rejects.toThrow("'patch.state' is not supported");
    await update({ enabled: false });
    expect((await rig.call("cron.list", {})).jobs).toEqual([other]);
    rig.jumpTo(START + 5.5 * HOUR);
    expect((await update({ enabled: true })).state.nextRunAtMs).toBe(START + 6 * HOUR);
    expect(await rig.call("cron.list", { limit: 1, sortDir: "desc" })).toMatchObject({
      jobs: [other],
      total: 2,
      nextOffset: 1,
    });
    expect((await update({ sessionTarget: "session:trip" })).runsIn).toBe("agent:main:trip");
    expect([await rig.call("cron.remove", { id }), await rig.call("cron.remove", { id })]).toMatchObject([
      { removed: true },
      { removed: false },
    ]);
    await expect(rig.call("cron.run", { id })).rejects.toThrow(`unknown cron job id: ${id}`);
  });

  test("an announced reply goes to its chat, unless it is silent", async () => {
    const sent = [];
    const channels = [{ name: "pager", send: async ({ to, text }) => void sent.push({ to, text }) }];
    const rig = await startCron({ channels, respond: () => (rig.model.requestCount === 1 ? "NO_REPLY" : "news") });
    const { id } = await rig.add({ delivery: { mode: "announce", channel: "pager", to: "old", threadId: 7 } });
    await rig.call("cron.update", { id, patch: { delivery: { to: "Ann" } } });
    for (const count of [1, 2]) {
      await rig.call("cron.run", { id });
      await rig.ran(id, count);
    }
    const to = { kind: "channel", channel: "pager", chatType: "direct", peerId: "Ann" };
    await eventually(() => expect(sent).toEqual([{ to, text: "news" }]));
    expect((await rig.runs(id)).map(({ deliveryStatus }) => deliveryStatus)).toEqual(["unknown", "not-delivered"]);
  });

  test("a limited token sees and touches only the jobs that run within its prefix", async () => {
    const token = "a-token-that-is-only-for-alice";
    const tokens = { alice: { token, scopes: ["operator.admin"], keyPrefix: "agent:main:alice" } };
    const rig = await startCron({
      config: { gateway: { auth: { tokens } } },
      channels: [{ name: "pager", send() {} }],
    });
    const alice = await rig.connect({ token });
    const heard = new Set();
    alice.client.on("cron", ({ jobId }) => heard.add(jobId));
    const { id } = await rig.add();
    await rig.call("cron.run", { id });
    await rig.ran(id, 1);
    const draft = { name: "hers", schedule: every(HOUR), ...turn({}) };
    const hers = await alice.call("cron.add", { ...draft, sessionKey: "alice:notes" });

    const announce = { delivery: { mode: "announce", channel: "pager", to: "bob" } };
    for (const fields of [
      { sessionKey: "bob" },
      { sessionTarget: "isolated", sessionKey: null },
      { sessionKey: "alice", ...announce },
    ]) {
      await expect(alice.call("cron.add", { ...draft, ...fields })).rejects.toThrow("is limited to");
      await expect(alice.call("cron.update", { id: hers.id, patch: fields })).rejects.toThrow("is limited to");
    }
    for (const method of ["cron.get", "cron.run", "cron.runs"])
      await expect(alice.call(method, { id })).rejects.toThrow("unknown cron job");
    await expect(alice.call("cron.update", { id, patch: { sessionKey: "alice" } })).rejects.toThrow("unknown cron job");
    expect(await alice.call("cron.remove", { id })).toMatchObject({ removed: false });
    expect([(await alice.call("cron.list", {})).jobs, (await alice.call("cron.status", {})).jobs, [...heard]]).toEqual([
      [hers],
      1,
      [hers.id],
    ]);

    await rig.call("cron.update", { id, patch: { sessionTarget: "session:alice" } });
    expect([(await alice.call("cron.runs", {})).total, (await rig.call("cron.runs", {})).total]).toEqual([0, 1]);
    expect((await alice.call("cron.get", { id })).runsIn).toBe("agent:main:alice");
  });
});

describe("among people's sessions", () => {
  test.each([
    ["an idle limit", { mode: "idle", idleMinutes: 60 }],
    ["a daily boundary", { atHour: 11, timezone: "UTC" }],
  ])("runs neither cause nor delay the reset at %s", async (_, reset) => {
    const rig = await startCron({ config: { session: { reset } } });
    await rig.ask("hello");
    const { sessionId } = await rig.row();
    const { id } = await rig.add({ schedule: every(30 * MINUTE), payload: { kind: "systemEvent", text: "tick" } });
    for (let count = 1; count <= 6; count++) {
      rig.jumpTo(START + count * 30 * MINUTE);
      await rig.ran(id, count);
    }
    expect(await rig.row()).toMatchObject({ sessionId, lastInteractionAt: START });
    expect(await rig.history()).toHaveLength(14);
    await rig.ask("back again");
    expect((await rig.row()).sessionId).not.toBe(sessionId);
    expect(await rig.history()).toHaveLength(2);
  });

  test("a run waits for a person's turn, even where messages interrupt", async () => {
    const slow = gate();
    const rig = await startCron({ config: { messages: { queue: { mode: "interrupt" } } }, respond: () => slow.opened });
    const asked = await rig.send("hello");
    await rig.model.waitForRequest(() => true);
    const { id } = await rig.add({ sessionTarget: "main" });
    await rig.call("cron.run", { id });
    slow.open("done");
    expect(await rig.ended(asked)).toMatchObject({ outcome: "answered" });
    expect(await rig.ran(id, 1)).toMatchObject([{ status: "ok", sessionKey: "agent:main:main" }]);
  });

  test("many runs keep rows small, status tells of the growth, and cleanup takes them before conversations", async () => {
    const agents = { defaults: { systemPrompt: "Be brief. ".repeat(2000) } };
    const rig = await startCron({ start: Date.now(), config: { agents, session: { maintenance: { maxEntries: 3 } } } });
    for (const sessionKey of ["ann", "bob", "cy"]) await rig.ask("hello", { sessionKey });
    const jobs = await Promise.all([1, 2, 3, 4].map((n) => rig.add({ name: `job ${n}`, schedule: every(1000) })));
    for (let count = 1; count <= 15; count++) {
      rig.jumpTo(jobs[0].createdAtMs + count * 1000);
      for (const { id } of jobs) await rig.ran(id, count);
    }
    const { sessions } = await rig.call("sessions.list", {});
    expect(sessions).toHaveLength(7);
    expect(Math.max(...sessions.map((row) => JSON.stringify(row).length))).toBeLessThan(1500);
    expect((await rig.call("status", {})).warnings.join()).toMatch(/maxEntries|cleanup/);
    await rig.call("sessions.cleanup", { enforce: true });
    expect(await keysOf(rig)).toEqual(["ann", "bob", "cy"]);
    await rig.call("cron.run", { id: jobs[0].id });
    expect((await rig.ran(jobs[0].id, 16))[0].status).toBe("ok");
  });

  test("an enforced cap spares a run that has begun and a conversation that waits", async () => {
    const slow = gate();
    const config = { session: { maintenance: { maxEntries: 5 } }, agents: { defaults: { maxConcurrent: 1 } } };
    const respond = ({ lastUserText }) => (lastUserText.endsWith("slow") ? slow.opened : "done");
    const rig = await startCron({ start: Date.now(), config, respond });
    for (const sessionKey of ["p1", "p2", "p3", "p4", "p5", "p6"]) {
      rig.clock.advance(1000);
      await rig.ask("hello", { sessionKey });
    }
    const [done, live] = [await rig.add({ name: "done" }), await rig.add(turn({ message: "slow" }))];
    await rig.call("cron.run", { id: done.id });
    await rig.ran(done.id, 1);
    await rig.call("cron.run", { id: live.id });
    await rig.send("slow", { sessionKey: "p6" });
    // After the restart either of the two may have the one slot.
    const waiting = await rig.send("also slow", { sessionKey: "p1" });

    const { items } = await rig.call("sessions.cleanup", { enforce: true });
    expect(items.map(({ key, action }) => `${action} ${key}`)).toEqual(
      [`cron:${done.id}`, "p2", "p3"].map((name) => `archive-session agent:main:${name}`),
    );
    expect(await keysOf(rig)).toEqual([`cron:${live.id}`, "p1", "p4", "p5", "p6"]);
    rig.writeConfig({ ...config, session: { maintenance: { maxEntries: 1 } } });
    await rig.gateway.restart();
    expect((await rig.call("sessions.cleanup", { enforce: true })).warnings).toHaveLength(1);
    expect(await keysOf(rig)).toEqual([`cron:${live.id}`, "p1", "p6"]);
    slow.open("done");
    expect([(await rig.ran(live.id, 1))[0].status, (await rig.ended(waiting)).outcome]).toEqual(["ok", "answered"]);
  });

  test("with every limit at 1, a run that awaits a subagent, flushes and compacts finishes", async () => {
    const defaults = { maxConcurrent: 1, subagents: { maxConcurrent: 1 }, compaction: { keepRecentTokens: 100 } };
    const respond = ({ lastUserText, messages }) => {
      if (lastUserText.includes("about to be shortened")) return "NO_REPLY";
      if (lastUserText.endsWith("count sheep")) return "42 sheep";
      if (!lastUserText.endsWith("Write the digest.")) return "A summary.";
      if (messages.at(-1).role === "tool") return { text: messages.at(-1).text, usage: { input: 19_000 } };
      return { toolCalls: [{ name: "sessions_spawn", arguments: { task: "count sheep", wait: true } }] };
    };
    const rig = await startCron({ config: { agents: { defaults } }, model: { contextWindow: 20_000 }, respond });
    for (const word of ["one ", "two "]) await rig.ask(word.repeat(1000));
    const { id } = await rig.add({ sessionTarget: "main" });
    rig.jumpTo(START + HOUR);
    expect(await rig.ran(id, 1)).toMatchObject([{ status: "ok", summary: expect.stringContaining("42 sheep") }]);
    await eventually(async () => expect((await rig.row()).compactionCount).toBe(1));
    expect(
      rig.model.requests.filter(({ lastUserText }) => lastUserText.includes("about to be shortened")),
    ).toHaveLength(1);
  });
});
