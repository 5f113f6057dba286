// Parameters whose effect no feature's own test shows.
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { every, HOUR, startCron } from "./cron-rig.ts";
import { gate, startRig } from "./rig.ts";
import { refusal, startCheckedRig } from "./wire.ts";

test("cron.list pages, filters and sorts", async () => {
  const rig = await startCron();
  for (const [name, hours, fields] of [
    ["b", 3, { description: "Waters the ferns" }],
    ["c", 1],
    ["a", 2],
    ["off", 1, { enabled: false }],
  ]) {
    rig.clock.setWallClock(rig.clock.now() + 1000);
    await rig.add({ name, schedule: every(hours * HOUR), ...fields });
  }
  for (const [params, names] of [
    [{}, "c a b"],
    [{ sortBy: "name" }, "a b c"],
    [{ sortBy: "updatedAtMs", sortDir: "desc" }, "a c b"],
    [{ offset: 1, limit: 1 }, "a"],
    [{ query: "FERNS" }, "b"],
    [{ enabled: "disabled", includeDisabled: false }, "off"],
    [{ agentId: "work" }, ""],
  ]) {
    const { jobs } = await rig.call("cron.list", params);
    expect(jobs.map(({ name }) => name).join(" "), JSON.stringify(params)).toBe(names);
  }
});

test("cron.runs pages, filters and sorts", async () => {
  const replies = ["ferns", { status: 400, error: "moss" }, "ivy"];
  const rig = await startCron({ respond: () => replies.shift() });
  const [one, two] = [await rig.add(), await rig.add()];
  const runIds = [];
  for (const [{ id }, count] of [
    [one, 1],
    [one, 2],
    [two, 1],
  ]) {
    rig.clock.setWallClock(rig.clock.now() + 1000);
    runIds.push((await rig.call("cron.run", { id })).runId);
    await rig.ran(id, count);
  }
  for (const [params, expected] of [
    [{}, [2, 1, 0]],
    [{ jobId: one.id }, [1, 0]],
    [{ id: one.id, scope: "all", sortDir: "asc" }, [0, 1, 2]],
    [{ offset: 1, limit: 1 }, [1]],
    [{ status: "ok" }, [2, 0]],
    [{ status: "ok", statuses: ["error"] }, [1]],
    [{ query: "ivy" }, [2]],
    [{ runId: runIds[0] }, [0]],
  ]) {
    const { entries } = await rig.call("cron.runs", params);
    const found = entries.map(({ runId }) => runIds.indexOf(runId));
    expect(found, JSON.stringify(params)).toEqual(expected);
  }
});

test("lanes.timeline looks back as far as its window, and keeps the latest within its limit", async () => {
  const clock = new ManualClock();
  const rig = await startCheckedRig({ clock });
  for (const sessionKey of ["early", "late"]) {
    await rig.ask("hi", { sessionKey });
    await expect.poll(async () => (await rig.call("lanes.timeline")).spans.at(-1).endedAt).toBeDefined();
    clock.setWallClock(clock.now() + 10_000);
  }
  const keys = async (params) => (await rig.call("lanes.timeline", params)).spans.map(({ sessionKey }) => sessionKey);
  expect(await keys({})).toEqual(["agent:main:early", "agent:main:late"]);
  expect(await keys({ windowMs: 15_000 })).toEqual(["agent:main:late"]);
  expect(await keys({ limit: 1 })).toEqual(["agent:main:late"]);
});

test("the focus of sessions.compact reaches the summarizer", async () => {
  const compaction = { keepRecentTokens: 10, memoryFlush: { enabled: false } };
  const rig = await startCheckedRig({ config: { agents: { defaults: { compaction } } } });
  for (const text of ["a ", "b "]) await rig.ask(text.repeat(500));
  expect((await rig.call("sessions.compact", { key: "main", focus: "the ferns" })).compacted).toBe(true);
  expect(JSON.stringify(rig.model.requests.at(-1).body)).toMatch("the ferns");
});

test("a session's queueCap, queueDrop and queueDebounceMs govern its queue", async () => {
  const [held, clock] = [gate(), new ManualClock()];
  const rig = await startRig({ clock, respond: () => held.opened.then(() => "ok") });
  await rig.call("sessions.patch", { key: "main", queueCap: 1, queueDrop: "old", queueDebounceMs: 0 });
  await rig.send("running");
  await rig.model.waitForRequest(() => true);
  const [older, newer] = [await rig.send("older"), await rig.send("newer")];
  expect((await rig.ended(older)).outcome).toBe("dropped");
  held.open();
  // The clock stands still, so the default quiet time would never end.
  expect((await rig.ended(newer)).outcome).toBe("answered");
});

test("agent's timeout ends its turn, and an attachment that is no image is refused", async () => {
  const rig = await startRig({ respond: () => gate().opened });
  expect((await refusal(rig.call("agent", { message: "hi", timeout: 0.01 }))).code).toBe("RUN_FAILED");
  expect((await rig.row()).status).toBe("timeout");
  const attachments = [{ type: "file", mimeType: "image/png", content: "AAAA" }];
  expect((await refusal(rig.send("hi", { attachments }))).message).toMatch("only images");
});

test("a compaction that a reset overtakes says so", async () => {
  const compaction = { keepRecentTokens: 10, memoryFlush: { enabled: false } };
  const rig = await startCheckedRig({ config: { agents: { defaults: { compaction } } } });
  for (const text of ["a ", "b "]) await rig.ask(text.repeat(500));
  rig.model.respond(() => gate().opened);
  const [asked, compacting] = [rig.model.nextRequest(), rig.call("sessions.compact", { key: "main" })];
  await asked;
  await rig.call("sessions.reset", { key: "main" });
  expect(await compacting).toMatchObject({ compacted: false, reason: "cancelled (reset)" });
});
