import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";

const REPO_ROOT = join(import.meta.dirname, "../../../..");

/** Copies a built bundle into `dir`, out of reach of a rebuild, and gives the copy's binary. */
export function copyBundle(dir: string, bundle: string = join(REPO_ROOT, "bundle")): string {
  cpSync(bundle, join(dir, "bundle"), { recursive: true });
  cpSync(join(REPO_ROOT, "package.json"), join(dir, "package.json"));
  // For the native addons, which are not bundled.
  symlinkSync(join(REPO_ROOT, "node_modules"), join(dir, "node_modules"));
  return join(dir, "bundle/laneway.mjs");
}
