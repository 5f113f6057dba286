import {
  clipText,
  clipToTokens,
  contextSize,
  estimateTokens,
  resolveBudget,
  shouldCompact,
  shouldFlush,
} from "@laneway/compaction";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  assistant,
  call,
  chinese,
  image,
  itemsOf,
  prose,
  result,
  SEEDED,
  times,
  toolStep,
  usage,
  user,
} from "./messages.ts";

const large = resolveBudget({ contextWindow: 200_000 });

describe("estimateTokens", () => {
  test("charges a token for each Chinese, Japanese or Korean character, and far less for English", () => {
    for (const char of "汉あ한") expect(estimateTokens(char.repeat(1000))).toBe(1000);
    expect(estimateTokens("a".repeat(3500))).toBe(1000);
  });

  test("counts an image the same whatever its file size", () => {
    const small = estimateTokens(user([image]));
    expect(small).toBeGreaterThan(1000);
    expect(estimateTokens(user([{ ...image, data: "A".repeat(1e6) }]))).toBe(small);
  });

  test("counts the arguments of tool calls", () => {
    expect(estimateTokens(assistant([call("a", { file: { body: chinese(500) } })]))).toBeGreaterThan(500);
  });
});

describe("clipping", () => {
  test("never splits an emoji", () => {
    expect([-1, 0, 1, 2, 3, 4, 9].map((max) => clipText("a😀b", max))).toEqual([
      "",
      "",
      "a",
      "a",
      "a😀",
      "a😀b",
      "a😀b",
    ]);
  });

  test("to tokens gives the longest well-formed start that fits", async () => {
    const texts = fc.string({ unit: fc.constantFrom("a", "é", "汉", "😀"), maxLength: 60, size: "max" });
    const property = fc.property(texts, fc.nat(40), (whole, max) => {
      const starts = [...whole].map((_, n, chars) => chars.slice(0, n + 1).join(""));
      expect(clipToTokens(whole, max)).toBe(starts.findLast((start) => estimateTokens(start) <= max) ?? "");
    });
    await fc.assert(property, SEEDED);
  });
});

describe("resolveBudget", () => {
  test("has the stated defaults on a large window", () => {
    expect(large).toMatchObject({ reserveTokens: 20_000, keepRecentTokens: 20_000, softThresholdTokens: 4000 });
    expect(resolveBudget({ contextWindow: 200_000, reserveTokensFloor: 0 }).reserveTokens).toBe(16_384);
    expect(resolveBudget({ contextWindow: 200_000, reserveTokens: 30_000 }).reserveTokens).toBe(30_000);
  });

  test("scales down to a window smaller than the reserve, so small talk triggers nothing", () => {
    const budget = resolveBudget({ contextWindow: 16_000 });
    expect(budget).toMatchObject({ reserveTokens: 4000, keepRecentTokens: 4000, softThresholdTokens: 1600 });
    const size = contextSize({ items: itemsOf(times(3, () => [user("hi"), assistant("hello")])) }, budget, 2000);
    expect([shouldCompact(size, budget), shouldFlush(size, budget, { compactionCount: 0 })]).toEqual([false, false]);
  });

  test.each([{ contextWindow: 0 }, { contextWindow: Number.NaN }, { keepRecentTokens: -1 }])("refuses %o", (bad) => {
    expect(() => resolveBudget({ contextWindow: 1000, ...bad })).toThrow(
      expect.objectContaining({ code: "INVALID_BUDGET", message: expect.stringContaining(Object.keys(bad)[0]) }),
    );
  });
});

describe("thresholds", () => {
  test("compaction is due once the context reaches into the reserve", () => {
    expect([180_000, 180_001].map((size) => shouldCompact(size, large))).toEqual([false, true]);
  });

  test("a flush is due before it, once in each cycle, also when one turn jumps past both", () => {
    expect(shouldFlush(176_000, large, { compactionCount: 0 })).toBe(false);
    expect(shouldFlush(176_001, large, { compactionCount: 0 })).toBe(true);
    expect(shouldFlush(190_000, large, { compactionCount: 0, flushedAtCount: 0 })).toBe(false);
    expect(shouldFlush(190_000, large, { compactionCount: 1, flushedAtCount: 0 })).toBe(true);
  });
});

describe("contextSize", () => {
  const sizeOf = (messages, state = {}, fixedTokens = 0) =>
    contextSize({ ...state, items: itemsOf(messages) }, large, fixedTokens);

  test("is the last call's usage plus what follows, not the sum of a turn's calls", () => {
    const cached = usage({ input: 100, cacheRead: 50_000, output: 20 });
    const loop = times(6, (n) => [assistant([call(`c${n}`)], cached), result(`c${n}`, chinese(1000))]);
    expect(sizeOf([user("go"), ...loop], {}, 3000)).toBe(50_120 + estimateTokens(result("c5", chinese(1000))));
  });

  test("ignores usage from before the summary, and trusts the first call after it", () => {
    const kept = [user(chinese(25_000)), assistant("ok", usage({ input: 190_000 }))];
    const state = { summary: "Earlier.", keptCount: kept.length };
    expect(sizeOf([...kept, user("hi")], state) / 25_000).toBeCloseTo(1, 1);
    expect(sizeOf(kept, { summary: "Earlier." }) / 25_000).toBeCloseTo(1, 1);
    expect(sizeOf([...kept, user("hi"), assistant("hello", usage({ input: 26_000 }))], state)).toBe(26_000);
  });

  test.each([
    ["missing", { usage: undefined }],
    ["zero", usage({})],
    ["implausibly small", usage({ input: 10, output: 5 })],
    ["from an aborted call", { ...usage({ input: 90_000 }), stopReason: "aborted" }],
  ])("is estimated, with the fixed prompt, when usage is %s", (_name, fields) => {
    const messages = [user(chinese(9000)), assistant("ok", fields)];
    expect(sizeOf(messages, {}, 500)).toBe(estimateTokens(messages) + 500);
  });

  test("counts an oversized result as the model will see it", () => {
    expect(sizeOf([user("go"), ...toolStep("a", prose(500_000))])).toBeLessThan(large.reserveTokens);
  });
});
