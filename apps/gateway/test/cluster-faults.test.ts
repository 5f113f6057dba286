import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import {
  canStartPostgres,
  DATABASE_PASSWORD,
  emptyDatabase,
  hasPostgres,
  ownServer,
  sql,
} from "@laneway/testkit/postgres";
import { describe, expect, test } from "vitest";
import { startBusyRig } from "./busy.ts";
import { captureLog, QUICK } from "./channel-rig.ts";
import { startCluster } from "./cluster-rig.ts";
import { eventually } from "./cron-rig.ts";
import { connect, gate, textOf } from "./rig.ts";

/** A node in this process, and a turn that is held on a node in another. */
async function startHeldElsewhere() {
  const env = { LANEWAY_DATABASE_URL: await emptyDatabase() };
  const heir = await startBusyRig({ env });
  // A first turn loads code, which is no part of a takeover.
  await heir.ask("m0", { sessionKey: "other" });
  const daemon = await startDaemon({ env, stateDir: heir.stateDir });
  await heir.begin("m1 hold", {}, await connect(daemon.url, { token: daemon.token }));
  return { heir, daemon, takenOver: heir.model.nextRequest() };
}

describe.skipIf(!hasPostgres)("another node carries on", () => {
  test("within 7 seconds of SIGKILL", async () => {
    const { heir, daemon, takenOver } = await startHeldElsewhere();
    const killedAt = performance.now();
    await daemon.stop("SIGKILL");
    await takenOver;
    expect(performance.now() - killedAt).toBeLessThan(7000);
    heir.release();
    expect(await heir.ended("m1")).toMatchObject({ outcome: "answered" });
    expect(await heir.transcript()).toEqual(["user: m1 hold", "assistant: re m1"]);
    expect((await heir.call("status")).nodes).toHaveLength(1);
  });

  test("as soon as a node that got SIGTERM has let go, with no lease to wait for", async () => {
    const { heir, daemon, takenOver } = await startHeldElsewhere();
    const stopped = daemon.stop();
    await heir.model.requests[1].closed;
    const letGoAt = performance.now();
    await takenOver;
    expect(performance.now() - letGoAt).toBeLessThan(2000);
    heir.release();
    expect(await heir.ended("m1")).toMatchObject({ outcome: "answered" });
    expect(await stopped).toMatchObject({ code: 0 });
  });

  test("for one that froze, which writes nothing when it wakes and then works again", async () => {
    const { heir, daemon, takenOver } = await startHeldElsewhere();
    daemon.child.kill("SIGSTOP");
    await takenOver;
    heir.release();
    await heir.ended("m1");
    daemon.child.kill("SIGCONT");
    const woken = await connect(daemon.url, { token: daemon.token });
    await woken.ask("m2");
    expect(await heir.transcript()).toEqual(["user: m1 hold", "assistant: re m1", "user: m2", "assistant: re m2"]);
  });
});

describe.skipIf(!hasPostgres)("nodes", () => {
  test("that start together on one folder agree on its token", async () => {
    const options = { stateDir: tempDir(), env: { LANEWAY_DATABASE_URL: await emptyDatabase() } };
    const daemons = await Promise.all([startDaemon(options), startDaemon(options)]);
    const token = readFileSync(join(options.stateDir, "gateway.token"), "utf8").trim();
    for (const { output } of daemons) {
      const client = await connect(/ws:\S+/.exec(output.stdout)[0], { token });
      await eventually(async () => expect((await client.call("status")).nodes).toHaveLength(2));
    }
  });

  test("tell a client that sent its message again of an ending that no event announced", async () => {
    const nodes = await startCluster(2, { start: startBusyRig, config: QUICK });
    const [runner, other] = nodes;
    await runner.begin("m1 hold");
    await runner.say("m1 hold", {}, other);
    // As a node leaves it that dies between a commit and its events.
    const receipt = { runId: "m1", key: "agent:main:main", state: "cancelled", reason: "rpc", endedAt: Date.now() };
    await sql(nodes.url, "UPDATE laneway.receipts SET receipt = $1", [JSON.stringify(receipt)]);
    expect(await other.ended("m1")).toMatchObject({ outcome: "cancelled" });
    runner.release();
  });

  test("tell their clients of an ending and of messages whose events were lost", async () => {
    const nodes = await startCluster(2, { start: startBusyRig, config: QUICK });
    const [runner, other] = nodes;
    await other.call("sessions.messages.subscribe", { key: "main" });
    await runner.begin("m1 hold");
    await runner.say("m2", {}, other);
    await other.event("session.message");
    // The other node is deaf until it has connected again, by when the turns have ended.
    const listeners = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%laneway.beat(%'
      AND pid <> pg_backend_pid() ORDER BY backend_start DESC LIMIT 1`;
    await sql(nodes.url, `SELECT pg_terminate_backend(pid, 5000) FROM (${listeners}) AS newest`);
    runner.release();
    expect(textOf((await other.ended("m2")).message)).toBe("re m2");
    await other.event("session.message", ({ messageSeq }) => messageSeq === 4);
    expect(other.seen["session.message"].map(({ messageSeq }) => messageSeq)).toEqual([1, 2, 3, 4]);
    expect(other.seen.chat.filter(({ runId, outcome }) => runId === "m2" && outcome)).toHaveLength(1);
  });
});

test.skipIf(!canStartPostgres)("while the database is away sends are refused, and then all goes on", async () => {
  const [server, log] = [await ownServer(), captureLog()];
  const nodes = await startCluster(2, { start: startBusyRig, config: QUICK, url: server.url, log });
  const [runner, other] = nodes;
  const readiness = () =>
    Promise.all(nodes.map(async ({ gateway }) => (await fetch(`http://127.0.0.1:${gateway.port}/readyz`)).status));
  await runner.begin("m1 hold");
  await server.stop("immediate");
  runner.release();
  await eventually(async () => expect(await readiness()).toEqual([503, 503]));
  const refusal = await other.send("m2", { idempotencyKey: "m2" }).catch((error) => error);
  expect(refusal).toMatchObject({ code: "UNAVAILABLE", retryable: true });

  await server.start();
  await eventually(async () => expect(await readiness()).toEqual([200, 200]));
  await other.ask("m2", { idempotencyKey: "m2" });
  expect(await other.transcript()).toEqual(["user: m1 hold", "assistant: re m1", "user: m2", "assistant: re m2"]);
  expect(log.text).toContain("cannot use the database");
  expect(JSON.stringify([log.text, refusal.toJSON(), await runner.call("status")])).not.toContain(DATABASE_PASSWORD);

  // Nor does a node wait for the database when it is stopped, and the next one answers what it left.
  const last = gate();
  runner.model.respond(() => last.opened.then(() => "at last"));
  await runner.begin("m3");
  await server.stop("immediate");
  last.open();
  await Promise.all(nodes.map((node) => node.stop()));
  await server.start();
  await other.start();
  expect(await other.call("agent.wait", { runId: "m3" })).toMatchObject({ outcome: "answered" });
});
