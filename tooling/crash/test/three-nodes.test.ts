import { binPath } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { canStartPostgres } from "@laneway/testkit/postgres";
import { expect, test } from "vitest";
import { ThreeNodes } from "../src/rigs/three-nodes.ts";
import { runRound } from "../src/round.ts";

const options = { skip: !canStartPostgres, timeout: 180_000 };

test("three busy nodes keep their promises through faults of theirs and of the database", options, async () => {
  const makeRig = (rigOptions) => new ThreeNodes(binPath, rigOptions);
  const { violations, counts } = await runRound({ seed: "suite", faults: 4, dir: tempDir(), makeRig });
  expect(violations).toEqual([]);
  const exercised = ["SIGSTOP past the lease", "connections cut", "SIGKILL", "database crash", "outcome answered"];
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(exercised));
});
