import { ResetPolicy, resetPatch } from "@laneway/maintenance";
import { tempDir } from "@laneway/testkit/folders";
import { expect, test } from "vitest";
import { openStore, say, textsOf } from "./folder.ts";

function expired(config, started, now, { row = {}, ...subject } = {}) {
  const at = Date.parse(started);
  const full = { sessionStartedAt: at, lastInteractionAt: at, updatedAt: at, ...row };
  return new ResetPolicy(config).expiredBy({ row: full, type: "direct", ...subject }, Date.parse(now));
}
const daily = (atHour, timezone) => ({ reset: { atHour, timezone } });

test("a reset hour that the clocks skip comes neither early nor never", () => {
  const config = daily(2, "America/New_York");
  expect(expired(config, "2026-03-07T02:30-05:00", "2026-03-08T01:59-05:00")).toBeUndefined();
  expect(expired(config, "2026-03-07T02:30-05:00", "2026-03-08T03:00-04:00")).toBe("daily");
});

test("a reset hour that the clocks repeat resets once", () => {
  const config = daily(1, "America/New_York");
  expect(expired(config, "2026-11-01T00:30-04:00", "2026-11-01T01:10-04:00")).toBe("daily");
  expect(expired(config, "2026-11-01T01:10-04:00", "2026-11-01T01:10-05:00")).toBeUndefined();
  expect(expired(config, "2026-11-01T01:10-04:00", "2026-11-02T01:00-05:00")).toBe("daily");
});

test("the configured zone decides", () => {
  expect(expired(daily(4, "Asia/Shanghai"), "2026-06-01T19:00Z", "2026-06-01T20:00Z")).toBe("daily");
  expect(expired(daily(4, "Asia/Shanghai"), "2026-06-02T03:00Z", "2026-06-02T05:00Z")).toBeUndefined();
  expect(expired(daily(4, "Asia/Kathmandu"), "2026-06-01T22:14Z", "2026-06-01T22:15Z")).toBe("daily");
});

test("machine turns delay neither rule", () => {
  const row = { updatedAt: Date.parse("2026-06-01T12:55Z") };
  expect(
    expired({ reset: { timezone: "UTC", idleMinutes: 60 } }, "2026-06-01T10:00Z", "2026-06-01T13:00Z", { row }),
  ).toBe("idle");
  expect(expired(daily(12, "UTC"), "2026-06-01T10:00Z", "2026-06-01T13:00Z", { row })).toBe("daily");
});

test("a person's message delays the idle rule, and the first rule to expire wins", () => {
  const config = { idleMinutes: 60, ...daily(4, "UTC") };
  const row = { lastInteractionAt: Date.parse("2026-06-01T12:30Z") };
  expect(expired(config, "2026-06-01T10:00Z", "2026-06-01T13:00Z", { row })).toBeUndefined();
  expect(expired(config, "2026-06-01T01:00Z", "2026-06-01T09:00Z")).toBe("idle");
  expect(expired(config, "2026-06-01T03:30Z", "2026-06-01T09:00Z")).toBe("daily");
});

test("a channel's rule goes before a type's, and that before the general one", () => {
  const config = {
    ...daily(4, "UTC"),
    resetByType: { dm: { mode: "idle", idleMinutes: 600 } },
    resetByChannel: { slack: { idleMinutes: 5 } },
  };
  const check = (subject) => expired(config, "2026-06-01T03:00Z", "2026-06-01T05:00Z", subject);
  expect([check({ type: "group" }), check({}), check({ channel: "slack" })]).toEqual(["daily", undefined, "idle"]);
});

test("a reset clears the counters, and keeps the settings and the old history", async () => {
  const store = await openStore(tempDir());
  const key = "agent:main:main";
  const settings = { label: "Home", modelOverride: "m2", queueMode: "steer", sendPolicy: "deny" };
  const before = await say(store, key, "old", {
    patch: { ...settings, totalTokens: 900, compactionCount: 2, status: "failed" },
  });
  const { row } = await say(store, key, "new", { restart: "empty", patch: resetPatch() });
  expect(row).toMatchObject({ ...settings, totalTokens: 0, compactionCount: 0 });
  expect(row.status).toBeUndefined();
  expect(await textsOf(store, key, before.row.sessionId)).toEqual(["old"]);
});
