import { readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { lanewayTarget } from "./laneway.ts";
import type { Target } from "./target.ts";

/** Writes the floor into `dir` as plain JavaScript: loading Node's type stripper would add to its start time and memory. */
export function floorTarget(dir: string): Target {
  const bin = join(dir, "floor.mjs");
  const source = readFileSync(join(import.meta.dirname, "../floor.ts"), "utf8");
  writeFileSync(bin, stripTypeScriptTypes(source), { mode: 0o700 });
  return { ...lanewayTarget(bin), name: "floor" };
}
