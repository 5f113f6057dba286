import { binPath } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { expect, test } from "vitest";
import { OneProcess } from "../src/rigs/one-process.ts";
import { runRound } from "../src/round.ts";
import { SOURCES } from "../src/sources.ts";

test("a busy gateway keeps its promises through eight kills", { timeout: 240_000 }, async () => {
  const makeRig = (options) => new OneProcess(binPath, options);
  const { violations, counts } = await runRound({ seed: "suite", faults: 8, dir: tempDir(), makeRig });
  expect(violations).toEqual([]);
  const exercised = ["SIGKILL at work", "outcome answered", "tool runs", "delivered", "subagents"];
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining([...exercised, ...SOURCES.map(({ name }) => `from ${name}`)]),
  );
});
