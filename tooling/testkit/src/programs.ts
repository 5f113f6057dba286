import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Passes `found` on, for `skipIf`. In CI a missing program is an error, so no suite drops out unseen. */
export function needs<T>(program: string, found: T): T {
  if (found) return found;
  if (process.env.CI) throw new Error(`These tests need ${program}, which is missing or does not work.`);
  console.warn(`${program} is missing or does not work, so the tests that need it are skipped.`);
  return found;
}

/** A Node on PATH that is older than Laneway supports. */
export function findOldNode(): string | undefined {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "node"));
  const isOld = (path: string): boolean => /^v2[0-3]\./.test(spawnSync(path, ["-v"]).stdout?.toString() ?? "");
  return needs("Node 20 or 22", candidates.filter(existsSync).find(isOld));
}
