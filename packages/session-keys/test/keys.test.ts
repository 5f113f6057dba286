import { globSync, readFileSync } from "node:fs";
import {
  agentIdOf,
  buildKey,
  canonicalKey,
  isMachineKey,
  normalizeAgentId,
  parentKey,
  parseKey,
} from "@laneway/session-keys";
import { referenceData } from "@laneway/testkit/folders";
import { describe, expect, test } from "vitest";

const refusal = (cause) =>
  expect.objectContaining({ code: "INVALID_SESSION_KEY", message: expect.stringMatching(cause) });

describe("canonical keys", () => {
  test.each([
    ["main", "agent:work:home"],
    [" MAIN\r\n", "agent:work:home"],
    ["\uFEFFTrip", "agent:work:trip"],
    ["Café Trip", "agent:work:café trip"],
    ["global", "agent:work:global"],
    ["cron:Nightly", "agent:work:cron:nightly"],
    ["agent:work:main", "agent:work:main"],
    ["AGENT:Ops:Matrix:Group:AbC:Thread:Xy", "agent:ops:matrix:group:AbC:thread:Xy"],
    ["agent:ops:telegram:dm:5", "agent:ops:telegram:direct:5"],
    ["agent:ops:dm:5", "agent:ops:direct:5"],
    ["direct:~Alice", "agent:work:direct:~alice"],
    ["matrix:direct:@Kim:X.test", "agent:work:matrix:direct:@Kim:X.test"],
  ])("%j is %s", (input, key) => {
    expect(canonicalKey(input, { defaultAgentId: "Work", mainKey: "Home" })).toBe(key);
  });

  test.each([
    ["", /empty/],
    ["  ", /empty/],
    ["a\nb", /control characters/],
    ["agent:main:a\0", /control characters/],
    ["a\uD83D", /surrogate/],
    ["agent:main", /agent:<agentId>:<name>/],
    ["agent:main:", /agent:<agentId>:<name>/],
    ["agent::main", /agent id/],
    ["agent:../x:main", /agent id "..\/x"/],
  ])("%j is refused, with the cause", (input, cause) => {
    expect(() => canonicalKey(input)).toThrow(refusal(cause));
  });

  test("the length limit counts the agent prefix", () => {
    expect(canonicalKey("x".repeat(501))).toHaveLength(512);
    expect(() => canonicalKey("x".repeat(502))).toThrow(refusal(/over 512/));
    expect(() => canonicalKey(`agent:main:${"x".repeat(502)}`)).toThrow(refusal(/over 512/));
  });

  test("bad defaults are refused", () => {
    expect(() => canonicalKey("main", { mainKey: "cron:x" })).toThrow(refusal(/mainKey/));
    expect(() => canonicalKey("main", { defaultAgentId: ".." })).toThrow(refusal(/agent id/));
  });
});

describe("shapes", () => {
  test.each([
    ["main", { kind: "main", name: "main" }],
    ["dashboard:1f", { kind: "named", name: "dashboard:1f" }],
    ["direct:Kim", { kind: "direct", peerId: "Kim" }],
    ["direct:~kim", { kind: "direct", peerId: "kim", linked: true }],
    ["matrix:direct:@Kim%3Ax.test", { kind: "direct", channel: "matrix", peerId: "@Kim:x.test" }],
    ["irc:bot:direct:Kim", { kind: "direct", channel: "irc", accountId: "bot", peerId: "Kim" }],
    [
      "telegram:group:-1:topic:42",
      { kind: "group", channel: "telegram", peerId: "-1", thread: { kind: "topic", id: "42" } },
    ],
    ["slack:channel:C1", { kind: "channel", channel: "slack", peerId: "C1" }],
    ["hook:room:R", { kind: "room", channel: "hook", peerId: "R" }],
    ["cron:j", { kind: "cron", jobId: "j" }],
    ["cron:j:run:r", { kind: "cron", jobId: "j", runId: "r" }],
    ["hook:mail:7", { kind: "hook", id: "mail:7" }],
    ["subagent:s", { kind: "subagent", id: "s" }],
  ])("%s is parsed and built", (rest, parts) => {
    const key = `agent:ops:${rest}`;
    expect(parseKey(key)).toStrictEqual({ agentId: "ops", ...parts });
    expect(buildKey({ agentId: "ops", ...parts })).toBe(key);
    expect(isMachineKey(key)).toBe(["cron", "hook", "subagent"].includes(parts.kind));
  });

  test("the main session is the one that mainKey names", () => {
    expect(parseKey("agent:a:home", { mainKey: "Home" }).kind).toBe("main");
    expect(parseKey("agent:a:main", { mainKey: "Home" }).kind).toBe("named");
  });

  test("an id that OpenClaw left unescaped is read whole", () => {
    expect(parseKey("agent:a:matrix:room:!r:x.test")).toMatchObject({ kind: "room", peerId: "!r:x.test" });
    expect(parseKey("agent:a:irc:direct:100%")).toMatchObject({ peerId: "100%" });
  });

  test("only a thread or topic has a parent", () => {
    expect(parentKey("agent:a:slack:channel:C1:thread:1.2")).toBe("agent:a:slack:channel:C1");
    expect(parentKey("agent:a:main:topic:9")).toBe("agent:a:main");
    expect(parentKey("agent:a:thread:1")).toBeUndefined();
    expect(parentKey("agent:a:cron:j:run:r")).toBeUndefined();
  });

  test.each([
    { kind: "named", name: "telegram:direct:5" },
    { kind: "named", name: "trip:thread:1" },
    { kind: "hook", id: "group:5" },
    { kind: "cron", jobId: "j:run:r" },
  ])("%j cannot be built into another session's key", (parts) => {
    expect(() => buildKey({ agentId: "a", ...parts })).toThrow(refusal(/another session/));
  });
});

test("an agent id is never a path", () => {
  expect(agentIdOf("agent:Work:main")).toBe("work");
  expect(() => agentIdOf("agent:..:main")).toThrow(refusal(/agent id/));
  expect(() => agentIdOf("main")).toThrow(refusal(/full key/));
  expect(["Sales Team!", "../x", "", "_a"].map(normalizeAgentId)).toEqual(["sales-team", "x", "main", "a"]);
});

const recordings = referenceData("openclaw");

test.skipIf(!recordings)("every key that OpenClaw stored or sent is canonical and builds back", () => {
  const files = globSync([`${recordings}/state-*/agents/*/sessions/sessions.json`, `${recordings}/wire-*.jsonl`]);
  const keys = new Set(files.flatMap((file) => readFileSync(file, "utf8").match(/(?<=")agent:[^"\\]+(?=")/g) ?? []));
  expect(keys.size).toBeGreaterThan(10);
  for (const key of keys) {
    expect(canonicalKey(key)).toBe(key);
    expect(buildKey(parseKey(key))).toBe(key);
  }
});
