import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../numbers.ts";

/** USER_HZ is 100 on Linux. */
const MS_PER_TICK = 10;

export interface TreeMember {
  pid: number;
  parent: number | undefined;
  /** Includes children that have already been reaped. */
  cpuMs: number;
}

/** `root` and its descendants. */
export function processTree(root: number): TreeMember[] {
  const all = readdirSync("/proc").map(Number).filter(Boolean).map(readMember);
  const tree = all.filter(({ pid }) => pid === root);
  for (const member of tree) tree.push(...all.filter(({ parent }) => parent === member.pid));
  return tree;
}

export function residentMb({ pid }: TreeMember): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readProc(pid, "status"))?.[1] ?? 0) / 1024;
}

export function openFiles({ pid }: TreeMember): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

function readMember(pid: number): TreeMember {
  const stat = readProc(pid, "stat");
  const afterName = stat.slice(stat.lastIndexOf(") ") + 2);
  const fields = afterName.split(" ").map(Number);
  return { pid, parent: fields[1], cpuMs: sum(fields.slice(11, 15)) * MS_PER_TICK };
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return ""; // the process has just exited
  }
}
