import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { productMembers, publishedMembers, readMember } from "../src/workspace.ts";

const PACKAGES = {
  "session-keys": [],
  "write-lock": [],
  "command-queue": [],
  "queue-policy": [],
  protocol: [],
  "transcript-store": ["session-keys", "write-lock"],
  maintenance: ["session-keys", "transcript-store", "write-lock"],
  compaction: ["transcript-store"],
  "postgres-store": ["session-keys", "transcript-store", "write-lock"],
};

const MAY_IMPORT = {
  ...PACKAGES,
  console: ["protocol"],
  gateway: [...Object.keys(PACKAGES), "console"],
  cli: ["protocol", "gateway"],
};

/** Each match of `pattern` in a member's source, with its file. */
function matchesIn({ path, folder }, pattern) {
  return globSync("src/**/*.{ts,tsx}", { cwd: path }).flatMap((file) =>
    [...readFileSync(join(path, file), "utf8").matchAll(pattern)].map(([, name]) => ({
      file: join(folder, file),
      name,
    })),
  );
}

// The compiler's rootDir already refuses a relative import that leaves a package.
test.each(productMembers())("$folder imports only what its layer allows", (member) => {
  const allowed = MAY_IMPORT[basename(member.folder)];
  expect(allowed, "a new package needs a line in MAY_IMPORT").toBeDefined();
  const imports = matchesIn(member, /\b(?:from |import |import\()"@laneway\/([\w-]+)/g);
  expect(imports.filter(({ name }) => !allowed.includes(name))).toEqual([]);
});

test("the CLI loads the gateway only when it starts one", () => {
  const eager = /^(?:import|export) (?!type )(?:[^;]*?from )?"(@laneway\/gateway)/gm;
  expect(matchesIn(readMember("apps/cli"), eager)).toEqual([]);
});

test("everything is published under one version", () => {
  expect(new Set(publishedMembers().map(({ manifest }) => manifest.version)).size).toBe(1);
});
