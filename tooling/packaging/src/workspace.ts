import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "@laneway/testkit/folders";

export interface Member {
  /** From the repository's root, such as `packages/write-lock`. */
  folder: string;
  path: string;
  manifest: { name: string; version: string; private?: boolean; exports?: Record<string, unknown> };
}

export function readMember(folder: string): Member {
  const path = join(repoRoot, folder);
  return { folder, path, manifest: JSON.parse(readFileSync(join(path, "package.json"), "utf8")) };
}

/** The packages and apps, without the root. */
export function productMembers(): Member[] {
  const manifests = globSync("{packages,apps}/*/package.json", { cwd: repoRoot });
  return manifests.sort().map((path) => readMember(dirname(path)));
}

/** What a release publishes: the libraries, and the root, which is `laneway`. */
export function publishedMembers(): Member[] {
  return [...productMembers().filter(({ manifest }) => !manifest.private), readMember(".")];
}
