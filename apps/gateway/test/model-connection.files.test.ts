// How the gateway treats a provider's connection, seen from a server that this test runs.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { startRig, textOf } from "./rig.ts";

const chunk = (delta, finish_reason = null) => `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`;
const WHOLE = `${chunk({ content: "hello" })}${chunk({}, "stop")}data: [DONE]\n\n`;
const streaming = (response) => response.writeHead(200, { "content-type": "text/event-stream" });

async function rigWith(answer, provider = {}) {
  const sockets = [];
  const server = createServer((request, response) => request.resume().on("end", () => answer(response, request)));
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const rig = await startRig({ config: { models: { providers: { mock: { baseUrl, ...provider } } } } });
  return { rig, sockets };
}

it("keeps the connection when a reply ends only after its last event was read", async () => {
  const open = [];
  const { rig, sockets } = await rigWith((response) => {
    open.push(response);
    streaming(response).write(WHOLE);
  });
  for (const text of ["one", "two", "three"]) {
    expect(textOf((await rig.ask(text)).message)).toBe("hello");
    await once(open.pop().end(), "finish");
    await rig.call("health");
  }
  expect(sockets).toHaveLength(1);
});

it("closes the connection when the turn is stopped", async () => {
  const { rig, sockets } = await rigWith((response) => streaming(response).write(chunk({ content: "Once upon" })));
  const runId = await rig.send("a story");
  await rig.event("chat", ({ state }) => state === "delta");
  const closed = new Promise((resolve) => sockets[0].on("close", resolve));
  await rig.call("chat.abort", { sessionKey: "main" });
  await closed;
  expect(await rig.ended(runId)).toMatchObject({ state: "aborted" });
});

it("asks again when the connection breaks before any text", async () => {
  let requests = 0;
  const answer = (response) => {
    if (++requests > 1) streaming(response).end(WHOLE);
    else streaming(response).write(chunk({ role: "assistant" }), () => response.destroy());
  };
  const { rig } = await rigWith(answer, { maxRetries: 1 });
  expect(textOf((await rig.ask("hi")).message)).toBe("hello");
  expect(requests).toBe(2);
});

it("follows a redirect", async () => {
  const { rig } = await rigWith((response, { url }) =>
    url === "/moved" ? streaming(response).end(WHOLE) : response.writeHead(308, { location: "/moved" }).end(),
  );
  expect(textOf((await rig.ask("hi")).message)).toBe("hello");
});

it("gives a provider's error in its own words, without the JSON around them", async () => {
  const error = { message: 'no model "m1" here', type: "invalid_request_error", param: null };
  const { rig } = await rigWith((response) =>
    response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify({ error })),
  );
  expect((await rig.ask("hi")).errorMessage).toBe('mock/m1: 400: no model "m1" here');
});
