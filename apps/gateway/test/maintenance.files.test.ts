import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@laneway/gateway";
import { methods } from "@laneway/protocol";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test, vi } from "vitest";
import { connect, gate, startRig, TOKEN, textOf } from "./rig.ts";
import { put, seed } from "./seed.ts";

const limits = (maintenance) => ({ session: { maintenance } });
const configOf = (stateDir) => JSON.parse(readFileSync(join(stateDir, "laneway.json"), "utf8"));
const leftOut = (report) =>
  Object.fromEntries(
    report.leftOut.flatMap(({ why, items }) => items.map((item) => [item.replace("openclaw.json: ", ""), why])),
  );

async function startBare(stateDir, options = {}) {
  const gateway = await createGateway({ stateDir, port: 0, env: { LANEWAY_GATEWAY_TOKEN: TOKEN }, ...options });
  return { ...(await connect(gateway.url)), [Symbol.asyncDispose]: gateway.close };
}

test("a passing gateway cleans nothing by itself, and its status still reports growth", async () => {
  const [clock, stateDir] = [new ManualClock(), seed(tempDir(), { a: 40, b: 40 })];
  put(join(stateDir, "laneway.json"), limits({ mode: "enforce", maxEntries: 1 }));
  await using gateway = await startBare(stateDir, { passing: {}, clock });
  clock.advance(61_000);
  // It waits its turn behind any cleanup that the timer began.
  await gateway.call("store.doctor", {});
  expect((await gateway.call("status", {})).warnings).toEqual([expect.stringContaining("has 2 sessions")]);
});

test("a transcript that the doctor mends can be continued and searched", async () => {
  const stateDir = seed(tempDir(), { main: 0 });
  const path = join(stateDir, "agents/main/sessions/main-main.jsonl");
  put(path, readFileSync(path, "utf8").replace("\n", "\nnot json\n"));
  const rig = await startRig({ stateDir });
  const hits = async () => (await rig.call("sessions.search", { query: "zebra" })).hits.length;
  await vi.waitFor(async () => expect(await hits()).toBe(1), 10_000);
  const report = await rig.call("store.doctor", { fix: true });
  expect(report.findings.map(({ kind, fixed }) => [kind, Boolean(fixed)])).toEqual([
    ["damaged-lines", true],
    ["wrong-mode", true],
  ]);
  await rig.ask("again");
  expect(await rig.transcript()).toEqual(["user: main said zebra", "user: again", "assistant: reply 1"]);
  await vi.waitFor(async () => expect(await hits()).toBe(1), 10_000);
  expect(await rig.call("store.doctor", {})).toMatchObject({ found: 0, checked: { sessions: 1 } });
});

test("an import adds the settings that we know and lack, and its agents can talk at once", async () => {
  const dir = seed(seed(tempDir(), { main: 0 }, "work"), { notes: 0 }, "unlisted");
  put(join(dir, "workspace-b/memory/2027-01-01.md"), "- the office cat is called Miso\n");
  put(join(dir, "cron/jobs.json"), {});
  put(join(dir, "openclaw.json"), {
    gateway: { bind: "lan", auth: { token: "their-secret" } },
    channels: { telegram: { botToken: "123456:their-secret" } },
    hooks: { token: "their-secret-for-hooks-which-is-long" },
    session: {
      dmScope: "per-peer",
      typingMode: "never",
      reset: { atHour: 6 },
      maintenance: { mode: "enforce", pruneAfter: 0 },
    },
    models: {
      providers: {
        mock: { apiKey: "their-secret" },
        other: { baseUrl: "http://127.0.0.1:1", apiKey: `$\{UNSET}`, models: [{ id: "x", odd: 1 }] },
      },
    },
    agents: {
      defaults: { model: { primary: "mock/m2", fallbacks: ["other/x"] }, compaction: { model: "nowhere/y" } },
      list: [
        { id: "Work", default: true, name: "Office", identity: {}, workspace: "/home/someone/.openclaw/workspace-b" },
      ],
    },
  });
  const rig = await startRig({ config: { session: { reset: { atHour: 2 } } } });
  await rig.ask("ours");
  const before = readFileSync(join(rig.stateDir, "laneway.json"), "utf8");
  const report = await rig.call("store.import", { dir });
  expect(methods["store.import"].result.parse(report)).toEqual(report);
  expect(JSON.stringify(report)).not.toContain("their-secret");
  expect(readFileSync(report.config.original, "utf8")).toBe(before);
  expect(configOf(rig.stateDir)).toEqual({
    models: {
      providers: {
        ...JSON.parse(before).models.providers,
        other: { baseUrl: "http://127.0.0.1:1", models: [{ id: "x" }] },
      },
    },
    session: { reset: { atHour: 2 }, dmScope: "per-peer" },
    agents: {
      defaults: { model: { primary: "mock/m2" } },
      list: [{ id: "main" }, { id: "work", name: "Office" }, { id: "unlisted" }],
    },
  });
  expect(leftOut(report)).toMatchObject({
    "cron/jobs.json": expect.stringContaining("cannot be read"),
    channels: expect.stringContaining("take over a bot"),
    hooks: expect.stringContaining("by hand"),
    "session.typingMode": "Laneway has no such setting",
    gateway: expect.stringContaining("by hand"),
    "session.reset.atHour": expect.stringContaining("already"),
    "session.maintenance.mode": expect.stringContaining("dry-run"),
    "session.maintenance.pruneAfter": expect.stringContaining("above zero"),
    "models.providers.other.apiKey": expect.stringContaining("UNSET"),
    "agents.defaults.compaction.model": expect.stringContaining("nowhere/y"),
  });

  await rig.ask("who is the office cat?", { sessionKey: "agent:work:main" });
  expect(JSON.stringify(rig.model.requests.at(-1))).toMatch(/Miso.*zebra|zebra.*Miso/);
  const again = await rig.call("store.import", { dir });
  expect(again).toMatchObject({ imported: { sessions: 0, notes: 0 }, alreadyThere: 2, config: { added: [] } });
  expect(await rig.transcript("agent:work:main")).toHaveLength(3);
  expect(readdirSync(dir).sort()).toEqual(["agents", "cron", "openclaw.json", "workspace-b"]);
});

test("a turn that is running during an import is answered once", async () => {
  const held = gate();
  const rig = await startRig({ respond: () => held.opened.then(() => "done") });
  const runId = await rig.send("hello");
  await rig.call("store.import", { dir: seed(seed(tempDir(), { main: 0 }), { main: 0 }, "work") });
  held.open();
  expect(textOf((await rig.ended(runId)).message)).toBe("done");
  expect(await rig.transcript()).toEqual(["user: hello", "assistant: done"]);
});

test("an unreadable openclaw.json costs no session, and a folder that cannot be imported changes nothing", async () => {
  const [stateDir, sqlite, dir] = [tempDir(), tempDir(), seed(tempDir(), { a: 0 })];
  await using gateway = await startBare(stateDir);
  put(join(sqlite, "agents/main/agent/openclaw-agent.sqlite"), "");
  put(join(sqlite, "openclaw.json"), { session: { dmScope: "main" } });
  await expect(gateway.call("store.import", { dir: sqlite })).rejects.toThrow("SQLite");
  await expect(gateway.call("store.import", { dir: "relative" })).rejects.toThrow("absolute");
  put(join(dir, "openclaw.json"), "{ broken");
  const report = await gateway.call("store.import", { dir });
  expect([report.imported.sessions, leftOut(report)["openclaw.json"]]).toEqual([1, expect.stringContaining("line 1")]);
  expect(existsSync(join(stateDir, "laneway.json"))).toBe(false);
});

const recorded = referenceData("openclaw/state-2026.5.22");
test.skipIf(!recorded)("a folder that OpenClaw wrote shows the history that OpenClaw showed", async () => {
  await using gateway = await startBare(tempDir());
  await gateway.call("store.import", { dir: recorded });
  for (const [key, { messages }] of Object.entries(JSON.parse(readFileSync(join(recorded, "expected.json"), "utf8")))) {
    expect(await gateway.transcript(key)).toEqual(messages.map(({ role, text }) => `${role}: ${text}`));
  }
});
