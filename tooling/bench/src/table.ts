import { numbersOf, type Results } from "./results.ts";
import type { Scenario } from "./scenarios/scenario.ts";

/** Each scenario's headline figures beside the floor's, then the conditions and any failures. */
export function formatTable(results: Results, scenarios: readonly Scenario[]): string {
  const { target, node, cores, runs } = results;
  const header = ["scenario", "figure", target, "floor", "ratio"];
  const rows = [header, ...scenarios.flatMap((scenario) => rowsOf(results, scenario))];
  const loads = [...numbersOf(runs, "load_before"), ...numbersOf(runs, "load_after")];
  return [
    ...align(target === "floor" ? rows.map((row) => row.slice(0, 3)) : rows),
    "",
    `Node ${node}, ${cores} cores, load average ${formatRange(loads)}`,
    ...runs.flatMap((run) => (run.error === undefined ? [] : `${run.scenario} failed on ${run.target}: ${run.error}`)),
  ].join("\n");
}

function rowsOf(results: Results, { name, headline }: Scenario): string[][] {
  const runs = results.runs.filter(({ scenario }) => scenario === name);
  return headline.map((figure, index) => {
    const seenOn = (target: string): number[] =>
      numbersOf(
        runs.filter((run) => run.target === target),
        figure,
      );
    const value = results.scenarios[name]?.[figure];
    const floor = results.floor[name]?.[figure];
    const hasRatio = typeof value === "number" && typeof floor === "number" && floor > 0;
    return [
      index === 0 ? name : "",
      figure,
      value === undefined ? "-" : formatCell(value, seenOn(results.target)),
      floor === undefined ? "" : formatCell(floor, seenOn("floor")),
      hasRatio ? `${(value / floor).toFixed(2)}x` : "",
    ];
  });
}

/** Runs that differ show their range, since a median would hide a message lost in one of them. */
export function formatCell(value: number | boolean, seen: readonly number[]): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return new Set(seen).size > 1 ? `${formatNumber(value)} (${formatRange(seen)})` : formatNumber(value);
}

function formatRange(values: readonly number[]): string {
  return `${formatNumber(Math.min(...values))} to ${formatNumber(Math.max(...values))}`;
}

export function formatNumber(value: number): string {
  return String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function align(rows: readonly string[][]): string[] {
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column < 2 ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
