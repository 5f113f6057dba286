import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { expect, test, vi } from "vitest";

// Each command here starts a gateway of its own.
vi.setConfig({ testTimeout: 90_000 });

/** A folder with a config, a session and a job, and a way to edit each one's file. */
async function usedFolder() {
  const stateDir = tempDir();
  const run = (...args) => runCommand(args, { stateDir });
  writeFileSync(join(stateDir, "laneway.json"), '{\n  agents: { list: [{ id: "main", name: "Café" }] },\n}\n');
  await run("send", "héllo 你好");
  await run("cron", "add", "digest", "--every", "2d", "Write the café digest.");
  function edit(pattern, change) {
    const path = join(stateDir, globSync(pattern, { cwd: stateDir })[0]);
    writeFileSync(path, change(readFileSync(path, "utf8")));
  }
  return { run, edit };
}

const TRANSCRIPT = "agents/main/sessions/*.jsonl";
const INDEX = "agents/main/sessions/sessions.json";

test("a byte-order mark, CRLF, blank lines and no last newline change nothing", async () => {
  const { run, edit } = await usedFolder();
  const look = async () => [
    await run("call", "agents.list"),
    await run("sessions", "export", "main", "--json"),
    await run("cron", "list", "--json"),
  ];
  const clean = await look();
  expect(clean.map(({ stdout }) => /Café|héllo 你好|café digest/.exec(stdout)?.[0])).toEqual([
    "Café",
    "héllo 你好",
    "café digest",
  ]);
  for (const file of ["laneway.json", INDEX, TRANSCRIPT, "cron/jobs.json"]) {
    edit(file, (text) => `\ufeff${text.trimEnd().replaceAll("\n", "\r\n\r\n")}`);
  }
  expect(await look()).toEqual(clean);
});

test("with no daemon to log it, a command says what it could not read", async () => {
  const { run, edit } = await usedFolder();
  edit("cron/jobs.json", (text) => text.replace('"name"', '"remarks": "mine", "name"'));
  expect((await run("cron", "list")).stderr).toMatch(/warning: .*jobs\.json does not run.*remarks/);
  edit(TRANSCRIPT, (text) => text.replace("héllo", 'an "unescaped" quote'));
  expect((await run("send", "again")).stderr).toMatch(/warning: .*\.jsonl/);
  edit(INDEX, (text) => text.replace(/\}\s*$/, ",}"));
  expect((await run("sessions")).stderr).toMatch(/warning: .*sessions\.json could not be read.*line \d+/);
});

test.each(["latin1", "utf16le"])("a config in %s is refused, not misread", async (encoding) => {
  const stateDir = tempDir();
  writeFileSync(join(stateDir, "laneway.json"), '{ agents: { list: [{ id: "main", name: "Café" }] } }', encoding);
  const { code, stderr } = await runCommand(["status"], { stateDir });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/laneway\.json.*utf-8/s)]);
});
