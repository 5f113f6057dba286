import * as fc from "fast-check";
import { expect, test } from "vitest";
import { widthOf, wrap } from "../dist/output/width.js";

test("Chinese breaks between characters, but not before its punctuation, and a path stays whole", () => {
  expect(wrap("你好世界。And /a/long/path/here", 8)).toBe("你好世\n界。And\n/a/long/path/here");
});

test("wrapped text fits, and loses only the spaces at its breaks", () => {
  const words = fc.array(fc.constantFrom("one ", "three ", "東京", "へ", "好。", " ", "\n", "😀 "), { maxLength: 60 });
  const property = fc.property(words, fc.integer({ min: 12, max: 40 }), (pieces, width) => {
    const wrapped = wrap(pieces.join("").replaceAll(/ +/g, " "), width);
    expect(wrapped.replaceAll(/\s/g, "")).toBe(pieces.join("").replaceAll(/\s/g, ""));
    expect(wrapped.split("\n").filter((line) => widthOf(line) > width)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
