import { migrateStore } from "@laneway/postgres-store/migration";
import { methods } from "@laneway/protocol";
import { tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { backendEnv, gate, startRig } from "./rig.ts";
import { seed } from "./seed.ts";

const limits = (maintenance) => ({ session: { maintenance } });
const keysOf = async (rig) => (await rig.call("sessions.list", {})).sessions.map(({ key }) => key).sort();

/** The seeded folder, with its sessions in this run's backend. */
async function stored(stateDir) {
  const { LANEWAY_DATABASE_URL: url } = await backendEnv(stateDir);
  if (url) await migrateStore({ to: "postgres", stateDir, url, noteFolders: new Map() });
  return stateDir;
}

test("cleanup changes nothing until it is told to, and then does what it listed", async () => {
  const rig = await startRig({
    stateDir: await stored(seed(seed(tempDir(), { old: 40, spared: 40, fresh: 1 }), { old: 40 }, "gone")),
  });
  await rig.call("sessions.subscribe", {});
  const preview = await rig.call("sessions.cleanup", { activeKey: "spared" });
  expect(methods["sessions.cleanup"].result.parse(preview)).toEqual(preview);
  expect(preview).toMatchObject({
    mode: "warn",
    dryRun: true,
    applied: false,
    wouldMutate: true,
    pruned: 1,
    afterCount: 2,
  });
  expect(await rig.call("sessions.cleanup", { enforce: true, dryRun: true })).toMatchObject({
    applied: false,
    beforeCount: 3,
  });

  const { stores } = await rig.call("sessions.cleanup", { allAgents: true, enforce: true, activeKey: "spared" });
  expect(stores).toMatchObject([
    { applied: true, items: preview.items },
    { agentId: "gone", afterCount: 0 },
  ]);
  expect(await keysOf(rig)).toEqual(["agent:main:fresh", "agent:main:spared"]);
  expect(await rig.event("sessions.changed")).toMatchObject({ sessionKey: "agent:main:old", reason: "delete" });
  await expect(rig.call("sessions.cleanup", { agent: "typo" })).rejects.toThrow("typo");
  await expect(rig.call("sessions.cleanup", { fixMissing: true })).rejects.toThrow("'fixMissing' is not supported");
});

test("running and queued sessions outlast a limit, which is reported as unmet", async () => {
  const held = gate();
  const config = { ...limits({ mode: "enforce", maxEntries: 1 }), agents: { defaults: { maxConcurrent: 1 } } };
  const rig = await startRig({
    stateDir: await stored(seed(tempDir(), { idle: 1 })),
    config,
    respond: () => held.opened.then(() => "done"),
  });
  const runs = [await rig.send("one", { sessionKey: "running" }), await rig.send("two", { sessionKey: "queued" })];
  expect(await rig.call("sessions.cleanup", {})).toMatchObject({
    capped: 1,
    warnings: [expect.stringContaining("cannot be met")],
  });
  expect((await rig.call("status", {})).warnings).toEqual([expect.stringContaining("cannot be met")]);
  held.open();
  await Promise.all(runs.map(rig.ended));
  expect(await rig.transcript("queued")).toEqual(["user: two", "assistant: done"]);
  expect(await keysOf(rig)).toEqual(["agent:main:queued", "agent:main:running"]);
});

test("on its timer the gateway warns by default, and enforces when set to", async () => {
  const clock = new ManualClock();
  const rig = await startRig({ stateDir: await stored(seed(tempDir(), { old: 40, fresh: 1 })), clock });
  clock.advance(60_000);
  const warnings = async () => (await rig.call("status", {})).warnings;
  await expect.poll(warnings).toEqual([expect.stringContaining("would remove 1 of 2")]);
  expect(await keysOf(rig)).toHaveLength(2);
  rig.writeConfig(limits({ mode: "enforce" }));
  await rig.gateway.restart();
  clock.advance(3_600_000);
  await expect.poll(warnings).toEqual([]);
  expect(await keysOf(rig)).toEqual(["agent:main:fresh"]);
});

test("a setting that could empty the store stops the start", async () => {
  await expect(startRig({ config: limits({ pruneAfter: 30 }) })).rejects.toThrow(
    "session.maintenance.pruneAfter: must be a time",
  );
});

test("only an administrator of the whole store may maintain it", async () => {
  const tokens = {
    limited: { token: "limited", scopes: ["operator.admin"], keyPrefix: "agent:main:a" },
    writer: { token: "writer", scopes: ["operator.write"] },
  };
  const rig = await startRig({ config: { gateway: { auth: { tokens } } } });
  for (const [token, refusal] of [
    ["limited", "limited to agent:main:a"],
    ["writer", "missing scope"],
  ]) {
    const { call } = await rig.connect({ token });
    for (const method of ["sessions.cleanup", "store.doctor", "store.progress"])
      await expect(call(method, {})).rejects.toThrow(refusal);
    await expect(call("store.import", { dir: tempDir() })).rejects.toThrow(refusal);
  }
});
