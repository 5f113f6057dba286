import { align, formatNumber } from "../table.ts";
import { type Case, nameOf } from "./case.ts";
import type { Figures } from "./measure.ts";

const LONGEST_BLOCK_MS = 50;
/** Growth up to this factor beyond the job's own, or by fewer milliseconds than this, may be noise. */
const SLACK = { factor: 2, ms: 10 };

export interface Row {
  subject: Case;
  /** Smallest scale first. */
  seen: (Figures & { scale: number })[];
  error?: string;
}

/** With `byCpu` it judges by the gateway's CPU time, which a busy machine hardly changes. */
function flagsOf({ subject, seen, error }: Row, byCpu: boolean): string[] {
  const cost = ({ ms, cpuMs }: Figures): number => (byCpu ? cpuMs : ms);
  const last = seen.at(-1);
  const grows = seen.some((smaller) => {
    const due = cost(smaller) * (subject.linear && last ? last.scale / smaller.scale : 1);
    return last && cost(last) > Math.max(due * SLACK.factor, due + SLACK.ms);
  });
  const blocks = seen.some(({ blockMs, blockCpuMs }) => (byCpu ? blockCpuMs : blockMs) > LONGEST_BLOCK_MS);
  return [grows && "GROWS", blocks && "BLOCKS", error && "FAILED"].filter((flag) => typeof flag === "string");
}

export function formatReport(title: string, rows: readonly Row[], scales: readonly number[], byCpu: boolean): string {
  const cells = (row: Row): string[] => {
    const { subject, seen } = row;
    const costs = scales.map((scale) => seen.find((figures) => figures.scale === scale)?.[byCpu ? "cpuMs" : "ms"]);
    const [first, last] = [costs[0], costs.at(-1)];
    const worst = (name: keyof Figures): string => Math.max(0, ...seen.map((figures) => figures[name])).toFixed(0);
    return [
      nameOf(subject),
      subject.linear ? "linear" : "level",
      ...costs.map((cost) => (cost === undefined ? "-" : formatNumber(cost))),
      first && last ? `${(last / first).toFixed(1)}x` : "-",
      worst("blockMs"),
      worst("blockCpuMs"),
      flagsOf(row, byCpu).join(" "),
    ];
  };
  const unit = byCpu ? "CPU ms" : "ms";
  const header = [title, "job", ...scales.map((scale) => `${unit} at ${scale}`), "growth", "block", "its CPU", ""];
  return [
    ...align([header, ...rows.map(cells)]),
    `${rows.filter((row) => flagsOf(row, byCpu).length > 0).length} of ${rows.length} flagged`,
    ...rows.flatMap(({ subject, error }) => (error ? `${nameOf(subject)} failed ${error}` : [])),
  ].join("\n");
}
