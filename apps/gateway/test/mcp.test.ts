import { once } from "node:events";
import { readFileSync, realpathSync } from "node:fs";
import { request as forward } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { LIMITS } from "@laneway/protocol";
import { tempDir } from "@laneway/testkit/folders";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { startMcpServer, stdioMcpServer } from "@laneway/testkit/mcp-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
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

test("a stdio server gets its folder and variables but not the gateway's, and ends with the gateway", async () => {
  vi.stubEnv("GATEWAY_SECRET", "leaked");
  const cwd = realpathSync(tempDir());
  const script = 'echo "$$ $(pwd) $GIVEN $GATEWAY_SECRET" > seen; exec "$0" "$@"';
  const args = ["-c", script, stdioMcpServer.command, ...stdioMcpServer.args];
  const rig = await startWith({ kit: { command: "sh", args, cwd, env: { GIVEN: "given" } } });
  expect(await rig.use("kit__echo")).toBe("héllo");
  const [pid, ...seen] = readFileSync(join(cwd, "seen"), "utf8").trim().split(" ");
  expect(seen).toEqual([cwd, "given"]);
  await rig.stop();
  expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
});

test("an HTTP server gets its headers, and after a redeployment the call runs once and new tools appear", async () => {
  const [first, second] = [await startHttpServer(), await startHttpServer({ added: () => "new" })];
  let target = first;
  const authorizations = new Set();
  const proxy = await serveOnLoopback(async (request, response) => {
    const { method, headers } = request;
    authorizations.add(headers.authorization);
    const [answer] = await once(request.pipe(forward(target.url, { method, headers })), "response");
    await pipeline(answer, response.writeHead(answer.statusCode, answer.headers));
  });
  onTestFinished(() => proxy.close());
  const rig = await startWith({ kit: { url: proxy.origin, headers: { authorization: "Bearer kit" } } });
  expect(await rig.use("kit__echo")).toBe("héllo");
  target = second;
  expect(await rig.use("kit__echo")).toBe("héllo");
  expect([first.calls.length, second.calls.length]).toEqual([1, 1]);
  await expect.poll(() => rig.use("kit__added"), { timeout: 10_000 }).toBe("new");
  expect([...authorizations]).toEqual(["Bearer kit"]);
});

test.each(["openai-completions", "anthropic-messages"])(
  "every kind of result makes a request that %s takes",
  async (api) => {
    const server = await startHttpServer({
      nothing: () => [],
      blank: () => " ",
      broken: () => "half \ud83d",
      mixed: () => [
        { type: "image", mimeType: "image/png", data: "AAAA" },
        { type: "audio", mimeType: "audio/wav", data: "AAAA" },
        { type: "resource", resource: { uri: "notes:a", text: "a note" } },
        { type: "resource_link", name: "more", uri: "notes:b" },
      ],
    });
    const rig = await startWith({ kit: server.config }, { model: { api, input: ["text", "image"] } });
    const toolCalls = ["nothing", "blank", "broken", "mixed"].map((name) => ({ name: `kit__${name}`, arguments: {} }));
    const replies = [{ toolCalls }, "done"];
    rig.model.respond(() => replies.shift());
    expect(await rig.use("go")).toBe("done");
    expect(rig.model.rejections).toEqual([]);
    const { messages } = rig.model.requests[1];
    expect(messages.findLast(({ role }) => role === "tool").text).toMatch(/audio content.*a note.*more: notes:b/s);
    expect(messages.flatMap(({ images }) => images)).toEqual([{ mimeType: "image/png", data: "AAAA" }]);
  },
);

test("a result larger than a message is cut between two characters, and says so", async () => {
  const server = await startHttpServer({
    flood: () => [
      { type: "text", text: `a${"🙂".repeat(LIMITS.messageBytes / 4)}` },
      { type: "text", text: "more" },
    ],
  });
  const rig = await startWith({ kit: server.config });
  const replies = [{ toolCalls: [{ name: "kit__flood", arguments: {} }] }, "done"];
  rig.model.respond(() => replies.shift());
  expect(await rig.use("go")).toBe("done");
  const { data } = await rig.event("agent", ({ stream, data }) => stream === "tool" && data.phase === "result");
  const [kept, note] = data.result.content.map(({ text }) => text);
  expect([Buffer.byteLength(kept), kept.isWellFormed()]).toEqual([LIMITS.messageBytes - 3, true]);
  expect(note).toContain("8 bytes were left out");
});

test("a name that two servers both give is offered once", async () => {
  const [a, b] = [await startHttpServer({ x__y: () => "first" }), await startHttpServer({ y: () => "second" })];
  const rig = await startWith({ a: a.config, a__x: b.config });
  expect(await rig.use("a__x__y")).toBe("first");
  expect(rig.offered().filter((name) => name === "a__x__y")).toHaveLength(1);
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
