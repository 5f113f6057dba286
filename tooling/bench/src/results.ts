import { availableParallelism } from "node:os";
import { percentile } from "./numbers.ts";
import type { Figures } from "./scenarios/scenario.ts";

/** One run of one scenario on one target. */
export interface Measurement {
  scenario: string;
  target: string;
  version?: string;
  figures: Figures;
  error?: string;
}

export interface Results {
  target: string;
  version: string | undefined;
  node: string;
  cores: number;
  date: Date;
  /** The target's figures by scenario, over all runs. */
  scenarios: Record<string, Figures>;
  floor: Record<string, Figures>;
  runs: readonly Measurement[];
}

export function summarize(target: string, runs: readonly Measurement[]): Results {
  return {
    target,
    version: runs.find((run) => run.target === target && run.version)?.version,
    node: process.version,
    cores: availableParallelism(),
    date: new Date(),
    scenarios: combineByScenario(runs.filter((run) => run.target === target)),
    floor: combineByScenario(runs.filter((run) => run.target === "floor")),
    runs,
  };
}

export function numbersOf(runs: readonly Measurement[], figure: string): number[] {
  return runs.map(({ figures }) => figures[figure]).filter((value) => typeof value === "number");
}

function combineByScenario(runs: readonly Measurement[]): Record<string, Figures> {
  const groups = Map.groupBy(runs, ({ scenario }) => scenario);
  return Object.fromEntries(groups.entries().map(([scenario, group]) => [scenario, combine(group)]));
}

/** The median of each number. A boolean holds only if no run contradicts it. */
function combine(runs: readonly Measurement[]): Figures {
  const combined: Figures = {};
  for (const name of new Set(runs.flatMap(({ figures }) => Object.keys(figures)))) {
    const numbers = numbersOf(runs, name);
    combined[name] = numbers.length > 0 ? percentile(numbers, 0.5) : runs.every((run) => run.figures[name] !== false);
  }
  return combined;
}
