import { once } from "node:events";
import { startMcpServer, stdioMcpServer } from "@laneway/testkit/mcp-server";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";

async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

test("serves the test's functions over HTTP and records the calls", async () => {
  const image = { type: "image" as const, data: "AAAA", mimeType: "image/png" };
  await using server = await startMcpServer({
    add: async ({ a, b }) => `${Number(a) + Number(b)}`,
    draw: () => [image],
  });
  const client = await connect(new StreamableHTTPClientTransport(new URL(server.url)));
  expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual(["add", "draw"]);
  expect((await client.callTool({ name: "add", arguments: { a: 1, b: 2 } })).content).toMatchObject([{ text: "3" }]);
  expect((await client.callTool({ name: "draw" })).content).toEqual([image]);
  expect(server.calls).toEqual([
    { name: "add", arguments: { a: 1, b: 2 } },
    { name: "draw", arguments: {} },
  ]);
});

test("a client's cancellation reaches the tool", async () => {
  const cancel = new AbortController();
  const seen = Promise.withResolvers<unknown>();
  await using server = await startMcpServer({
    async wait(_args, { signal }) {
      cancel.abort("stop");
      await once(signal, "abort");
      seen.resolve(signal.reason);
      return "";
    },
  });
  const client = await connect(new StreamableHTTPClientTransport(new URL(server.url)));
  await expect(client.callTool({ name: "wait" }, undefined, { signal: cancel.signal })).rejects.toThrow();
  expect(await seen.promise).toBe("stop");
});

test("the stdio server echoes, fails, hangs and exits", async () => {
  const client = await connect(new StdioClientTransport(stdioMcpServer));
  const hanging = client.callTool({ name: "hang" }).catch((error) => error.message);
  expect((await client.callTool({ name: "echo", arguments: { text: "hi" } })).content).toMatchObject([{ text: "hi" }]);
  expect((await client.callTool({ name: "fail" })).isError).toBe(true);
  await expect(client.callTool({ name: "exit" })).rejects.toThrow("Connection closed");
  expect(await hanging).toContain("Connection closed");
});
