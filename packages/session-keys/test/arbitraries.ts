import { InvalidSessionKeyError } from "@laneway/session-keys";
import * as fc from "fast-check";

export const SEEDED = { seed: 7, numRuns: 3000 };

const WORDS = "agent main direct dm DM group channel room thread Thread topic cron run hook subagent a A".split(" ");
const MARKS = [":", ":", ":", "~", "%", "%3A", "%3a", "%25", "%7E", " ", "/", "..", "İ", "Σ", "ß", "😀"];
const piece = fc.constantFrom(...WORDS, ...MARKS);

/** Text made of the grammar's own words and marks, which is where a parser gets confused. */
export const awkward = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary-ascii", minLength: 1, maxLength: 6 }),
  fc.string({ unit: "binary", minLength: 1, maxLength: 6 }),
);

export const keyLike = fc
  .tuple(fc.constantFrom("", "agent:main:", " Agent:Work:"), fc.array(fc.oneof(piece, awkward), { maxLength: 7 }))
  .map(([prefix, segments]) => prefix + segments.join(":"));

export const name = awkward.map((text) => text.toLowerCase());
export const thread = fc.record({ kind: fc.constantFrom("thread", "topic"), id: awkward });

export function unlessRefused(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof InvalidSessionKeyError) return undefined;
    throw error;
  }
}
