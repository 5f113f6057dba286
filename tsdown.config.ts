import { globSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig } from "tsdown";
import { cheapBuiltins } from "./tooling/packaging/src/cheap-builtins.ts";
import { thirdPartyNotices } from "./tooling/packaging/src/notices.ts";

const OUT_DIR = "bundle";
const BIN = "laneway.mjs";
const KEEP_OLD_CHUNKS_MS = 10 * 60_000;

/** Code starts a worker as `./NAME-worker.js`. Every chunk lies in one folder, so that resolves from any of them. */
function workerEntries(): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const path of globSync("{apps,packages}/*/dist/**/*-worker.js")) {
    const name = basename(path, ".js");
    if (entries[name]) throw new Error(`${entries[name]} and ${path} would be one file in the bundle; rename one`);
    entries[name] = path;
  }
  return entries;
}

/** A gateway that is running loads its chunks lazily, so those of the last builds stay. */
function removeOldChunks(): void {
  const lastBuild = statSync(join(OUT_DIR, BIN), { throwIfNoEntry: false });
  if (!lastBuild) return;
  for (const name of readdirSync(OUT_DIR)) {
    const path = join(OUT_DIR, name);
    if (statSync(path).mtimeMs < lastBuild.mtimeMs - KEEP_OLD_CHUNKS_MS) rmSync(path);
  }
}

export default defineConfig({
  entry: { laneway: "apps/cli/dist/bin.js", ...workerEntries() },
  outDir: OUT_DIR,
  platform: "node",
  target: "node24",
  dts: false,
  clean: false,
  report: false,
  logLevel: "warn",
  // Everything is inlined except the root package's dependencies, which are the native addons.
  deps: { onlyBundle: false },
  // The optional addons of ws are not shipped, and looking for them would slow every start.
  env: { WS_NO_BUFFER_UTIL: "1", WS_NO_UTF_8_VALIDATE: "1" },
  plugins: [
    cheapBuiltins,
    {
      name: "notices",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "THIRD-PARTY.txt", source: thirdPartyNotices(this.getModuleIds()) });
      },
    },
  ],
  hooks: { "build:prepare": removeOldChunks },
  outputOptions: {
    // Shortened names can change while a chunk keeps its hash, which would break a gateway that runs through a build.
    minifyInternalExports: false,
    entryFileNames: ({ name }) => (name === "laneway" ? BIN : "[name].js"),
    chunkFileNames: "[name]-[hash].js",
  },
});
