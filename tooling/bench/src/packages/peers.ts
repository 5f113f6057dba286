import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const PEERS = { "p-queue": "10.0.0", fastq: "1.20.5", "p-limit": "7.3.3", "proper-lockfile": "4.1.2" };

export function installPeers(folder: string): void {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: PEERS }));
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** `T` is the part of the peer that the caller uses, since the workspace has no types for it. */
export function loadPeer<T>(folder: string, name: keyof typeof PEERS): T {
  return createRequire(join(folder, "package.json"))(name);
}
