// Times every method, route and command on stores of several sizes. The README has the options.
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startPostgres } from "@laneway/testkit/postgres-server";
import { builtBinary } from "../targets/laneway.ts";
import { type Backend, type Case, nameOf } from "./case.ts";
import { commandCases, listCommands } from "./commands.ts";
import { inputCases } from "./inputs.ts";
import { measure } from "./measure.ts";
import { methodCases } from "./methods.ts";
import { formatReport, type Row } from "./report.ts";
import { routeCases } from "./routes.ts";
import { closingCases, indexCase, openingCases, upkeepCases } from "./upkeep.ts";
import { World } from "./world.ts";

const { values: options } = parseArgs({
  options: {
    backends: { type: "string", default: "files,postgres" },
    scales: { type: "string", default: "1,10,100" },
    only: { type: "string", default: "" },
    bin: { type: "string", default: builtBinary() },
    cpu: { type: "boolean", default: false },
  },
});
const backends = options.backends.split(",");
const scales = options.scales.split(",").map(Number);
if (!backends.every((name) => name === "files" || name === "postgres")) {
  console.error("--backends takes files, postgres or both.");
  process.exit(2);
}
if (!scales.every((scale, index) => Number.isInteger(scale) && scale > (scales[index - 1] ?? 0))) {
  console.error("--scales takes rising whole numbers, such as 1,10,100.");
  process.exit(2);
}

// The run then ends after the case in hand, and so stops the servers that it started.
const stopped = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopped.abort(`Stopped by ${signal}.`));

const runningCases = [indexCase, ...methodCases, ...routeCases, ...commandCases, ...inputCases, ...upkeepCases];
const isChosen = (subject: Case): boolean => new RegExp(options.only).test(nameOf(subject));

async function requireCoverage(world: World): Promise<void> {
  const covered = new Set([...openingCases, ...runningCases, ...closingCases].map((c) => `${c.kind} ${c.subject}`));
  const methods = world.rig.client.methods.map((method) => `rpc ${method}`);
  const commands = (await listCommands(world)).map((command) => `cli ${command}`);
  if (methods.length === 0) throw new Error("The gateway lists no methods.");
  const missing = [...methods, ...commands].filter((name) => !covered.has(name));
  if (missing.length > 0) throw new Error(`No case times ${missing.join(", ")}. Add one in ${import.meta.dirname}.`);
}

async function measureBackend(backend: Backend): Promise<Row[]> {
  await using stack = new AsyncDisposableStack();
  const server = backend === "postgres" ? await startPostgres({ fsync: true }) : undefined;
  stack.defer(() => server?.close());
  const rows = new Map<Case, Row>();

  async function measureAll(world: World, cases: readonly Case[]): Promise<void> {
    for (const subject of cases.filter(({ only = backend }) => only === backend)) {
      stopped.signal.throwIfAborted();
      const row = rows.get(subject) ?? { subject, seen: [] };
      rows.set(subject, row);
      try {
        row.seen.push({ scale: world.scale, ...(await measure(world, subject)) });
      } catch (error) {
        if (openingCases.includes(subject)) throw error;
        row.error = `at scale ${world.scale}: ${String(error).slice(0, 400)}`;
        process.exitCode = 1;
      }
    }
  }

  for (const scale of scales) {
    console.error(`${backend} at scale ${scale}, after ${process.uptime().toFixed(0)} s`);
    const databaseUrl = await server?.createDatabase();
    await using world = await World.create({ bin: resolve(options.bin), scale, databaseUrl });
    await measureAll(world, openingCases);
    if (!options.only && backend === backends[0] && scale === scales[0]) await requireCoverage(world);
    await measureAll(world, runningCases.filter(isChosen));
    await world.stop();
    await measureAll(world, closingCases.filter(isChosen));
  }
  return [...rows.values()];
}

for (const backend of backends) {
  console.log(`${formatReport(backend, await measureBackend(backend), scales, options.cpu)}\n`);
}
console.log(`${process.uptime().toFixed(0)} s in all, load average ${loadavg()[1]?.toFixed(1)}`);
