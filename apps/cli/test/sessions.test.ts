import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "@laneway/testkit/binary";
import { expect, test } from "vitest";
import { never, setUp } from "./setup.ts";

async function withDaemon(...args) {
  const cli = await setUp(...args);
  return { ...cli, running: await cli.daemon() };
}

const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each command prints JSON and nothing else under --json", async () => {
  const { json } = await withDaemon();
  expect(await json("sessions")).toMatchObject({ sessions: [] });
  await json("send", "-s", "trip", "-k", "run-1", "pack the tent");
  expect(await json("sessions", "set", "trip", "--label", "Camp")).toMatchObject({ key: "agent:main:trip" });
  expect(await json("sessions", "--active", "5")).toMatchObject({ sessions: [{ label: "Camp" }] });
  expect((await json("sessions", "show", "Camp")).messages).toHaveLength(2);
  expect(await json("queue", "receipt", "run-1")).toMatchObject({ state: "answered" });
  expect(await json("call", "health")).toMatchObject({ ok: true });
  expect(await json("sessions", "compact", "trip")).toMatchObject({ compacted: true });
  const [{ checkpointId }] = (await json("sessions", "checkpoints", "trip")).checkpoints;
  await json("sessions", "restore", "trip", checkpointId, "--yes");
  expect((await json("sessions", "generations", "trip")).generations).toHaveLength(2);
  const { key } = await json("sessions", "fork", "trip");
  expect(await json("sessions", "delete", key, "--yes")).toMatchObject({ deleted: true });
});

test("exit codes tell wrong usage, what is missing and a refusal apart", async () => {
  const { run } = await withDaemon();
  const cases = [
    [2, "Did you mean sessions", "sesions"],
    [2, "whole number", "sessions", "--limit", "0"],
    [2, "nothing to send", "send"],
    [2, "must be JSON", "call", "health", "{"],
    [4, "laneway sessions", "sessions", "show", "nobody"],
    [4, "laneway queue", "queue", "cancel", "nothing"],
    [1, "unknown method", "call", "no.such"],
  ];
  for (const [code, hint, ...args] of cases) {
    expect(await run("--json", ...args)).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(hint) });
  }
});

test("without a terminal, nothing is destroyed unless --yes confirms it", async () => {
  const { run, json } = await withDaemon(never);
  await run("sessions", "set", "trip", "--create", "--label", "Camp");
  await run("send", "--no-wait", "-s", "trip", "hi");
  for (const words of ["sessions reset", "sessions delete", "queue cancel -s"]) {
    expect(await run(...words.split(" "), "trip")).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  }
  expect((await json("queue")).totalCount).toBe(1);
  expect((await run("queue", "cancel", "-s", "trip", "--yes")).stdout).toBe(
    "Cancelled 1 message in agent:main:trip.\n",
  );
});

test("control characters in a message never reach stdout raw, and JSON keeps them", async () => {
  const cli = await setUp();
  const text = "alarm \x1b]0;title\x07 \x9b2J \r \u202e \u2028 end";
  const sent = await runCommand(["send"], { ...cli, input: text });
  // With no daemon, the command brings the index up to date before it answers.
  const found = await cli.run("sessions", "search", "alarm");
  await cli.daemon();
  const shown = await Promise.all(["show", "export"].map((command) => cli.run("sessions", command, "main")));
  for (const { stdout, stderr } of [sent, found, ...shown]) {
    expect(stdout).toContain("alarm \\u001b]0;title\\u0007");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(stderr).toBe("");
  }
  const { stdout } = await cli.run("sessions", "export", "main", "--json");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
  expect(jsonLines(stdout)[0].content[0].text).toBe(text);
});

test("export writes every generation in order, and does not overwrite unasked", async () => {
  const { run, stateDir } = await withDaemon();
  await run("send", "before");
  await run("sessions", "reset", "main", "--yes");
  await run("send", "# after");
  expect((await run("sessions", "export", "main")).stdout).toMatch(/^# agent:main:main\n.*\n## user.*\n> # after\n/s);
  const path = join(stateDir, "all.jsonl");
  await run("sessions", "export", "main", "--all", "-o", path);
  expect((await run("sessions", "export", "main", "-o", path)).code).toBe(2);
  const texts = jsonLines(readFileSync(path, "utf8")).map(({ content }) => content[0].text);
  expect(texts).toEqual(["before", "re: before", "# after", "re: # after"]);
});

test("a long reply is printed whole, and a reader that leaves early is no error", async () => {
  const long = "0123456789".repeat(60_000);
  const cli = await setUp(() => long);
  expect((await cli.run("send", "hi")).stdout === `${long}\n`).toBe(true);
  const exporting = cli.launch("sessions", "export", "main");
  exporting.child.stdout.destroy();
  expect(await exporting.finished).toMatchObject({ code: 0, stderr: "" });
});

test("tail follows a session through a restart, with no gap or double", async () => {
  const cli = await withDaemon();
  await cli.run("send", "one");
  const tail = cli.launch("sessions", "tail", "main", "--json");
  await tail.printed("stdout", "re: one");
  await cli.running.stop();
  await cli.run("send", "two");
  await cli.daemon();
  await cli.run("send", "three");
  await tail.printed("stdout", "re: three");
  const texts = jsonLines((await tail.stop("SIGINT")).stdout).map(({ content }) => content[0].text);
  expect(texts).toEqual(["one", "re: one", "two", "re: two", "three", "re: three"]);
});
