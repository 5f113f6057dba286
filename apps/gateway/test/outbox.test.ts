import { DeliveryError } from "@laneway/gateway";
import { lastingPort } from "@laneway/testkit/loopback";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { lastWord, QUICK, SECRET, startBridgeRig, startReceiver } from "./channel-rig.ts";
import { gate, merge, startRig } from "./rig.ts";

const never = () => new Promise(() => {});
const warnings = async (rig) => (await rig.call("status")).warnings.join("\n");
const outboxHolds = (rig, deliveries) => expect.poll(() => rig.outbox(), { timeout: 10_000 }).toMatchObject(deliveries);

test.each([
  ["refuses", () => 503, 0],
  ["hangs", never, 30_000],
])(
  "a receiver that %s delays that route alone, which then arrives in order under the same ids",
  async (_, fail, hangsMs) => {
    const clock = new ManualClock();
    const rig = await startBridgeRig({ clock, config: { outbox: { timeoutMs: 30_000 } } });
    const asTimePasses = (read) =>
      expect.poll(() => {
        clock.advance(20);
        return read();
      });
    const { receiver } = rig;
    receiver.answer = ({ peerId }) => (peerId === "ann" ? fail() : 204);
    for (const text of ["one", "two", "three"]) await rig.say(text);
    await rig.say("hi", { peerId: "bob" });
    await receiver.until(() => receiver.texts("bob").length > 0 && receiver.attempts.length > 1);
    await expect.poll(() => rig.outbox()).toHaveLength(3);
    clock.advance(hangsMs);
    await asTimePasses(() => receiver.attempts.length).toBeGreaterThan(2);
    await expect.poll(() => warnings(rig)).toContain("waiting to be delivered");
    receiver.answer = () => 204;
    clock.advance(hangsMs);
    await asTimePasses(() => rig.outbox()).toEqual([]);
    expect(receiver.texts("ann")).toEqual(["re one", "re two", "re three"]);
    expect(new Set(receiver.attempts.map(({ id, webhookId }) => id + webhookId)).size).toBe(4);
    expect(await warnings(rig)).toBe("");
  },
);

test("a receiver that is not listening is named as the cause, and delays no other channel", async () => {
  const url = `http://127.0.0.1:${await lastingPort()}`;
  const refusals = ["::1", "127.0.0.1"].map((address) => new Error(`connect ECONNREFUSED ${address}`));
  const rig = await startBridgeRig({
    config: { channels: { bridges: { dead: { webhook: { url, secret: SECRET } } } } },
    channels: [{ name: "dual", send: () => Promise.reject(new AggregateError(refusals)) }],
  });
  for (const channel of ["dead", "dual", "chat"]) await rig.say(channel, { channel });
  await outboxHolds(rig, [
    { state: "pending", lastError: expect.stringMatching(/cannot be reached: .*ECONNREFUSED/) },
    { state: "pending", lastError: "connect ECONNREFUSED ::1; connect ECONNREFUSED 127.0.0.1" },
  ]);
  expect(rig.receiver.texts("ann")).toEqual(["re chat"]);
});

test("a delivery whose retries run out fails visibly, holds up nothing, and can be retried", async () => {
  const rig = await startBridgeRig({ config: { outbox: { maxAttempts: 3 } } });
  rig.receiver.answer = ({ text }) => (text === "re one" ? 500 : 204);
  await rig.say("one");
  await rig.say("two");
  await outboxHolds(rig, [{ state: "failed", attempts: 3, lastError: "the webhook answered 500", preview: "re one" }]);
  await rig.reopen();
  expect(await warnings(rig)).toContain("1 reply could not be delivered");
  rig.receiver.answer = () => 204;
  await rig.call("outbox.retry", { id: (await rig.outbox())[0].id });
  await rig.outboxEmptied();
  expect(rig.receiver.texts("ann")).toEqual(["re two", "re one"]);
  await expect(rig.call("outbox.retry", { id: "nothing" })).rejects.toThrow("no delivery");
});

test("waits double, Retry-After lengthens them, and 410 ends a delivery at once", async () => {
  const clock = new ManualClock();
  const rig = await startBridgeRig({ clock, config: { outbox: { minDelayMs: 100, maxDelayMs: 300 } } });
  const answers = [500, 404, 401, [429, { "retry-after": "2" }], 410];
  rig.receiver.answer = () => answers.shift();
  await rig.say("hi");
  for (const [index, waitMs] of [100, 200, 300, 2000].entries()) {
    await outboxHolds(rig, [{ attempts: index + 1, nextAttemptAt: clock.now() + waitMs }]);
    clock.advance(waitMs);
  }
  await outboxHolds(rig, [{ attempts: 5, state: "failed" }]);
  expect(rig.receiver.attempts).toEqual(Array(5).fill(rig.receiver.attempts[0]));
});

test("a group does not wait for a person who has the same id", async () => {
  const rig = await startBridgeRig();
  rig.receiver.answer = ({ chatType }) => (chatType === "direct" ? 503 : 204);
  await rig.say("one", { peerId: "7" });
  await rig.say("two", { peerId: "7", chatType: "group" });
  await rig.receiver.until(() => rig.receiver.taken.length > 0);
  expect(rig.receiver.texts("7")).toEqual(["re two"]);
});

test("a redirect is not followed, and a restart sends what waits to the config's new address", async () => {
  const rig = await startBridgeRig();
  const other = await startReceiver();
  rig.receiver.answer = () => [307, { location: other.url }];
  await rig.say("hi");
  await outboxHolds(rig, [{ lastError: "the webhook answered 307" }]);
  rig.writeConfig(QUICK);
  await rig.gateway.restart();
  await outboxHolds(rig, [{ state: "pending", lastError: expect.stringContaining("no way to send") }]);
  expect(other.attempts).toEqual([]);
  rig.writeConfig(merge(QUICK, other.config));
  await rig.gateway.restart();
  await other.until(() => other.taken.length > 0);
  expect(other.texts("ann")).toEqual(["re hi"]);
});

test("a stop cuts a hanging attempt, a passing gateway sends nothing, and the next start delivers", async () => {
  const rig = await startBridgeRig();
  const { receiver } = rig;
  receiver.answer = never;
  await rig.say("hi");
  await receiver.until(() => receiver.attempts.length > 0);
  await rig.stop();
  receiver.answer = () => 204;
  const passing = await startRig({ stateDir: rig.stateDir, config: rig.base, passing: { key: "main" } });
  await passing.ask("hello");
  await passing.stop();
  expect(receiver.attempts).toHaveLength(1);
  await rig.start();
  await rig.outboxEmptied();
  expect(receiver.taken).toEqual([receiver.attempts[0]]);
  expect(rig.model.requestCount).toBe(1);
});

test("silence sends nothing, and a failure sends a notice without the provider's words", async () => {
  const replies = ["NO_REPLY", { status: 400, error: "account 12345 is overdrawn" }];
  const rig = await startBridgeRig({ respond: () => replies.shift() });
  await rig.say("one");
  await rig.say("two");
  await rig.outboxEmptied();
  expect(rig.receiver.taken).toMatchObject([{ type: "message.notice", text: expect.not.stringContaining("12345") }]);
});

test("a limited token sees and retries only its own deliveries", async () => {
  const key = "agent:main:chat:direct:ann";
  const bridge = { token: "bridge-token", scopes: ["operator.write"], keyPrefix: key };
  const rig = await startBridgeRig({ config: { gateway: { auth: { tokens: { bridge } } } } });
  rig.receiver.answer = () => 410;
  await rig.say("hi", { peerId: "bob" });
  await rig.say("hi");
  const [bobs, anns] = await rig.outbox();
  const { call } = await rig.connect({ token: "bridge-token" });
  expect((await call("outbox.list", { key })).deliveries).toMatchObject([{ id: anns.id }]);
  await expect(call("outbox.list", {})).rejects.toThrow("limited");
  await expect(call("outbox.list", { key: bobs.sessionKey })).rejects.toThrow("limited");
  await expect(call("outbox.retry", { id: bobs.id })).rejects.toThrow("no delivery");
});

test("a program's own channel receives, resumes from saved progress, outlasts a restart and stops with the gateway", async () => {
  const [started, delivered] = [gate(), gate()];
  const hosts = [];
  const channel = {
    name: "own",
    start(host) {
      hosts.push(host);
      started.open(host);
    },
    async send(delivery) {
      if (delivery.progress) return delivered.open(delivery);
      await delivery.saveProgress({ parts: 1 });
      throw new DeliveryError("slow down", { retryAfterMs: 10 });
    },
  };
  const rig = await startRig({ config: QUICK, respond: lastWord, channels: [channel] });
  const host = await started.opened;
  await rig.gateway.restart();
  await expect(host.ingest({ chatType: "direct", peerId: 5, text: "hi", messageId: "1" })).rejects.toThrow("peerId");
  await host.ingest({ chatType: "direct", peerId: "ann", text: "hi", messageId: "1" });
  expect(await delivered.opened).toMatchObject({ text: "re hi", to: { peerId: "ann" }, progress: { parts: 1 } });
  expect(hosts.map(({ signal }) => signal.aborted)).toEqual([false]);
  await rig.stop();
  expect(host.signal.aborted).toBe(true);
  await expect(startRig({ channels: [channel, channel] })).rejects.toThrow('two channels are named "own"');
});
