import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "@laneway/testkit/folders";
import { afterAll } from "vitest";

/** An install may have to ask the registry. */
export const INSTALL_MS = 180_000;

/** A program that runs until Ctrl-C gets one once it has printed `interruptAt`. */
export function run(program, args, { interruptAt, ...options }) {
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
    if (interruptAt) child.stdout.on("data", (text) => interruptAt.test(text) && child.kill("SIGINT"));
  });
}

async function pnpm(cwd, ...args) {
  const { code, stdout, stderr } = await run("pnpm", args, { cwd });
  if (code !== 0) throw new Error(`pnpm ${args.join(" ")} ended with ${code}:\n${stdout}${stderr}`);
}

/** A folder outside the checkout, for all the tests of a file. */
export function emptyProject() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "laneway-project-")));
  afterAll(() => rmSync(project, { recursive: true, force: true }));
  return project;
}

/** Packs `members` as they are built now, and installs the tarballs in `project`. */
export async function installPacked(project, members, devDependencies = {}) {
  const filters = members.flatMap(({ manifest }) => ["--filter", manifest.name]);
  // The root's `prepack` would rebuild the files that other tests are running.
  await pnpm(repoRoot, ...filters, "--config.ignore-scripts=true", "pack", "--pack-destination", project);
  const tarball = ({ name, version }) => `file:./${name.replace("@laneway/", "laneway-")}-${version}.tgz`;
  const dependencies = Object.fromEntries(members.map(({ manifest }) => [manifest.name, tarball(manifest)]));
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", dependencies, devDependencies }));
  // The overrides make the packages find each other. With no hoisting, none finds a library that it did not declare.
  writeFileSync(join(project, "pnpm-workspace.yaml"), JSON.stringify({ overrides: dependencies, hoist: false }));
  await pnpm(project, "install", "--prefer-offline", "--ignore-scripts", "--no-frozen-lockfile");
}
