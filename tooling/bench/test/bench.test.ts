import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { expect, it } from "vitest";
import { summarize } from "../src/results.ts";
import { Rig } from "../src/rig/rig.ts";
import { burst } from "../src/scenarios/burst.ts";
import { throughput } from "../src/scenarios/throughput.ts";
import { account } from "../src/steps/accounting.ts";
import { tagged } from "../src/steps/texts.ts";
import { repliedTurn } from "../src/steps/turns.ts";
import { formatTable } from "../src/table.ts";
import { floorTarget } from "../src/targets/floor.ts";

const onLinux = it.runIf(process.platform === "linux");

function bench(args: string[], scratch = tempDir()) {
  const script = join(import.meta.dirname, "../src/run.ts");
  return spawnSync(process.execPath, [script, ...args], { encoding: "utf8", env: { TMPDIR: scratch } });
}

onLinux("tells whole messages from lost, cut and doubled ones", async ({ onTestFinished }) => {
  const dir = tempDir();
  const rig = await Rig.create({ target: floorTarget(dir), dir, tmpDir: dir, scenario: {} });
  onTestFinished(() => rig.close());
  await rig.start();
  const [whole, doubled, cut, lost] = [tagged("whole"), tagged("doubled"), tagged("cut"), tagged("lost")];
  for (const text of [whole, doubled, doubled, cut.slice(0, 100)]) await repliedTurn(rig, "key", text);
  expect(await account(rig, "key", [whole, doubled, cut, lost])).toEqual({
    acked: 4,
    reached_model: 2,
    reached_model_at_least_in_part: 3,
    in_history: 2,
    pending: 0,
    duplicates: 1,
  });
});

onLinux("reports a gateway that does not start, with its log, and cleans up", () => {
  const [bin, scratch] = [join(tempDir(), "broken"), tempDir()];
  writeFileSync(bin, "#!/bin/sh\necho out of order; exit 1\n", { mode: 0o700 });
  const { status, stdout } = bench(["--bin", bin, "--only", "crash", "--json"], scratch);
  const error = expect.stringContaining("out of order");
  expect(JSON.parse(stdout).runs).toMatchObject([
    { scenario: "crash-kill", error },
    { scenario: "crash-term", error },
  ]);
  expect([status, readdirSync(scratch)]).toEqual([1, []]);
});

it("shows medians with their ratio to the floor, and a loss in a single run", () => {
  const runsOf = (scenario: string, target: string, figure: string, values: number[]) =>
    values.map((value) => ({ scenario, target, figures: { [figure]: value } }));
  const results = summarize("laneway", [
    ...runsOf("throughput", "laneway", "turns_per_s", [900, 1500, 1000]),
    ...runsOf("throughput", "floor", "turns_per_s", [2000, 2000, 2000]),
    ...runsOf("burst", "laneway", "in_history", [50, 49, 50]),
  ]);
  const table = formatTable(results, [throughput, burst]);
  expect(table).toMatch(/turns_per_s +1000 \(900 to 1500\) +2000 +0\.50x\n/);
  expect(table).toMatch(/in_history +50 \(49 to 50\)\n/);
});

it.each([
  ["--runs 0", "--runs takes"],
  ["--target floor --only list", 'no scenario "list"'],
  ["--target openclaw", "needs --bin"],
  ["--bin missing", "does not exist"],
])("refuses %s", (args, problem) => {
  expect(bench(args.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(problem) });
});
