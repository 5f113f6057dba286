import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { measure } from "./measure.ts";
import type { Options } from "./options.ts";
import { type Measurement, type Results, summarize } from "./results.ts";
import { floorTarget } from "./targets/floor.ts";

/** Runs the chosen scenarios under `root`. Target and floor alternate, so that a change in load hits both. */
export async function runSuite(options: Options, root: string, signal: AbortSignal): Promise<Results> {
  const tmpDir = join(root, "tmp");
  mkdirSync(tmpDir);
  const floor = floorTarget(root);
  const interrupted = once(signal, "abort").then(() => Promise.reject(new Error("interrupted")));
  const measurements: Measurement[] = [];
  for (const scenario of options.scenarios) {
    const targets = [options.target ?? [], scenario.servedByFloor ? floor : []].flat();
    for (let run = 1; run <= options.runs; run++) {
      for (const target of targets) {
        if (signal.aborted) break;
        console.error(`${scenario.name} on ${target.name}, run ${run} of ${options.runs}`);
        const dir = join(root, `${scenario.name}-${target.name}-${run}`);
        measurements.push(await measure(scenario, { target, dir, tmpDir }, interrupted));
      }
    }
  }
  return summarize((options.target ?? floor).name, measurements);
}
