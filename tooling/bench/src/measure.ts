import { loadavg } from "node:os";
import type { Measurement } from "./results.ts";
import { Rig, type RigOptions } from "./rig/rig.ts";
import type { Figures, Report, Scenario } from "./scenarios/scenario.ts";
import { within } from "./timing.ts";

const SCENARIO_LIMIT_MS = 480_000;

/** Runs a scenario once on fresh state. A failure is part of the result, and `interrupted` rejects to cut it short. */
export async function measure(
  scenario: Scenario,
  options: Omit<RigOptions, "scenario">,
  interrupted: Promise<never>,
): Promise<Measurement> {
  const figures: Figures = {};
  const report: Report = (values) => {
    for (const [name, value] of Object.entries(values)) {
      figures[name] = typeof value === "number" ? Math.round(value * 100) / 100 : value;
    }
  };
  report({ load_before: load() });
  const rig = await Rig.create({ ...options, scenario });
  const run = rig.prepare().then(() => scenario.run(rig, report));
  const error = await within(
    scenario.limitMs ?? SCENARIO_LIMIT_MS,
    scenario.name,
    Promise.race([run, interrupted]),
  ).then(
    () => undefined,
    (cause: Error) => cause.message,
  );
  // A scenario that was cut short may go on to report figures of a dead gateway.
  const reported = { ...figures };
  await rig.close();
  return {
    scenario: scenario.name,
    target: options.target.name,
    version: rig.serverVersion,
    figures: { ...reported, load_after: load() },
    error,
  };
}

function load(): number {
  return loadavg()[0] ?? 0;
}
