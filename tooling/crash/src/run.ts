import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { copyBundle } from "./rigs/bundle.ts";
import { OneProcess } from "./rigs/one-process.ts";
import { ThreeNodes } from "./rigs/three-nodes.ts";
import { type RoundResult, runRound } from "./round.ts";

const KILLS_PER_ROUND = 50;
const SHOWN_PER_RULE = 3;

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    jobs: { type: "string", default: "1" },
    bundle: { type: "string" },
    postgres: { type: "boolean", default: false },
  },
});
const [kills, jobs] = [Number(values.kills), Number(values.jobs)];
if (![kills, jobs].every((value) => Number.isInteger(value) && value > 0)) {
  console.error("--kills and --jobs take a whole number of 1 or more");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "laneway-crash-"));
const bin = copyBundle(scratch, values.bundle);
const Gateways = values.postgres ? ThreeNodes : OneProcess;
const totals = new Map([["violations", 0]]);

function report(round: number, dir: string, { history, violations, counts }: RoundResult): void {
  for (const [name, n] of Object.entries({ ...counts, violations: violations.length }))
    totals.set(name, (totals.get(name) ?? 0) + n);
  console.log(`round ${round}: ${counts.acknowledged} acknowledged, ${violations.length} violations`);
  for (const [rule, found] of Map.groupBy(violations, ({ rule }) => rule)) {
    console.log(`  ${rule} (${found.length})`);
    for (const { detail } of found.slice(0, SHOWN_PER_RULE)) console.log(`    ${detail}`);
  }
  if (violations.length === 0) rmSync(dir, { recursive: true });
  else
    writeFileSync(
      join(dir, "history.json"),
      JSON.stringify({ ...history, disturbed: [...history.disturbed], peers: [...history.peers] }),
    );
}

const rounds = Array.from({ length: Math.ceil(kills / KILLS_PER_ROUND) }, (_, index) => index + 1).values();
async function work(): Promise<void> {
  for (const round of rounds) {
    const dir = join(scratch, `round-${round}`);
    mkdirSync(dir);
    const faults = Math.min(KILLS_PER_ROUND, kills - (round - 1) * KILLS_PER_ROUND);
    const seed = `${values.seed}/${round}`;
    try {
      report(round, dir, await runRound({ seed, faults, dir, makeRig: (options) => new Gateways(bin, options) }));
    } catch (error) {
      console.log(`round ${round} could not finish: ${error}`);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: jobs }, work));

for (const name of [...totals.keys()].sort()) console.log(`${name}: ${totals.get(name)}`);
if (totals.get("violations")) process.exitCode = 1;
if (process.exitCode) console.log(`The state, log and history of each failed round are in ${scratch}`);
else rmSync(scratch, { recursive: true });
