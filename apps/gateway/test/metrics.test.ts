import { expect, test } from "vitest";
import { startBusyRig } from "./busy.ts";
import { startBridgeRig } from "./channel-rig.ts";
import { startRig, TOKEN } from "./rig.ts";
import { compaction, startUpkeepRig } from "./upkeep-rig.ts";

const SAMPLE = /^(laneway_[a-z_]+)(\{[a-z]+="[^"\\]*"(?:,[a-z]+="[^"\\]*")*\})? (\d+(?:\.\d+)?(?:e-\d+)?)$/;

const get = ({ gateway }, token, query = "") =>
  fetch(`http://127.0.0.1:${gateway.port}/metrics${query}`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });

/** The samples by name and labels, without the prefix. Any line that breaks the text format fails the test. */
async function scrape(rig) {
  const response = await get(rig, TOKEN);
  expect(response.headers.get("content-type")).toBe("text/plain; version=0.0.4; charset=utf-8");
  const text = await response.text();
  expect(text.at(-1)).toBe("\n");
  const samples = {};
  for (const family of text.trimEnd().split("\n\n")) {
    const [help, typeLine, ...lines] = family.split("\n");
    const [, name, type] = /^# TYPE (laneway_[a-z_]+) (counter|gauge|histogram)$/.exec(typeLine);
    expect(help).toMatch(new RegExp(`^# HELP ${name} \\S`));
    expect(name.endsWith("_total")).toBe(type === "counter");
    for (const line of lines) {
      expect(line).toMatch(SAMPLE);
      const [, sampleName, labels = "", value] = SAMPLE.exec(line);
      expect(type === "histogram" ? sampleName.replace(/_(bucket|sum|count)$/, "") : sampleName).toBe(name);
      const id = sampleName.replace("laneway_", "") + labels;
      expect(samples[id]).toBeUndefined();
      samples[id] = Number(value);
    }
  }
  return samples;
}

test("metrics need a token that may read the whole store, in the header", async () => {
  const [reader, limited] = ["a-token-that-only-reads", "a-token-for-some-keys-only"];
  const tokens = {
    reader: { token: reader, scopes: ["operator.read"] },
    limited: { token: limited, scopes: ["operator.read"], keyPrefix: "agent:main:a" },
  };
  const rig = await startRig({ config: { gateway: { auth: { tokens } } } });
  const answers = [get(rig), get(rig, "wrong"), get(rig, "", `?token=${TOKEN}`), get(rig, limited), get(rig, reader)];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 401, 403, 200]);
});

test("a full lane shows as depth, and then as waits, turn times, outcomes and syncs", async () => {
  const rig = await startBusyRig({ config: { agents: { defaults: { maxConcurrent: 1 } } } });
  await rig.begin("m1 hold", { sessionKey: "first" });
  await rig.say("m2", { sessionKey: "second" });
  await rig.say("m3", { sessionKey: "first" });
  await expect
    .poll(() => scrape(rig))
    .toMatchObject({
      'lane_limit{lane="main"}': 1,
      'lane_running{lane="main"}': 1,
      'lane_waiting{lane="main"}': 1,
      inbox_messages: 3,
    });
  const heldSeconds = (await scrape(rig)).inbox_oldest_seconds;
  expect(heldSeconds).toBeGreaterThan(0);
  const { spans } = await rig.call("lanes.timeline", {});
  expect(spans.map(({ sessionKey, startedAt }) => [sessionKey, startedAt !== undefined])).toEqual([
    ["agent:main:first", true],
    ["agent:main:second", false],
  ]);

  await rig.call("chat.abort", { sessionKey: "first", runId: "m3" });
  rig.release();
  await rig.outcomes("m1", "m2");
  await expect
    .poll(() => scrape(rig))
    .toMatchObject({
      'lane_running{lane="main"}': 0,
      'lane_wait_seconds_count{lane="main"}': 2,
      'turn_seconds_count{lane="main"}': 2,
      'messages_total{outcome="answered"}': 2,
      'messages_total{outcome="cancelled"}': 1,
      'messages_total{outcome="failed"}': 0,
      'sync_seconds_count{operation="accept"}': 3,
      inbox_messages: 0,
      inbox_oldest_seconds: 0,
      sessions: 2,
    });
  const samples = await scrape(rig);
  expect(samples['sync_seconds_count{operation="commit"}']).toBeGreaterThanOrEqual(2);
  for (const [name, label] of [
    ["lane_wait_seconds", 'lane="main"'],
    ["turn_seconds", 'lane="main"'],
    ["sync_seconds", 'operation="accept"'],
  ]) {
    const counts = Object.keys(samples)
      .filter((id) => id.startsWith(`${name}_bucket{${label}`))
      .map((id) => samples[id]);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(samples[`${name}_bucket{${label},le="+Inf"}`]).toBe(samples[`${name}_count{${label}}`]);
    expect(samples[`${name}_sum{${label}}`]).toBeGreaterThan(0);
  }
});

test("more sessions add no series", async () => {
  const rig = await startRig();
  await rig.ask("hi");
  const series = Object.keys(await scrape(rig));
  for (const sessionKey of ["one", "two", "three"]) await rig.ask("hi", { sessionKey });
  expect(Object.keys(await scrape(rig))).toEqual(series);
  expect(series.join()).not.toContain("agent:");
});

test("tokens are counted as the model reports them, a summary's too, and so are compactions", async () => {
  const usage = { input: 100, output: 7, cacheRead: 30, cacheWrite: 5 };
  const rig = await startUpkeepRig({
    model: { api: "anthropic-messages" },
    config: compaction({ keepRecentTokens: 200, memoryFlush: { enabled: false } }),
    script: { turn: () => ({ text: "ok", usage }), summary: () => ({ text: "The summary.", usage }) },
  });
  await rig.fill(4, 100);
  await rig.compact();
  const calls = rig.model.requests.length;
  expect(calls).toBeGreaterThan(4);
  expect(await scrape(rig)).toMatchObject({
    'tokens_total{kind="input"}': 100 * calls,
    'tokens_total{kind="output"}': 7 * calls,
    'tokens_total{kind="cache_read"}': 30 * calls,
    'tokens_total{kind="cache_write"}': 5 * calls,
    'compactions_total{result="completed"}': 1,
    'compactions_total{result="incomplete"}': 0,
  });
});

test("replies that a channel has not taken show as a backlog", async () => {
  const rig = await startBridgeRig({ config: { outbox: { minDelayMs: 60_000, maxDelayMs: 60_000 } } });
  rig.receiver.answer = ({ peerId }) => (peerId === "gone" ? 410 : 503);
  for (const peerId of ["gone", "down", "down"]) await rig.say("hi", { peerId });
  await expect
    .poll(() => scrape(rig), { timeout: 10_000 })
    .toMatchObject({ 'outbox_deliveries{state="pending"}': 2, 'outbox_deliveries{state="failed"}': 1 });
});

test("a blocked event loop shows in the next scrape", async () => {
  const rig = await startRig();
  await scrape(rig);
  const blockAndScrape = async () => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
    return (await scrape(rig))['event_loop_delay_seconds{statistic="max"}'];
  };
  await expect.poll(blockAndScrape, { timeout: 10_000 }).toBeGreaterThan(0.1);
});
