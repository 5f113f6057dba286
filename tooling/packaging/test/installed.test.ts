import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, runCommand, startDaemon } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { findOldNode } from "@laneway/testkit/programs";
import { beforeAll, expect, test, vi } from "vitest";
import { readMember } from "../src/workspace.ts";
import { emptyProject, INSTALL_MS, installPacked, run } from "./project.ts";

const root = readMember(".");
const oldNode = findOldNode();
const project = emptyProject();
const bin = join(project, "node_modules/laneway", root.manifest.bin.laneway);

beforeAll(() => installPacked(project, [root]), INSTALL_MS);

test("the installed command knows its version, and answers with no gateway running", async () => {
  const laneway = (...args) => run(join(project, "node_modules/.bin/laneway"), args, { env: cleanEnv(tempDir()) });
  expect((await laneway("--version")).stdout).toBe(`${root.manifest.version}\n`);
  expect(await laneway("send", "hi")).toMatchObject({ code: 0, stdout: expect.stringContaining("hi") });
});

test("its gateway serves the console, and searches in a worker", async () => {
  const { httpUrl, stateDir } = await startDaemon({ bin });
  const page = await (await fetch(httpUrl)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], httpUrl));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript; charset=utf-8"]);

  await runCommand(["send", "the heron flew"], { bin, stateDir });
  const search = async () => (await runCommand(["sessions", "search", "heron"], { bin, stateDir })).stdout;
  await vi.waitFor(async () => expect(await search()).toContain("the heron flew"), { timeout: 20_000 });
});

test("it carries the licences of the libraries that it bundles", () => {
  expect(readFileSync(join(bin, "../THIRD-PARTY.txt"), "utf8")).toMatch(/^commander \S+ \(MIT\).*?Copyright/ms);
});

test.skipIf(!oldNode)("on an old Node it prints the line that works", async () => {
  const { code, stderr } = await run(oldNode, [bin, "status"], { env: cleanEnv(tempDir()) });
  expect([code, stderr]).toEqual([1, expect.stringContaining(`npx -y node@24 ${bin} status\n`)]);
});
