import { Writable } from "node:stream";
import { formatTime } from "../output/format.ts";
import type { Style } from "../output/print.ts";
import { oneLine, toJson } from "../output/text.ts";

/** Shows the operator a line from the daemon. Routine lines are `dim`. */
export type Report = (line: string, style: Style) => void;

const STYLES: Record<string, Style> = { warn: "yellow", error: "red", fatal: "red" };

function reportRecord(record: string, report: Report): void {
  const { level, time, msg, ...fields } = JSON.parse(record);
  const details = Object.entries(fields).map(([name, value]) => `${name}=${toJson(value)}`);
  report(oneLine([formatTime(time), level.toUpperCase(), msg, ...details].join(" ")), STYLES[level] ?? "dim");
}

/** Where the gateway logs: JSON lines on stderr, or readable ones through `report` if stderr is a terminal. */
export function logStream(report: Report): NodeJS.WritableStream {
  if (!process.stderr.isTTY) return process.stderr;
  return new Writable({
    write(record: Buffer, _encoding, done): void {
      reportRecord(record.toString(), report);
      done();
    },
  });
}
