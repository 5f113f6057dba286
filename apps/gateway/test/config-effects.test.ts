// Config keys whose effect no feature's own test shows.
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:net";
import { tempDir } from "@laneway/testkit/folders";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { stdioMcpServer } from "@laneway/testkit/mcp-server";
import { expect, onTestFinished, test } from "vitest";
import { captureLog } from "./channel-rig.ts";
import { gate, startRig, textOf } from "./rig.ts";
import { http } from "./wire.ts";

const KEYS = {
  direct: "irc:direct:kim",
  group: "irc:group:g",
  thread: "irc:group:g:thread:1",
  slack: "slack:channel:C1",
};
const IDLE = { idleMinutes: 5 };

test.each([
  [{}, []],
  [IDLE, ["direct", "group", "thread", "slack"]],
  [{ resetByType: { direct: IDLE } }, ["direct"]],
  [{ resetByType: { dm: IDLE } }, ["direct"]],
  [{ resetByType: { group: IDLE } }, ["group", "slack"]],
  [{ resetByType: { thread: IDLE } }, ["thread"]],
  [{ resetByChannel: { slack: { atHour: 21, timezone: "Asia/Tokyo" } } }, ["slack"]],
  [{ resetByType: { group: IDLE }, resetByChannel: { slack: { idleMinutes: 60 } } }, ["group"]],
])("with session %j, ten minutes' silence resets %j", async (session, expected) => {
  const clock = new ManualClock("2030-01-07T11:55Z");
  const rig = await startRig({ clock, config: { session: { reset: { timezone: "UTC" }, ...session } } });
  async function sessionIds() {
    const ids = {};
    for (const [name, sessionKey] of Object.entries(KEYS)) {
      const [channel, chatType, peerId, , threadId] = sessionKey.split(":");
      const message = { channel, chatType, peerId, threadId, text: "hi", messageId: `${clock.now()}` };
      await rig.ended((await rig.call("messages.ingest", message)).runId);
      ids[name] = (await rig.row(sessionKey)).sessionId;
    }
    return ids;
  }
  const before = await sessionIds();
  clock.setWallClock("2030-01-07T12:05Z");
  const after = await sessionIds();
  expect(Object.keys(KEYS).filter((name) => before[name] !== after[name])).toEqual(expected);
});

test("gateway.port and gateway.bind say where it listens", async () => {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  onTestFinished(() => void probe.close());
  await expect(startRig({ port: undefined, config: { gateway: { port, bind: "loopback" } } })).rejects.toThrow(
    `port ${port} on 127.0.0.1 is in use`,
  );
  // Only Linux has further loopback addresses ready.
  if (process.platform !== "linux") return;
  const { gateway } = await startRig({ config: { gateway: { bind: "127.0.0.2" } } });
  expect(gateway.url).toBe(`ws://127.0.0.2:${gateway.port}`);
});

test("each agent has its own name, model, prompt, thinking level and workspace, and one is the default", async () => {
  const [shared, own] = [tempDir(), tempDir()];
  const defaults = { systemPrompt: "Be kind.", thinkingDefault: "low", workspace: shared };
  const work = { id: "work", name: "Work", model: { primary: "mock/m2" }, systemPrompt: "Be terse.", workspace: own };
  const list = [
    { ...work, thinkingDefault: "high" },
    { id: "home", default: true },
  ];
  const rig = await startRig({ model: { reasoning: true }, config: { agents: { defaults, list } } });
  expect((await rig.ask("hi")).sessionKey).toBe("agent:home:main");
  await rig.ask("hi", { sessionKey: "agent:work:main" });
  expect(rig.model.requests).toMatchObject([
    { model: "m1", system: expect.stringMatching(/^Be kind\./), body: { reasoning_effort: "low" } },
    { model: "m2", system: expect.stringMatching(/^Be terse\./), body: { reasoning_effort: "high" } },
  ]);
  expect((await rig.call("agents.list")).agents).toMatchObject([
    { id: "work", name: "Work", workspace: own },
    { id: "home", workspace: shared },
  ]);
});

test("a model's name is shown by /model, and its maxTokens bounds the reply", async () => {
  const rig = await startRig({ model: { name: "Mock Mini", maxTokens: 77 } });
  expect(textOf((await rig.ask("/model")).message)).toMatch("mock/m1 (Mock Mini)");
  await rig.ask("hi");
  expect(rig.model.requests[0].maxTokens).toBe(77);
});

test("logging.level is applied at start and by a restart", async () => {
  const log = captureLog();
  const rig = await startRig({ log, config: { logging: { level: "silent" } } });
  await rig.ask("hi");
  expect(log.text).toBe("");
  rig.writeConfig({ logging: { level: "info" } });
  await rig.gateway.restart();
  await rig.ask("hi");
  expect(log.text).toMatch('"level":"info"');
});

test("hooks.maxBodyBytes bounds a hook's body", async () => {
  const rig = await startRig({ config: { hooks: { enabled: true, token: "hook-token", maxBodyBytes: 20 } } });
  const status = async (message) =>
    (await http(rig, "/hooks/agent", { method: "POST", token: "hook-token", body: JSON.stringify({ message }) }))
      .status;
  expect([await status("6 long"), await status("7 long!")]).toEqual([200, 413]);
});

test("cron.maxConcurrentRuns lets that many jobs run at once", async () => {
  const rig = await startRig({ config: { cron: { maxConcurrentRuns: 2 } }, respond: () => gate().opened });
  for (const name of ["a", "b", "c"]) {
    const job = { name, schedule: { kind: "every", everyMs: 1e9 }, payload: { kind: "agentTurn", message: name } };
    await rig.call("cron.run", { id: (await rig.call("cron.add", job)).id });
  }
  await expect.poll(() => rig.model.requestCount, { timeout: 10_000 }).toBe(2);
  const { lanes } = await rig.call("status");
  expect(lanes.find(({ lane }) => lane === "cron")).toMatchObject({ limit: 2, running: 2, waiting: 1 });
  for (const { sessionKey } of (await rig.call("queue.list")).items) await rig.call("chat.abort", { sessionKey });
});

test("an MCP server is started with its env and cwd, or called with its headers", async () => {
  const cwd = realpathSync(tempDir());
  const check = `if (process.env.FERN !== "green" || process.cwd() !== ${JSON.stringify(cwd)}) process.exit(1)`;
  const args = ["--import", `data:text/javascript,${encodeURIComponent(check)}`, ...stdioMcpServer.args];
  const headers = [];
  const remote = await serveOnLoopback(async (request, response) => {
    headers.push(request.headers["x-fern"]);
    response.writeHead(403).end();
  });
  onTestFinished(() => remote.close());
  const servers = {
    local: { ...stdioMcpServer, args, cwd, env: { FERN: "green" } },
    remote: { url: remote.origin, headers: { "x-fern": "green" } },
  };
  const rig = await startRig({ config: { mcp: { servers } } });
  await rig.ask("hi");
  expect(rig.model.requests[0].tools).toContain("local__echo");
  expect(new Set(headers)).toEqual(new Set(["green"]));
});
