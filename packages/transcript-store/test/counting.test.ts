import { renameSync } from "node:fs";
import { join } from "node:path";
import { KEY } from "@laneway/testkit/store-fixtures";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { HEADER, jsonl, stateWith } from "./support/state.ts";

const message = (content) => ({ role: "user", content, timestamp: 1 });
const KINDS = {
  usual: (text) => JSON.stringify({ type: "message", message: message(text) }),
  reordered: (text) => JSON.stringify({ message: message(text), type: "message" }),
  numbered: (text) => JSON.stringify({ type: "message", seq: 1000, message: message(text) }),
  uncounted: (text) => JSON.stringify({ type: "custom", customType: "note", data: text }),
  blank: () => "",
};

it("counts a transcript's messages wherever its lines fall among the reads", async () => {
  const nearRead = fc.tuple(fc.constantFrom(16_352, 1_048_544, 1_064_896), fc.integer({ min: -200, max: 40 }));
  const length = fc.oneof(
    fc.nat(40),
    nearRead.map(([size, offset]) => size + offset),
  );
  const lines = fc.array(fc.tuple(fc.constantFrom(...Object.keys(KINDS)), length), { maxLength: 7 });
  const state = stateWith("");
  const store = await state.open();
  const property = fc.asyncProperty(lines, fc.boolean(), fc.boolean(), async (specs, headed, ended) => {
    const body = specs.map(([kind, size]) => KINDS[kind]("x".repeat(size))).join("\n");
    state.write({ "next.tmp": `${headed ? jsonl(HEADER) : ""}${body}${ended ? "\n" : ""}` });
    renameSync(join(state.dir, "next.tmp"), state.path);
    const step = (seq, [kind]) => (kind === "numbered" ? 1000 : seq + Number(kind === "usual" || kind === "reordered"));
    expect((await store.history(KEY, { limit: 1 })).lastSeq).toBe(specs.reduce(step, 0));
  });
  await fc.assert(property, { seed: 1, numRuns: 75 });
});
