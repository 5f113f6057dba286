import { parseDuration, parseSize } from "@laneway/maintenance";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const RUNS = { seed: 1, numRuns: 2000 };
const MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const BYTES = { b: 1, k: 1024, kb: 1024, kib: 1024, mb: 1024 ** 2, gb: 1024 ** 3, gib: 1024 ** 3, tb: 1024 ** 4 };

/** An amount with up to two decimals, spelt as people do, and what it comes to. */
const quantity = (units) =>
  fc
    .record({
      hundredths: fc.integer({ min: 100, max: 99_999 }),
      unit: fc.constantFrom(...Object.keys(units)),
      gap: fc.constantFrom("", " "),
      upper: fc.boolean(),
    })
    .map(({ hundredths, unit, gap, upper }) => ({
      text: `${hundredths / 100}${gap}${upper ? unit.toUpperCase() : unit}`,
      value: (hundredths * units[unit]) / 100,
    }));

test("a duration is the sum of its parts", () => {
  const property = fc.property(fc.array(quantity(MS), { minLength: 1, maxLength: 4 }), (parts) => {
    const sum = parts.reduce((total, { value }) => total + value, 0);
    expect(Math.abs(parseDuration(parts.map(({ text }) => text).join("")) - sum)).toBeLessThanOrEqual(0.501);
  });
  fc.assert(property, RUNS);
});

test("a size is its amount times its unit", () => {
  const property = fc.property(quantity(BYTES), ({ text, value }) => Math.abs(parseSize(text) - value) <= 0.7);
  fc.assert(property, RUNS);
});

test.each([
  ["duration", parseDuration, MS],
  ["size", parseSize, BYTES],
])("a %s with a stray character in it is refused, never half read", (_, parse, units) => {
  const stray = fc.constantFrom(..."-+,_e/%\0\u200b٣５");
  const property = fc.property(quantity(units), stray, fc.nat(), ({ text }, character, offset) => {
    const at = offset % (text.length + 1);
    expect(() => parse(text.slice(0, at) + character + text.slice(at))).toThrow(RangeError);
  });
  fc.assert(property, RUNS);
});

test.each([parseDuration, parseSize])(
  "any text gives a whole number above zero, or a refusal that quotes it",
  (parse) => {
    const piece = fc.oneof(
      fc.constantFrom(..."019. dmskb", "9".repeat(400), "1s ".repeat(30)),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const text = pieces.join("");
      try {
        const value = parse(text);
        return Number.isSafeInteger(value) && value > 0;
      } catch (error) {
        return error instanceof RangeError && error.message.endsWith(JSON.stringify(text));
      }
    });
    fc.assert(property, RUNS);
  },
);
