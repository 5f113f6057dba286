import { InvalidArgumentError } from "commander";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { duration, wholeNumber } from "../dist/options.js";

const RUNS = { seed: 1, numRuns: 2000 };

test("a duration is its amount times its unit, or the option's own unit", () => {
  const units = Object.entries({ ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000, "": 60_000 });
  const property = fc.property(fc.nat(9999), fc.constantFrom(...units), (amount, [unit, ms]) => {
    expect(duration("m")(`${amount}${unit}`)).toBe(amount * ms);
  });
  fc.assert(property, RUNS);
});

test.each([
  ["duration", duration("s")],
  ["count", wholeNumber(0)],
])("any text is an exact %s, or wrong usage", (_, parse) => {
  const piece = fc.oneof(
    fc.constantFrom(..."019.-e smhd", "9".repeat(20), "9".repeat(400)),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 3 }), (pieces) => {
    try {
      const value = parse(pieces.join(""));
      return Number.isSafeInteger(value) && value >= 0;
    } catch (error) {
      return error instanceof InvalidArgumentError;
    }
  });
  fc.assert(property, RUNS);
});
