import { readFileSync } from "node:fs";
import { hasCode } from "./errors.ts";

export interface ProcessFacts {
  alive: boolean;
  starttime?: number;
}

const STARTTIME_AFTER_STATE = 19;

export function probeProcess(pid: number | "self"): ProcessFacts {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The command name comes first, in brackets, and may hold spaces and brackets itself.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { alive: fields[0] !== "Z", starttime: Number(fields[STARTTIME_AFTER_STATE]) };
  } catch {
    return { alive: pid === "self" || exists(pid) };
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
