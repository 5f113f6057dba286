import { canonicalKey, createRouter, parentKey, parseKey } from "@laneway/session-keys";
import { describe, expect, test } from "vitest";

const dm = (channel, peerId, more = {}) => ({ agentId: "main", channel, chatType: "direct", peerId, ...more });

test.each([
  [undefined, "telegram:direct:5"],
  ["main", "home"],
  ["per-peer", "direct:5"],
  ["per-channel-peer", "telegram:direct:5"],
  ["per-account-channel-peer", "telegram:bot:direct:5"],
])("dmScope %s routes a direct message to %s, and leaves groups alone", (dmScope, rest) => {
  const route = createRouter({ dmScope, mainKey: "Home" });
  const source = dm("Telegram", "5", { accountId: "Bot" });
  expect(route(source)).toBe(`agent:main:${rest}`);
  expect(route({ ...source, chatType: "group" })).toBe("agent:main:telegram:group:5");
});

test("a missing account is the default one", () => {
  expect(createRouter({ dmScope: "per-account-channel-peer" })(dm("irc", "a"))).toBe("agent:main:irc:default:direct:a");
});

test("ids that differ by case or separators get sessions of their own, and come back exactly", () => {
  const route = createRouter();
  const ids = [
    "@Kim:x.test",
    "@kim:x.test",
    "aB+/c=",
    "Ab+/c=",
    "a:b",
    "a::b",
    "a_b",
    "a/b",
    "a%3Ab",
    "a",
    "a ",
    "direct:7",
    "g:thread:1",
  ];
  const keys = new Set();
  for (const chatType of ["direct", "group", "channel", "room"]) {
    for (const peerId of ids) {
      const key = canonicalKey(route(dm("matrix", peerId, { chatType })));
      expect(parseKey(key)).toEqual({ agentId: "main", kind: chatType, channel: "matrix", peerId });
      expect(parentKey(key)).toBeUndefined();
      keys.add(key);
    }
  }
  expect(keys.size).toBe(ids.length * 4);
});

test("a thread's parent is its chat", () => {
  const route = createRouter();
  const key = route(dm("slack", "U1", { thread: { kind: "thread", id: "../x:Y" } }));
  expect(parentKey(key)).toBe(route(dm("slack", "U1")));
  expect(parseKey(key).thread).toEqual({ kind: "thread", id: "../x:Y" });
});

test.each([
  [dm("irc", ""), /peerId is empty/],
  [dm("", "a"), /channel is empty/],
  [dm("irc", "a", { thread: { kind: "thread", id: "" } }), /thread id is empty/],
  [dm("irc", "a", { chatType: "forum" }), /unknown kind "forum"/],
  [dm("irc", "\uD83D"), /surrogate/],
  [dm("irc", ":".repeat(200)), /over 512/],
])("a bad source is refused (%#)", (source, cause) => {
  expect(() => createRouter()(source)).toThrow(cause);
});

test("an unknown scope is refused", () => {
  expect(() => createRouter({ dmScope: "peer" })).toThrow(/Unknown dmScope "peer"; use one of/);
});

describe("identity links", () => {
  const identityLinks = { Kim: ["Telegram:5", "matrix:@Kim:x.test", "+15550100"] };
  const route = createRouter({ dmScope: "per-peer", identityLinks });
  const kim = "agent:main:direct:~kim";

  test("join one person's ids", () => {
    const sources = [
      dm("telegram", "5"),
      dm("Matrix", "@Kim:x.test"),
      dm("signal", "+15550100"),
      dm("sms", "+15550100"),
    ];
    expect(sources.map(route)).toEqual([kim, kim, kim, kim]);
  });

  test.each([
    dm("irc", "kim"),
    dm("irc", "~kim"),
    dm("irc", "5"),
    dm("irc", "Telegram:5"),
    dm("matrix", "@kim:x.test"),
    dm("matrix:@Kim", "x.test"),
    dm("telegram", "5", { chatType: "group" }),
  ])("let nobody else in: $channel $peerId", (source) => {
    expect(parseKey(route(source))).toMatchObject({ peerId: source.peerId });
    expect(route(source)).not.toBe(kim);
  });

  test("keep channels apart under the default scope", () => {
    expect(createRouter({ identityLinks })(dm("telegram", "5"))).toBe("agent:main:telegram:direct:~kim");
  });

  test.each([
    [{ a: ["irc:1"], b: ["IRC:1"] }, /under both "a" and "b"/],
    [{ a: ["1"], b: ["irc:1"] }, /under both "a" and "b"/],
    [{ a: ["irc:1"], b: ["1"] }, /under both "a" and "b"/],
    [{ a: ["irc:1"], A: ["irc:2"] }, /differ only by case/],
    [{ a: ["irc:"] }, /without a peer id/],
    [{ "": ["irc:1"] }, /empty name/],
  ])("%j is refused", (links, cause) => {
    expect(() => createRouter({ identityLinks: links })).toThrow(cause);
  });

  test("the same id on two channels may be two people", () => {
    const two = createRouter({ dmScope: "per-peer", identityLinks: { a: ["irc:1"], b: ["sms:1"] } });
    expect([two(dm("irc", "1")), two(dm("sms", "1"))]).toEqual(["agent:main:direct:~a", "agent:main:direct:~b"]);
  });
});
