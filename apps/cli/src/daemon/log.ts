import { Writable } from "node:stream";
import { formatTime } from "../output/format.ts";
import type { Style } from "../output/print.ts";
import { oneLine, toJson } from "../output/text.ts";

/** Shows the operator a line from the daemon. Routine lines are `dim`. */
export type Report = (line: string, style: Style) => void;

const WARN = 40;
const ERROR = 50;

function reportRecord(record: string, report: Report): void {
  const { level, time, msg, pid: _pid, hostname: _hostname, ...fields } = JSON.parse(record);
  const details = Object.entries(fields).map(([name, value]) => `${name}=${toJson(value)}`);
  const style = level >= ERROR ? "red" : level >= WARN ? "yellow" : "dim";
  report(oneLine([formatTime(time), msg, ...details].join(" ")), style);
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
