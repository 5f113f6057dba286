import {
  agentIdOf,
  buildKey,
  canonicalKey,
  createRouter,
  legacySpellings,
  mayAdopt,
  normalizeAgentId,
  parentKey,
  parseKey,
} from "@laneway/session-keys";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { awkward, keyLike, name, SEEDED, thread, unlessRefused } from "./arbitraries.ts";

const shape = (kinds, fields, optional = {}) =>
  fc.record(
    { agentId: fc.constant("main"), kind: fc.constantFrom(...kinds), ...fields, ...optional, thread },
    { requiredKeys: ["agentId", "kind", ...Object.keys(fields)] },
  );

const chat = fc.oneof(
  shape(["direct"], { peerId: awkward }, { channel: name }),
  shape(["direct"], { peerId: awkward, channel: name, accountId: name }),
  shape(["direct"], { peerId: name, linked: fc.constant(true) }, { channel: name }),
  shape(["group", "channel", "room"], { peerId: awkward, channel: name }),
);

const other = fc.oneof(
  shape(["named"], { name }),
  shape(["cron"], { jobId: name }, { runId: name }),
  shape(["hook", "subagent"], { id: name }),
);

function expectRoundTrip(key, parts) {
  expect(parseKey(key, { mainKey: "home" })).toEqual(parts);
  expect(canonicalKey(key)).toBe(key);
}

test("every chat has a canonical key that parses back to it", async () => {
  await fc.assert(
    fc.property(chat, (parts) => expectRoundTrip(buildKey(parts), parts)),
    SEEDED,
  );
});

test("any other session's key parses back to it, or is refused", async () => {
  const property = fc.property(other, (parts) => {
    const key = unlessRefused(() => buildKey(parts));
    fc.pre(key !== undefined);
    expectRoundTrip(key, parts);
  });
  await fc.assert(property, SEEDED);
});

test("no two sources share a key", async () => {
  const route = createRouter({ dmScope: "per-account-channel-peer", identityLinks: { a: ["link:1"] } });
  const chatType = fc.constantFrom("direct", "group", "channel", "room");
  const source = fc.record({
    channel: name,
    accountId: name,
    chatType,
    peerId: awkward,
    thread: fc.option(thread, { nil: undefined, freq: 2 }),
  });
  const owners = new Map();
  for (const from of await fc.sample(source, { ...SEEDED, numRuns: 20_000 })) {
    const key = route({ agentId: "main", ...from });
    const owner = JSON.stringify({ ...from, accountId: from.chatType === "direct" && from.accountId });
    expect(owners.get(key) ?? owner).toBe(owner);
    owners.set(key, owner);
  }
});

test("any text is refused, or gives a stable key that every function reads", async () => {
  const property = fc.property(fc.oneof(keyLike, awkward), (text) => {
    const key = unlessRefused(() => canonicalKey(text));
    fc.pre(key !== undefined);
    expect(canonicalKey(key, { defaultAgentId: "other", mainKey: "home" })).toBe(key);
    // The space takes it off the short path for plain keys.
    expect(canonicalKey(` ${key}`)).toBe(key);
    const parts = parseKey(key);
    expect(parts.agentId).toBe(agentIdOf(key));
    expect(parentKey(key) !== undefined).toBe("thread" in parts);
    for (const stored of legacySpellings(key, { defaultAgentId: parts.agentId })) {
      expect(mayAdopt(key, stored, {})).toBeTypeOf("boolean");
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 10_000 });
});

test("a legacy row with no origin has at most one heir", async () => {
  const heirs = new Map();
  for (const parts of await fc.sample(chat, { ...SEEDED, numRuns: 10_000 })) {
    const key = buildKey(parts);
    for (const stored of legacySpellings(key, { defaultAgentId: "main" }).filter((old) => mayAdopt(key, old, {}))) {
      expect(heirs.get(stored) ?? key).toBe(key);
      heirs.set(stored, key);
    }
  }
  expect(heirs.size).toBeGreaterThan(1000);
});

test("a normalised agent id is valid and stays as it is", async () => {
  const property = fc.property(fc.oneof(awkward, fc.string({ maxLength: 100, size: "max" })), (text) => {
    const id = normalizeAgentId(text);
    expect(agentIdOf(`agent:${id}:main`)).toBe(id);
    expect(normalizeAgentId(id)).toBe(id);
  });
  await fc.assert(property, SEEDED);
});
