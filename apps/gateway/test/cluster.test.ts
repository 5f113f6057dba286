import { BOT_TOKEN, BotApiStandIn } from "@laneway/testkit/bot-api";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { hasPostgres, sql } from "@laneway/testkit/postgres";
import { describe, expect, test } from "vitest";
import { startBusyRig } from "./busy.ts";
import { lastWord, message, QUICK, startBridgeRig } from "./channel-rig.ts";
import { startCluster } from "./cluster-rig.ts";
import { eventually } from "./cron-rig.ts";
import { merge, TOKEN, textOf } from "./rig.ts";

const busyPair = (options) => startCluster(2, { start: startBusyRig, config: QUICK, ...options });

describe.skipIf(!hasPostgres)("any node", () => {
  test("takes a session's messages, and every client sees the stream and the stored messages", async () => {
    const nodes = await startCluster(3, { config: QUICK, respond: lastWord });
    await nodes[2].call("sessions.messages.subscribe", { key: "main" });
    const texts = ["one", "nul\0", "three", "long".repeat(5000)];
    for (const [n, text] of texts.entries()) {
      const { runId } = await nodes[n % 3].ask(text);
      for (const node of nodes) {
        expect(textOf((await node.ended(runId)).message)).toBe(`re ${text}`);
        expect(node.seen.chat.filter((event) => event.runId === runId)[0].state).toBe("delta");
      }
    }
    const stored = texts.flatMap((text) => [text, `re ${text}`]);
    expect(nodes[2].seen["session.message"].map(({ messageSeq }) => messageSeq)).toEqual(stored.map((_, n) => n + 1));
    for (const node of nodes) expect((await node.history("main", { maxChars: 99_999 })).map(textOf)).toEqual(stored);
    expect((await nodes[1].call("sessions.search", { query: "three" })).hits).toHaveLength(2);
  });

  test("steers, reports and patches a turn that runs on another", async () => {
    const [runner, other] = await busyPair();
    await runner.begin("m1 tool");
    await runner.say("m2", { queueMode: "steer" }, other);
    await other.call("sessions.patch", { key: "main", model: "mock/m2" });
    expect(await other.row()).toMatchObject({ status: "running", hasActiveRun: true });
    expect(await other.receipt("m1")).toMatchObject({ state: "running" });
    runner.release();
    expect(await other.call("agent.wait", { runId: "m2" })).toMatchObject({ outcome: "answered" });
    expect(await other.receipt("m2")).toMatchObject({ answeredBy: "m1" });
    await runner.ask("m3");
    expect(runner.model.requests.at(-1).model).toBe("m2");
  });

  test.each([
    ["chat.abort", { sessionKey: "trip" }],
    ["sessions.reset", { key: "trip" }],
    ["sessions.delete", { key: "trip" }],
    ["sessions.steer", { key: "trip", message: "m2" }],
    ["chat.send", { sessionKey: "trip", message: "/stop", idempotencyKey: "stop" }],
  ])("ends a turn that runs on another with %s", async (method, params) => {
    const [runner, other] = await busyPair();
    await runner.begin("m1 hold", { sessionKey: "trip" });
    await other.call(method, params);
    expect(await other.ended("m1")).toMatchObject({ outcome: "cancelled" });
    expect(await runner.model.requests[0].closed).toBe("cancelled");
  });

  test("reports every node and its lanes, and counts only its own work", async () => {
    const [runner, other] = await busyPair();
    await runner.begin("m1 hold");
    const { nodes } = await other.call("status");
    expect(nodes).toMatchObject([{ pid: process.pid, self: false }, { self: true }]);
    const timeline = await other.call("lanes.timeline");
    expect(timeline.spans).toMatchObject([{ node: nodes[0].id, runId: "m1" }]);
    expect(timeline.nodes.map(({ lanes }) => lanes.find(({ lane }) => lane === "main").running)).toEqual([1, 0]);
    runner.release();
    await other.ended("m1");
    const answered = async ({ gateway }) => {
      const headers = { authorization: `Bearer ${TOKEN}` };
      const text = await (await fetch(`http://127.0.0.1:${gateway.port}/metrics`, { headers })).text();
      return Number(/"answered"\} (\d+)/.exec(text)[1]);
    };
    expect([await answered(runner), await answered(other)]).toEqual([1, 0]);
  });

  test("recalls the notes that another saved", async () => {
    const respond = ({ messages }) =>
      messages.at(-1).text.endsWith("\nnote")
        ? { toolCalls: [{ name: "memory_append", arguments: { text: "likes figs" } }] }
        : "ok";
    const [first, second] = await startCluster(2, { respond });
    await first.ask("note");
    await second.call("sessions.reset", { key: "main" });
    await second.ask("hello");
    const { body } = first.model.requests.find(({ lastUserText }) => lastUserText.includes("hello"));
    expect(JSON.stringify(body)).toContain("likes figs");
  });

  test("announces a run whose id is used again after its receipt has expired", async () => {
    const clock = new ManualClock(Date.now());
    const config = merge(QUICK, { session: { receiptRetentionMs: 60_000 } });
    const nodes = await startCluster(1, { clock, config, respond: lastWord });
    const [node] = nodes;
    clock.advance(500_000);
    await node.ask("first", { idempotencyKey: "again" });
    clock.advance(100_000);
    await eventually(async () => expect(await sql(nodes.url, "SELECT FROM laneway.receipts")).toEqual([]));
    await node.send("second", { idempotencyKey: "again" });
    await node.event("chat", ({ outcome, message }) => outcome && textOf(message) === "re second");
  });

  test("says what to do instead of the commands that need files", async () => {
    const [node] = await startCluster(1);
    await expect(node.call("store.doctor")).rejects.toThrow(/uses PostgreSQL. Run `laneway status`/);
    await expect(node.call("store.import", { dir: node.stateDir })).rejects.toThrow(/`laneway store migrate`/);
  });
});

describe.skipIf(!hasPostgres)("once in the cluster", () => {
  test("a cron job fires, and its reply is delivered", async () => {
    const nodes = await startCluster(3, { start: startBridgeRig });
    const { id } = await nodes[1].call("cron.add", {
      name: "digest",
      schedule: { kind: "at", at: new Date(Date.now() + 200).toISOString() },
      deleteAfterRun: false,
      payload: { kind: "agentTurn", message: "digest" },
      delivery: { mode: "announce", channel: "chat", to: "ann" },
    });
    const { receiver, model, outboxEmptied } = nodes[0];
    await receiver.until(() => receiver.taken.length > 0);
    await eventually(async () => expect((await nodes[2].call("cron.runs", { id })).entries).toHaveLength(1));
    await outboxEmptied();
    expect([model.requests.length, receiver.attempts.length]).toEqual([1, 1]);
  });

  test("replies are delivered in order, by the next node when the first has gone", async () => {
    const nodes = await startCluster(3, { start: startBridgeRig });
    const { receiver } = nodes[0];
    const say = async (node, text) => node.ended((await node.call("messages.ingest", message(text))).runId);
    for (const [n, node] of nodes.entries()) await say(node, `m${n}`);
    await nodes[0].outboxEmptied();
    await nodes[0].stop();
    await say(nodes[2], "m3");
    await receiver.until(() => receiver.taken.length === 4);
    expect(receiver.attempts.map(({ text }) => text)).toEqual(["re m0", "re m1", "re m2", "re m3"]);
  });

  test("Telegram is polled", async () => {
    const api = await BotApiStandIn.start();
    const config = merge(QUICK, {
      channels: { telegram: { botToken: BOT_TOKEN, apiRoot: api.origin, allowFrom: [7] } },
    });
    const nodes = await startCluster(3, { config, respond: lastWord });
    const pollers = () => api.calls.filter(({ method }) => method === "getMe").length;
    api.write({ from: 7, text: "first" });
    await api.until(() => api.sent.length === 1 && api.unconfirmed.length === 0);
    expect(pollers()).toBe(1);
    await nodes[0].stop();
    api.write({ from: 7, text: "second" });
    await api.until(() => api.sent.length === 2);
    expect([pollers(), api.textsTo(7)]).toEqual([2, ["re first", "re second"]]);
  });

  test("old sessions are cleaned up, and then their archives", async () => {
    const clock = new ManualClock(Date.now());
    const config = { session: { maintenance: { mode: "enforce", pruneAfter: "1d", resetArchiveRetention: "1d" } } };
    const nodes = await startCluster(2, { clock, config });
    await nodes[1].ask("hello", { sessionKey: "old" });
    await eventually(async () => expect(await sql(nodes.url, "SELECT name FROM laneway.leases")).toHaveLength(1));
    await nodes[1].call("sessions.subscribe");
    clock.setWallClock(clock.now() + 2 * 86_400_000);
    clock.advance(60_000);
    await nodes[1].event("sessions.changed", ({ reason }) => reason === "delete");
    const generations = async () => (await nodes[1].call("sessions.generations", { key: "old" })).generations;
    expect(await generations()).toMatchObject([{ state: "deleted" }]);
    clock.setWallClock(clock.now() + 2 * 86_400_000);
    const reports = await Promise.all(nodes.map((node) => node.call("sessions.cleanup")));
    expect(reports.map(({ unreferencedArtifacts }) => unreferencedArtifacts.removedFiles).sort()).toEqual([0, 1]);
    expect(await sql(nodes.url, "SELECT start FROM laneway.chunks")).toEqual([]);
  });

  test("over the disk budget, a migrated transcript that no row names goes before any session", async () => {
    const nodes = await startCluster(1, { config: { session: { maintenance: { maxDiskBytes: "1mb" } } } });
    await nodes[0].ask("hello", { sessionKey: "kept" });
    await sql(
      nodes.url,
      `UPDATE laneway.transcripts SET created_at = now() - interval '2 days';
       INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, created_at)
       SELECT gen_random_uuid(), agent_id, key, 'lost', state, 'lost.jsonl', owned, 2000000, tail, now() - interval '1 day'
       FROM laneway.transcripts`,
    );
    await nodes[0].call("sessions.cleanup", { enforce: true });
    expect(await sql(nodes.url, "SELECT name FROM laneway.transcripts WHERE session_id = 'lost'")).toEqual([]);
    expect(await nodes[0].history("kept")).toHaveLength(2);
  });
});
