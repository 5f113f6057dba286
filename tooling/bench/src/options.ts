import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { scenarios } from "./scenarios/index.ts";
import type { Scenario } from "./scenarios/scenario.ts";
import { builtBinary, lanewayTarget } from "./targets/laneway.ts";
import { openclawTarget } from "./targets/openclaw.ts";
import type { Target } from "./targets/target.ts";
import { UsageError } from "./usage-error.ts";

export const USAGE =
  "Usage: pnpm bench [--target laneway|openclaw|floor] [--bin PATH] [--only NAME,NAME] [--runs N] [--json] [--keep]";

export interface Options {
  /** What is measured beside the floor, if anything. */
  target: Target | undefined;
  scenarios: readonly Scenario[];
  runs: number;
  json: boolean;
  keep: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      target: { type: "string", default: "laneway" },
      bin: { type: "string" },
      only: { type: "string" },
      runs: { type: "string", default: "1" },
      json: { type: "boolean", default: false },
      keep: { type: "boolean", default: false },
    },
  });
  if (!/^[1-9]\d*$/.test(values.runs)) {
    throw new UsageError(`--runs takes a whole number of at least 1, not "${values.runs}".`);
  }
  const offered = values.target === "floor" ? scenarios.filter(({ servedByFloor }) => servedByFloor) : scenarios;
  return {
    scenarios:
      values.only === undefined ? offered.filter(({ onRequest }) => !onRequest) : chooseScenarios(offered, values.only),
    target: chooseTarget(values.target, values.bin),
    runs: Number(values.runs),
    json: values.json,
    keep: values.keep,
  };
}

function chooseScenarios(offered: readonly Scenario[], only: string): Scenario[] {
  const chosen = only.split(",").flatMap((wanted) => {
    const matches = offered.filter(({ name }) => name === wanted || name.startsWith(`${wanted}-`));
    if (matches.length > 0) return matches;
    const names = offered.map(({ name }) => name).join(", ");
    throw new UsageError(`This target has no scenario "${wanted}". Choose from ${names}.`);
  });
  return [...new Set(chosen)];
}

function chooseTarget(name: string, bin: string | undefined): Target | undefined {
  switch (name) {
    case "laneway":
      return lanewayTarget(existing(bin ?? builtBinary()));
    case "openclaw":
      if (bin === undefined) throw new UsageError("--target openclaw needs --bin, the path of its binary.");
      return openclawTarget(existing(bin));
    case "floor":
      if (bin !== undefined) throw new UsageError("The floor is built in. Leave out --bin.");
      return undefined;
    default:
      throw new UsageError(`There is no target "${name}".`);
  }
}

function existing(bin: string): string {
  if (!existsSync(bin)) throw new UsageError(`${bin} does not exist. Run pnpm build, or name a binary with --bin.`);
  return resolve(bin);
}
