import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchRoot } from "./scratch.ts";

export const repoRoot: string = join(import.meta.dirname, "../../..");

/** A folder that is removed when the current test ends. */
export function tempDir(): string {
  const dir = realpathSync(mkdtempSync(join(scratchRoot(), "laneway-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Third-party recordings live beside the checkout. Without them this gives undefined, and their tests skip. */
export function referenceData(path: string): string | undefined {
  const full = join(repoRoot, "../shared", path);
  if (existsSync(full)) return full;
  console.warn(`Reference data ${path} is not beside this checkout, so the tests that need it are skipped.`);
  return undefined;
}
