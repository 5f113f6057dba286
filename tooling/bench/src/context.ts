// Builds the model's context from a long transcript with a late compaction, beside pi's SessionManager.
// Usage: node tooling/bench/src/context.ts [MEGABYTES...]
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempDisposableSync, statSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { NewEntry } from "@laneway/transcript-store";
import { percentile, range } from "./numbers.ts";

const RUNS = 5;
const KEPT_MESSAGES = 40;
const KEY = "agent:main:main";

/** Each loads its library first, so that neither the time nor the memory of that is counted. */
const READERS = {
  async laneway(): Promise<(path: string) => Promise<unknown[]>> {
    const { contextMessages, readContext } = await import("@laneway/transcript-store");
    return async (path) => contextMessages(await readContext(path)).map(({ message }) => message);
  },
  async pi(): Promise<(path: string) => Promise<unknown[]>> {
    const { SessionManager } = await import("@earendil-works/pi-coding-agent");
    return async (path) => SessionManager.open(path).buildSessionContext().messages;
  },
};

type Reader = keyof typeof READERS;

interface Sample {
  ms: number;
  addedMb: number;
  digest: string;
}

async function writeTranscript(stateDir: string, megabytes: number): Promise<string> {
  const { emptyUsage, FileStore } = await import("@laneway/transcript-store");
  const message = (n: number): NewEntry => {
    const common = { content: [{ type: "text" as const, text: `${n} `.padEnd(800, "lorem ipsum ") }], timestamp: n };
    const reply = { api: "a", provider: "p", model: "m", usage: emptyUsage(), stopReason: "stop" as const };
    return {
      type: "message",
      message: n % 2 ? { role: "assistant", ...common, ...reply } : { role: "user", ...common },
    };
  };
  await using store = await FileStore.open({ stateDir });
  await using claim = await store.claim(KEY);
  const path = String((await claim.row()).sessionFile);
  let firstKeptEntryId: string | undefined;
  while (statSync(path).size < megabytes * 1e6) {
    firstKeptEntryId = (await claim.commit({ append: range(200).map(message) })).entries.at(-KEPT_MESSAGES)?.id;
  }
  await claim.commit({ append: [{ type: "compaction", summary: "So far.", firstKeptEntryId, tokensBefore: 1 }] });
  return path;
}

async function sample(reader: Reader, path: string): Promise<Sample> {
  const read = await READERS[reader]();
  const [rssBefore, start] = [process.memoryUsage.rss(), performance.now()];
  const messages = await read(path);
  const [ms, addedMb] = [performance.now() - start, (process.memoryUsage.rss() - rssBefore) / 1e6];
  if (messages.length !== KEPT_MESSAGES + 1) throw new Error(`${reader} built ${messages.length} messages`);
  return { ms, addedMb, digest: hash("sha256", JSON.stringify(messages)) };
}

function sampleInNewProcess(reader: Reader, path: string): Sample {
  return JSON.parse(execFileSync(process.execPath, [import.meta.filename, "--sample", reader, path]).toString());
}

async function compare(megabytes: number): Promise<Record<string, number>> {
  using dir = mkdtempDisposableSync(join(tmpdir(), "laneway-context-"));
  const path = await writeTranscript(dir.path, megabytes);
  const runs = range(RUNS).map(() => ({
    laneway: sampleInNewProcess("laneway", path),
    pi: sampleInNewProcess("pi", path),
  }));
  if (runs.some(({ laneway, pi }) => laneway.digest !== pi.digest)) throw new Error("the two contexts differ");
  const median = (reader: Reader, figure: "ms" | "addedMb"): number =>
    Number(
      percentile(
        runs.map((run) => run[reader][figure]),
        0.5,
      ).toFixed(1),
    );
  return {
    "file MB": megabytes,
    "Laneway ms": median("laneway", "ms"),
    "pi ms": median("pi", "ms"),
    "times faster": Math.round(median("pi", "ms") / median("laneway", "ms")),
    "Laneway added MB": median("laneway", "addedMb"),
    "pi added MB": median("pi", "addedMb"),
  };
}

const args = process.argv.slice(2);
const sizes = args.length > 0 ? args.map(Number) : [10, 100];
if (args[0] === "--sample") {
  console.log(JSON.stringify(await sample(args[1] as Reader, String(args[2]))));
} else if (sizes.every((size) => size > 0 && size <= 2000)) {
  const rows = [];
  for (const size of sizes) rows.push(await compare(size));
  console.table(rows);
  console.log(`Median of ${RUNS} new processes each, with the file in the page cache. Added memory is resident.`);
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);
} else {
  console.error("Give the transcript sizes in megabytes, above 0 and up to 2000: context.ts 10 100");
  process.exitCode = 2;
}
