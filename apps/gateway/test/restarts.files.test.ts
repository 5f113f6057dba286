// What signals do to the real binary while it has work.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, startDaemon } from "@laneway/testkit/binary";
import { startMcpServer, stdioMcpServer } from "@laneway/testkit/mcp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { startBusyRig, terminalEvents } from "./busy.ts";
import { connect, gate } from "./rig.ts";

/** Hands a rig's folder over to the real binary. */
async function asDaemon(rig) {
  await rig.stop();
  const daemon = await startDaemon({ stateDir: rig.stateDir });
  return { daemon, ...(await connect(daemon.url, { token: daemon.token })) };
}

test("SIGUSR1 takes the turn up again under the new config, and keeps the queue and the clients", async () => {
  const rig = await startBusyRig({ queue: { mode: "followup" } });
  const client = await asDaemon(rig);
  await rig.begin("m1 hold", {}, client);
  for (const id of ["m2", "m3"]) await rig.say(id, {}, client);
  rig.writeConfig({ agents: { defaults: { model: "mock/m2" } } });
  const resumed = rig.model.nextRequest();
  client.daemon.child.kill("SIGUSR1");
  await resumed;
  expect(await rig.model.requests[0].closed).toBe("cancelled");
  rig.release();
  await client.ended("m3");
  expect(rig.calls()).toEqual(["m1", "m1", "m2", "m3"]);
  expect(rig.model.requests.map(({ model }) => model)).toEqual(["m1", "m2", "m2", "m2"]);
  expect(terminalEvents(client).map(({ outcome }) => outcome)).toEqual(Array(3).fill("answered"));
  expect(await client.history()).toHaveLength(6);
});

test("SIGTERM waits for no hung tool, refuses new work, and leaves the rest for the next start", async () => {
  const rig = await startBusyRig({
    queue: { mode: "followup" },
    config: { mcp: { servers: { kit: stdioMcpServer } } },
  });
  rig.model.respond(() => ({ toolCalls: [{ name: "kit__hang", arguments: {} }] }));
  const client = await asDaemon(rig);
  for (const id of ["m1", "m2", "m3"]) await rig.say(id, {}, client);
  await client.event("agent", ({ stream }) => stream === "tool");
  const stopping = client.daemon.stop("SIGTERM");
  await expect
    .poll(() => rig.say("m3", {}, client).catch((error) => [error.details?.code, error.retryable]), { timeout: 10_000 })
    .toEqual(["GATEWAY_DRAINING", true]);
  expect((await stopping).code).toBe(0);
  expect(terminalEvents(client)).toEqual([]);

  rig.model.respond(() => "fine");
  rig.writeConfig({ messages: { queue: { mode: "followup" } } });
  await rig.start();
  expect(await rig.outcomes("m1", "m2", "m3")).toEqual(Array(3).fill("answered"));
  expect(rig.calls()).toEqual(["m1", "", "m2", "m3"]);
  expect(rig.model.requests[1].messages.at(-1)).toMatchObject({
    role: "tool",
    text: expect.stringMatching(/unknown|may/),
  });
});

test("a suspended gateway keeps its folder, and finishes its turn when it is continued", async () => {
  const rig = await startBusyRig();
  const client = await asDaemon(rig);
  await rig.begin("m1 hold", {}, client);
  client.daemon.child.kill("SIGSTOP");
  const second = await runCommand(["gateway", "--port", "0"], { stateDir: rig.stateDir });
  expect(second).toMatchObject({ code: 3, stderr: expect.stringContaining(String(client.daemon.pid)) });
  rig.release();
  client.daemon.child.kill("SIGCONT");
  expect((await client.ended("m1")).outcome).toBe("answered");
  expect(rig.calls()).toEqual(["m1"]);
});

describe("after SIGKILL", () => {
  test("the cut turn and ten follow-ups run in order, though the locks name a live process", async () => {
    const rig = await startBusyRig({ queue: { mode: "followup" } });
    const first = await asDaemon(rig);
    const waiting = Array.from({ length: 10 }, (_, n) => `m${n + 2}`);
    await rig.begin("m1 hold", {}, first);
    for (const id of waiting) await rig.say(id, {}, first);
    await first.daemon.stop("SIGKILL");
    const locks = readdirSync(rig.stateDir, { recursive: true }).filter((name) => name.endsWith(".lock"));
    expect(locks).not.toEqual([]);
    const live = { pid: process.pid, createdAt: new Date().toISOString(), kernel: true };
    for (const name of locks) writeFileSync(join(rig.stateDir, name), JSON.stringify(live));
    rig.release();
    await rig.start();
    await rig.outcomes("m11");
    expect(rig.calls()).toEqual(["m1", "m1", ...waiting]);
    expect(await rig.history()).toHaveLength(22);
  });

  test("a turn that keeps killing the gateway is given up, and the queue goes on", async () => {
    let running = Promise.resolve();
    const queued = gate();
    const crash = () => queued.opened.then(async () => String(await (await running).stop("SIGKILL")));
    const kit = await startMcpServer({ crash });
    onTestFinished(() => kit.close());
    const rig = await startBusyRig({ config: { mcp: { servers: { kit: { url: kit.url } } } } });
    rig.model.respond(({ lastUserText }) =>
      lastUserText.endsWith("m1") ? { toolCalls: [{ name: "kit__crash", arguments: {} }] } : "hello",
    );
    const first = await asDaemon(rig);
    running = Promise.resolve(first.daemon);
    await rig.say("m1", {}, first);
    await rig.say("m2", { queueMode: "followup" }, first);
    queued.open();
    await first.daemon.finished;
    for (let starts = 0; starts < 2; starts++) {
      running = startDaemon({ stateDir: rig.stateDir });
      await (await running).finished;
    }
    await rig.start();
    expect(await rig.outcomes("m1", "m2")).toEqual(["failed", "answered"]);
    expect((await rig.receipt("m1")).reason).toContain("died during this turn 3 times");
    // Each run was the model's own choice, made after it was told that the last result is unknown.
    expect(kit.calls).toHaveLength(3);
    expect(rig.model.requests.map(({ messages }) => messages.at(-1).role)).toEqual(["user", "tool", "tool", "user"]);
    expect((await rig.transcript())[0]).toBe("user: m1");
    expect(await rig.row()).toMatchObject({ status: "done" });
  });
});
