import { appendFileSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { commit, KEY, say, textsOf } from "@laneway/testkit/store-fixtures";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { linesBackward, linesForward } from "../dist/transcript/lines.js";
import { newState } from "./support/state.ts";

it("splits a file into the same lines in either direction, wherever reads end", async () => {
  const path = join(tempDir(), "lines");
  const nearReadSize = fc
    .tuple(fc.constantFrom(1, 2, 3), fc.integer({ min: -3, max: 1 }))
    .map(([n, off]) => n * 65_536 + off);
  const line = fc.tuple(
    fc.constantFrom("a", "é", "\r", "\u2028", "\0"),
    fc.oneof(fc.nat(3), fc.nat(90_000), nearReadSize),
  );
  const property = fc.asyncProperty(fc.array(line, { maxLength: 8 }), async (specs) => {
    const lines = specs.map(([fill, length]) => Buffer.alloc(length, fill).toString("latin1"));
    const text = lines.join("\n");
    writeFileSync(path, text, "latin1");
    const expected = Array.from(text.matchAll(/[^\n]+\n?/g), (match) => [
      match.index,
      match.index + match[0].length,
      true,
    ]);
    const read = async (batches) =>
      (await Array.fromAsync(batches))
        .flat()
        .map(({ bytes, start, end }) => [
          start,
          end,
          bytes.toString("latin1") === text.slice(start, end).replace("\n", ""),
        ]);
    await using file = await open(path);
    expect(await read(linesForward(file, 0, text.length))).toEqual(expected);
    expect((await read(linesBackward(file, text.length))).reverse()).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("gives back what was appended, through compactions, torn tails, reopens and kills", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.nat(200_000).map((length) => `${length}`.padEnd(length, "é")),
  );
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ say: fc.array(text, { minLength: 1, maxLength: 3 }) }) },
    fc.record({ compact: fc.nat() }),
    fc.record({ tear: fc.integer({ min: 1, max: 40 }) }),
    fc.record({ restart: fc.constantFrom("close", "kill") }),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 14 }),
    fc.integer({ min: 1, max: 5 }),
    async (steps, limit) => {
      let state = newState();
      let store = await state.open();
      const all = (await say(store, KEY, "first")).entries;
      let keptFrom = 0;
      for (const { say: texts, compact, tear, restart } of steps) {
        if (texts) {
          const { entries } = await say(store, KEY, ...texts);
          expect(textsOf(entries)).toEqual(texts);
          all.push(...entries);
        } else if (tear) {
          const torn = `\n{"type":"message","seq":${all.at(-1).seq + 1},"id":"half a record`.slice(0, tear);
          appendFileSync(join(state.dir, `${(await store.row(KEY)).sessionId}.jsonl`), torn);
        } else if (restart) {
          if (restart === "kill") state = state.afterKill();
          await store.close();
          store = await state.open();
        } else {
          keptFrom += compact % (all.length - keptFrom);
          const compaction = { type: "compaction", summary: "s", firstKeptEntryId: all[keptFrom].id, tokensBefore: 1 };
          all.push(...(await commit(store, KEY, { append: [compaction] })).entries);
        }
        expect(await store.context(KEY)).toEqual(all.slice(keptFrom));
      }
      for (const [index, { seq }] of all.entries()) {
        expect((await store.history(KEY, { limit, before: seq })).entries).toEqual(all.slice(0, index).slice(-limit));
        expect((await store.history(KEY, { limit, after: seq, oldestFirst: true })).entries).toEqual(
          all.slice(index + 1).slice(0, limit),
        );
      }
      await store.close();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
