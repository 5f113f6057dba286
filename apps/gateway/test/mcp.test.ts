import { once } from "node:events";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { startMcpServer, stdioMcpServer } from "@laneway/testkit/mcp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { gate, startRig, textOf } from "./rig.ts";

/** The model calls the tool that the message names, and replies with its result. */
function respond({ messages }) {
  const { role, text } = messages.at(-1);
  if (role === "tool") return text;
  const name = text.split("\n").at(-1);
  return name === "hello" ? "hi" : { toolCalls: [{ name, arguments: { text: "héllo" } }] };
}

async function startWith(servers, { tools, ...options } = {}) {
  const rig = await startRig({ respond, config: { mcp: { servers }, tools: tools ?? {} }, ...options });
  return Object.assign(rig, {
    use: async (name, client = rig) => textOf((await client.ask(name)).message),
    offered: () => rig.model.requests.at(-1).tools.filter((name) => name.includes("__")),
    errors: async () => (await rig.history()).flatMap(({ role, isError }) => (role === "toolResult" ? !!isError : [])),
  });
}

async function startHttpServer(more) {
  const [hanging, cancelled] = [gate(), gate()];
  const server = await startMcpServer({
    echo: ({ text }) => text,
    fail: () => Promise.reject(new Error("The tool failed, as it always does.")),
    async hang(_, { signal }) {
      hanging.open();
      await once(signal, "abort");
      cancelled.open();
      return "too late";
    },
    ...more,
  });
  onTestFinished(() => server.close());
  return { ...server, config: { url: server.url }, hanging: hanging.opened, cancelled: cancelled.opened };
}

describe.each([
  ["stdio", async () => stdioMcpServer],
  ["HTTP", async () => (await startHttpServer()).config],
])("over %s", (_, start) => {
  test("a tool's result, its failure and an unknown name all go to the model", async () => {
    const rig = await startWith({ kit: await start() });
    expect(await rig.use("kit__echo")).toBe("héllo");
    expect(await rig.use("kit__fail")).toContain("as it always does");
    expect(await rig.use("kit__none")).toBe('There is no tool named "kit__none".');
    expect(await rig.errors()).toEqual([false, true, true]);
  });

  test("a call past its server's time limit is an error result, and the server stays in use", async () => {
    const clock = new ManualClock();
    const rig = await startWith({ kit: { ...(await start()), timeoutMs: 5000 } }, { clock });
    const reply = rig.use("kit__hang");
    await rig.event("agent", ({ stream }) => stream === "tool");
    clock.advance(5000);
    expect(await reply).toContain("no result after 5000 ms");
    expect(await rig.use("kit__echo")).toBe("héllo");
  });
});

test("cancelling a turn cancels its call at the server", async () => {
  const server = await startHttpServer();
  const rig = await startWith({ kit: server.config });
  const runId = await rig.send("kit__hang");
  await server.hanging;
  await rig.call("chat.abort", { sessionKey: "main" });
  await server.cancelled;
  expect((await rig.ended(runId)).outcome).toBe("cancelled");
  expect(await rig.use("kit__echo")).toBe("héllo");
});

test("a stdio server that dies in a call gives an error result, and is started again", async () => {
  const rig = await startWith({ kit: stdioMcpServer });
  expect(await rig.use("kit__exit")).toContain("kit__exit failed");
  expect(await rig.use("kit__echo")).toBe("héllo");
});

test("an HTTP server that dies in a call gives an error result without waiting for the time limit", async () => {
  const server = await startHttpServer();
  const rig = await startWith({ kit: server.config }, { clock: new ManualClock() });
  const reply = rig.use("kit__hang");
  await server.hanging;
  await rig.row();
  await server.close();
  expect(await reply).toContain("kit__hang failed");
  expect(await rig.use("kit__echo")).toContain("kit__echo failed");
});

test("servers that cannot start are reported, and turns go on with the others", async () => {
  const rig = await startWith({
    missing: { command: "/no/such/program" },
    quits: { command: process.execPath, args: ["-e", "process.exit(3)"] },
    kit: (await startHttpServer()).config,
  });
  expect(await rig.use("kit__echo")).toBe("héllo");
  expect(rig.offered()).toEqual(["kit__echo", "kit__fail", "kit__hang"]);
  const { warnings } = await rig.call("status");
  expect(warnings.toSorted()).toEqual([
    expect.stringMatching(/mcp.servers.missing .*ENOENT/),
    expect.stringContaining("mcp.servers.quits"),
  ]);
});

test("names that a provider would refuse are made valid and stay distinct", async () => {
  const rig = await startWith({ kit: (await startHttpServer({ "a.b": () => "dot", "a/b": () => "slash" })).config });
  await rig.use("hello");
  const names = rig.offered().filter((name) => /^kit__a_b_\w+$/.test(name));
  expect([await rig.use(names[0]), await rig.use(names[1])].sort()).toEqual(["dot", "slash"]);
});

test("an elevated tool needs an owner and an elevated session, and a denied one is never there", async () => {
  const server = await startHttpServer();
  const tools = { elevated: { tools: ["kit__e*"] }, deny: ["*__hang"] };
  const rig = await startWith({ kit: server.config }, { tools });
  const member = await rig.connect({ scopes: ["operator.write"] });
  expect(await rig.use("kit__echo")).toContain("There is no tool");
  await rig.call("sessions.patch", { key: "main", elevatedLevel: "on" });
  expect(await rig.use("kit__echo", member)).toContain("There is no tool");
  expect(rig.offered()).toEqual(["kit__fail"]);
  expect(server.calls).toEqual([]);
  expect(await rig.use("kit__echo")).toBe("héllo");
  expect(rig.offered()).toEqual(["kit__echo", "kit__fail"]);
});
