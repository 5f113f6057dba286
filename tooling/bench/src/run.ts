import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { runSuite } from "./suite.ts";
import { formatTable } from "./table.ts";

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const options = readOptions();
const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());

const root = mkdtempSync(join(tmpdir(), "laneway-bench-"));
const results = await runSuite(options, root, stop.signal).finally(() => {
  if (options.keep) console.error(`State and logs are kept in ${root}`);
  else rmSync(root, { recursive: true, force: true });
});

const output = options.json ? JSON.stringify(results, null, 2) : formatTable(results, options.scenarios);
const failed = stop.signal.aborted || results.runs.some(({ error }) => error !== undefined);
// A scenario that was cut short may still hold timers.
process.stdout.write(`${output}\n`, () => process.exit(failed ? 1 : 0));
