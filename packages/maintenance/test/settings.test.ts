import { parseDuration, parseSize, resolveCleanupSettings } from "@laneway/maintenance";
import { expect, test } from "vitest";
import { DAY } from "./folder.ts";

test("durations and sizes are read as people write them", () => {
  expect(["30d", " 1.5H ", "1h30m", "2 w", "250ms"].map(parseDuration)).toEqual([
    30 * DAY,
    5_400_000,
    5_400_000,
    14 * DAY,
    250,
  ]);
  expect(["10mb", "1.5 GiB", "2k", "7b", "4096", 4096].map(parseSize)).toEqual([
    10 * 2 ** 20,
    1.5 * 2 ** 30,
    2048,
    7,
    4096,
    4096,
  ]);
});

test("the defaults only warn, and later ones follow earlier ones", () => {
  expect(resolveCleanupSettings()).toEqual({
    mode: "warn",
    pruneAfterMs: 30 * DAY,
    maxEntries: 500,
    rotateBytes: 10 * 2 ** 20,
    archiveRetentionMs: 30 * DAY,
  });
  expect(resolveCleanupSettings({ pruneDays: 7, maxDiskBytes: "10mb" })).toMatchObject({
    archiveRetentionMs: 7 * DAY,
    budget: { maxBytes: 10 * 2 ** 20, highWaterBytes: 8 * 2 ** 20 },
  });
  expect(resolveCleanupSettings({ resetArchiveRetention: false }).archiveRetentionMs).toBe(Infinity);
});

const malformed = [0, -1, "0", "", "-5", " ", "1e3", null, true, Number.NaN, Infinity, "lots"];
test.each([
  ...["pruneAfter", "resetArchiveRetention"].map((field) => [
    field,
    ["0d", "-1d", 30, "30", "6m", "30x", "1d-2h", "d"],
  ]),
  ...["rotateBytes", "maxDiskBytes", "highWaterBytes"].map((field) => [
    field,
    ["0mb", "-1gb", 500, "500", "5b", "1,5gb", "mb", false],
  ]),
  ["highWaterBytes", ["2gb"]],
  ["maxEntries", [0.5, "500", false]],
  ["pruneDays", [0.5, "7d"]],
  ["mode", ["Enforce"]],
])("a value of %s that could empty the store is refused by name", (field, values) => {
  for (const value of [...malformed, ...values]) {
    expect(() => resolveCleanupSettings({ maxDiskBytes: "1gb", [field]: value }), String(value)).toThrow(
      `session.maintenance.${field}:`,
    );
  }
});

test("a setting that would be ignored is refused", () => {
  expect(() => resolveCleanupSettings({ highWaterBytes: "1gb" })).toThrow("without maxDiskBytes");
  expect(() => resolveCleanupSettings({ pruneAfter: "1d", pruneDays: 90 })).toThrow("remove one");
});
