// Compares command-queue and write-lock with their peers from npm.
// Usage: node tooling/bench/src/packages/run.ts [RUNS]
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { percentile, range } from "../numbers.ts";
import { align, formatCell } from "../table.ts";
import type { LockWork } from "./lock-sample.ts";
import type { LockName } from "./locks.ts";
import { installPeers, PEERS } from "./peers.ts";
import type { QueueName } from "./queues.ts";

const SAMPLE_LIMIT_MS = 120_000;

interface Comparison {
  title: string;
  script: string;
  /** Laneway's comes first. */
  contenders: readonly string[];
  args: readonly string[];
}

function queues(title: string, lanes: number, batch: number): Comparison {
  const contenders: QueueName[] = ["command-queue", "fastq", "p-limit", "p-queue", "floor"];
  return { title, script: "queue-sample.ts", contenders, args: [String(lanes), String(batch)] };
}

function locks(title: string, work: LockWork, peers: LockName[]): Comparison {
  return { title, script: "lock-sample.ts", contenders: ["write-lock", ...peers], args: [work] };
}

const COMPARISONS = [
  queues("one lane, all at once", 1, 200_000),
  queues("10,000 lanes, all at once", 10_000, 200_000),
  queues("one lane, 100 at a time", 1, 100),
  queues("10,000 lanes, 100 at a time", 10_000, 100),
  locks("acquire and release", "cycle", ["lock", "lockSync", "lockSync, small fs"]),
  locks("hand-off", "hand-off", ["lock, 1 ms retries", "lock, 10 ms retries"]),
  locks("recovery from a dead holder", "recovery", ["lock, 1 ms retries"]),
];

/** Each run takes the contenders in turn, so that a change in load falls on all of them. */
function compare({ title, script, contenders, args }: Comparison, peers: string, runs: number): string[][] {
  console.error(title);
  const sample = (name: string): number => {
    const command = [join(import.meta.dirname, script), peers, name, ...args];
    return Number(execFileSync(process.execPath, command, { encoding: "utf8", timeout: SAMPLE_LIMIT_MS }));
  };
  const rounds = range(runs).map(() => contenders.map(sample));
  const samplesOf = (index: number): number[] => rounds.map((round) => round[index] ?? Number.NaN);
  const medianOf = (index: number): number => percentile(samplesOf(index), 0.5);
  return contenders.map((name, index) => [
    index === 0 ? title : "",
    name,
    formatCell(medianOf(index), samplesOf(index)),
    index === 0 ? "" : `${(medianOf(index) / medianOf(0)).toFixed(2)}x`,
  ]);
}

const runs = Number(process.argv[2] ?? 3);
if (Number.isInteger(runs) && runs > 0) {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "laneway-packages-"));
  installPeers(scratch.path);
  const rows = COMPARISONS.flatMap((comparison) => compare(comparison, scratch.path, runs));
  const versions = Object.entries(PEERS).map(([name, version]) => `${name} ${version}`);
  console.log(align([["work", "contender", "microseconds each", "ratio"], ...rows]).join("\n"));
  console.log(`\nMedian of ${runs} new processes each. The ratio is the contender's time divided by Laneway's.`);
  console.log(versions.join(", "));
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);
} else {
  console.error(`The number of runs must be a whole number of at least 1, not "${process.argv[2]}": run.ts 5`);
  process.exitCode = 2;
}
