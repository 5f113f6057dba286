import { once } from "node:events";
import { get } from "node:http";
import { finished } from "node:stream/promises";
import { LIMITS } from "@laneway/protocol";
import { expect, test } from "vitest";
import { startRig, TOKEN } from "./rig.ts";
import { historyPath, openSocket, refusal, signIn } from "./wire.ts";

const times = (length, task) => Promise.all(Array.from({ length }, (_, index) => task(index)));
const nested = (levels) => `${"[".repeat(levels)}${"]".repeat(levels)}`;

test("a frame over the limit closes its own socket alone, before and after the handshake", async () => {
  const rig = await startRig();
  const [stranger, client] = [await openSocket(rig.gateway.url), await signIn(rig.gateway.url)];
  stranger.ws.send("x".repeat(LIMITS.handshakeFrameBytes + 1));
  client.ws.send("x".repeat(LIMITS.frameBytes + 1));
  expect([(await stranger.closed).code, (await client.closed).code]).toEqual([1009, 1009]);
  expect((await rig.call("health")).ok).toBe(true);
});

test.each([
  ["deep nesting", nested(LIMITS.frameNesting), "nested deeper than 64"],
  ["nesting that would overflow a stack", nested(200_000), "nested deeper than 64"],
  ["a million bad items", `[${"0,".repeat(1_000_000)}0]`, "more than 100000 values"],
])("%s is refused before validation", async (_, json, message) => {
  const { ws, frame } = await signIn((await startRig()).gateway.url);
  ws.send(`{"type":"req","id":"big","method":"sessions.preview","params":{"keys":${json}}}`);
  expect((await frame(({ id }) => id === "big")).error.message).toMatch(message);
});

test("too large a page, key, message or attachment is refused, and nothing is stored", async () => {
  const rig = await startRig();
  const limit = LIMITS.pageItems + 1;
  const image = (bytes) => ({ mimeType: "image/png", content: Buffer.alloc(bytes).toString("base64") });
  const send = { sessionKey: "main", message: "x" };
  const tooLong = "é".repeat(LIMITS.messageBytes / 2 + 1);
  for (const [method, params, message] of [
    ["sessions.list", { limit }, "at limit"],
    ["sessions.get", { key: "main", limit }, "at limit"],
    ["sessions.search", { query: "x", limit }, "at limit"],
    ["chat.history", { sessionKey: "main", limit }, "at limit"],
    ["queue.list", { limit }, "at limit"],
    ["sessions.preview", { keys: Array(101).fill("main") }, "at keys"],
    ["chat.send", { ...send, sessionKey: "k".repeat(513) }, "at sessionKey"],
    ["chat.send", { ...send, message: tooLong }, `${LIMITS.messageBytes}`],
    ["chat.inject", { ...send, message: tooLong }, `${LIMITS.messageBytes}`],
    ["sessions.create", { message: tooLong }, `${LIMITS.messageBytes}`],
    ["chat.send", { ...send, attachments: Array(21).fill(image(3)) }, "at attachments"],
    ["chat.send", { ...send, attachments: [image(LIMITS.attachmentBytes + 1)] }, `${LIMITS.attachmentBytes}`],
  ]) {
    expect((await refusal(rig.call(method, params))).message, method).toMatch(message);
  }
  expect((await rig.call("sessions.list")).count).toBe(0);
});

test("a connection's subscriptions and requests in flight are limited, and room comes back", async () => {
  const rig = await startRig();
  const follow = (key) => rig.call("sessions.messages.subscribe", { key: `s${key}` });
  await times(LIMITS.subscriptions, follow);
  expect((await refusal(follow("more"))).code).toBe("TOO_MANY_SUBSCRIPTIONS");
  await rig.call("sessions.messages.unsubscribe", { key: "s0" });
  expect((await follow("more")).subscribed).toBe(true);

  const waits = times(LIMITS.pendingRequests, () => rig.call("agent.wait", { runId: "later" }));
  expect((await refusal(rig.call("health"))).code).toBe("TOO_MANY_REQUESTS");
  await (await rig.connect()).send("hi", { idempotencyKey: "later" });
  await waits;
  expect((await rig.call("health")).ok).toBe(true);
});

test("past the limit of strangers the oldest is closed, so a client still gets in", async () => {
  const { gateway } = await startRig();
  const oldest = await openSocket(gateway.url);
  await times(LIMITS.unauthenticatedConnections - 1, () => openSocket(gateway.url));
  await signIn(gateway.url);
  expect((await oldest.closed).code).toBe(1013);
});

test("readers that stop reading are cut off, the others miss nothing, and history comes in bounded pages", async () => {
  const rig = await startRig();
  await rig.call("sessions.create", { key: "main" });
  const [slow, watcher] = [await signIn(rig.gateway.url), await signIn(rig.gateway.url, { scopes: [] })];
  await slow.request("sessions.subscribe");
  slow.ws.pause();
  const headers = { authorization: `Bearer ${TOKEN}`, accept: "text/event-stream" };
  const [stream] = await once(
    get(rig.gateway.url.replace("ws", "http") + historyPath("main"), { headers }),
    "response",
  );
  const streamEnd = finished(stream).catch(({ code }) => code);
  // A stream that is still catching up waits for its reader, and so is never cut off.
  for (let heard = ""; !heard.includes("event: history"); heard += stream.read() ?? "") await once(stream, "readable");
  await rig.history();

  // Past the gateway's limit, with room for what the kernel buffers.
  const count = LIMITS.bufferedBytes / LIMITS.messageBytes + 20;
  const message = "x".repeat(LIMITS.messageBytes - 1000);
  for (let sent = 0; sent < count; sent++) await rig.call("chat.inject", { sessionKey: "main", message });
  expect(rig.seen.chat).toHaveLength(count);
  expect((await watcher.request("health")).ok).toBe(true);

  slow.ws.resume();
  stream.resume();
  // The close frame waits behind the backlog, so it arrives only if the reader catches up within the grace.
  expect([1006, 1008]).toContain((await slow.closed).code);
  expect(await streamEnd).toBe("ECONNRESET");
  const page = await rig.call("sessions.get", { key: "main", limit: 1000 });
  expect([page.messages.length, page.hasMore]).toEqual([LIMITS.pageBytes / LIMITS.messageBytes, true]);
});
