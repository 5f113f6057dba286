import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { cleanEnv, startDaemon } from "@laneway/testkit/binary";
import { repoRoot, tempDir } from "@laneway/testkit/folders";
import { freshDatabase, hasPostgres } from "@laneway/testkit/postgres";
import { findOldNode } from "@laneway/testkit/programs";
import { beforeAll, describe, expect, test } from "vitest";
import { publishedMembers, readMember } from "../src/workspace.ts";
import { emptyProject, INSTALL_MS, installPacked, run } from "./project.ts";

/** What the first example in each README prints. */
const PRINTS = {
  "command-queue": /^The answer is 42 1\n$/,
  compaction: /^12\n$/,
  console: /^text\/html/,
  gateway: /^To 7001: You are 7001, a member\.\n$/,
  maintenance: /archive-session.*agent:main:hook:1.*\n1 0 \[\]\n$/s,
  "postgres-store": /Hello/,
  protocol: /Hello.*status: 'ok'/s,
  "queue-policy": /untilMs: 700.*Queued #1 \(from Alice\)/s,
  "session-keys": /^agent:main:matrix:direct:@Kim%3Ax.test\n.*peerId: '@Kim:x.test'.*agent:work:trip\n$/s,
  "transcript-store": /content: 'Hello'.*payload: 'Got it'/s,
  "write-lock": /^held importer\n$/,
};
const REFUSE_OLD_NODE = ["gateway", "maintenance", "postgres-store", "protocol", "transcript-store", "write-lock"];

const libraries = publishedMembers().filter(({ folder }) => folder !== ".");
const names = libraries.map(({ folder }) => basename(folder));
const oldNode = findOldNode();
const project = emptyProject();
const installed = (name, file) => readFileSync(join(project, "node_modules/@laneway", name, file), "utf8");
let compiled: unknown;

beforeAll(async () => {
  const nodeTypes = readMember("node_modules/@types/node").manifest.version;
  await installPacked(project, libraries, { "@types/node": nodeTypes });
  for (const name of names) {
    writeFileSync(join(project, `${name}.ts`), /^```ts\n(.*?)^```/ms.exec(installed(name, "README.md"))[1]);
  }
  const entries = libraries.flatMap(({ manifest }) =>
    Object.keys(manifest.exports).map((path) => manifest.name + path.slice(1)),
  );
  writeFileSync(
    join(project, "entries.ts"),
    entries.map((entry, n) => `export * as e${n} from "${entry}";\n`).join(""),
  );
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", lib: ["esnext"], types: ["node"] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  compiled = await run(join(repoRoot, "node_modules/.bin/tsc"), [], { cwd: project });
}, INSTALL_MS);

function runExample(node, name, env = {}) {
  const cwd = tempDir();
  const interruptAt = name === "gateway" ? PRINTS.gateway : undefined;
  return run(node, [join(project, `${name}.js`)], { cwd, env: cleanEnv(cwd, env), interruptAt, timeout: 25_000 });
}

/** Only the client's example needs a gateway, and only the PostgreSQL store's a database. */
async function servicesFor(name) {
  if (name === "postgres-store") return { DATABASE_URL: await freshDatabase() };
  if (name !== "protocol") return {};
  const { url, token } = await startDaemon();
  return { GATEWAY_URL: url, LANEWAY_GATEWAY_TOKEN: token };
}

test("the examples and every declaration file type-check", () => {
  expect(compiled).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("every entry point loads", async () => {
  expect(await runExample(process.execPath, "entries")).toEqual({ code: 0, stdout: "", stderr: "" });
});

describe.each(names)("@laneway/%s", (name) => {
  test("carries the licence", () => {
    expect(installed(name, "LICENSE")).toBe(readFileSync(join(repoRoot, "LICENSE"), "utf8"));
  });

  test.skipIf(name === "postgres-store" && !hasPostgres)("runs its README's example", async () => {
    const result = await runExample(process.execPath, name, await servicesFor(name));
    expect(result).toEqual({ code: 0, stdout: expect.stringMatching(PRINTS[name]), stderr: "" });
  });

  test.skipIf(!oldNode)("on an old Node, works or says which one it needs", async () => {
    const { code, stdout, stderr } = await runExample(oldNode, name);
    if (REFUSE_OLD_NODE.includes(name))
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^\w*Error: .*needs? Node 2[24]/m)]);
    else expect([code, stdout], stderr).toEqual([0, expect.stringMatching(PRINTS[name])]);
  });
});
