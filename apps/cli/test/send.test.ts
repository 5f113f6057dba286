import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { stdioMcpServer } from "@laneway/testkit/mcp-server";
import { expect, test } from "vitest";
import { lastLine, lockFiles, never, setUp } from "./setup.ts";

const asked = (model) => model.requests.map(({ lastUserText }) => lastLine(lastUserText));

test("with no config and no gateway, the echo model answers and nothing stays locked", async () => {
  const stateDir = join(tempDir(), "new");
  const result = await runCommand(["send", "hello"], { stateDir });
  expect(result).toMatchObject({ code: 0, stderr: "" });
  expect(result.stdout).toMatch(/^You said: hello\n.*not a language model/s);
  expect(lockFiles(stateDir)).toEqual([]);
});

test("without a gateway, a session's backlog runs first and other sessions keep waiting", async () => {
  const cli = await setUp();
  await cli.run("send", "--no-wait", "-s", "other", "-k", "elsewhere", "not now");
  expect((await cli.run("send", "--no-wait", "-k", "first", "earlier")).stdout).toBe("first\n");
  expect(asked(cli.model)).toEqual([]);
  expect((await cli.run("send", "later")).stdout).toBe("re: later\n");
  expect(asked(cli.model)).toEqual(["earlier", "later"]);
  expect((await cli.json("queue")).items).toMatchObject([{ runId: "elsewhere", state: "queued" }]);
});

test("commands that start together take turns with the folder", async () => {
  const cli = await setUp();
  const results = await Promise.all([cli.run("send", "one"), cli.run("send", "two")]);
  expect(results).toMatchObject([
    { code: 0, stdout: "re: one\n" },
    { code: 0, stdout: "re: two\n" },
  ]);
  expect(cli.model.requests[1].messages).toHaveLength(3);
});

test("a label names the session, and a repeated key gets the first reply with no second turn", async () => {
  const cli = await setUp();
  await cli.run("sessions", "set", "trip", "--create", "--label", "Summer plans");
  const send = () => cli.json("send", "-s", "Summer plans", "-k", "once", "where?");
  const ending = { runId: "once", sessionKey: "agent:main:trip", outcome: "answered", text: "re: where?" };
  expect([await send(), await send()]).toEqual([ending, ending]);
  expect(cli.model.requestCount).toBe(1);
});

test("a failed turn exits with 1 and leaves stdout empty", async () => {
  const cli = await setUp(() => ({ status: 401, error: "bad key" }));
  expect(await cli.run("send", "hi")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("bad key"),
  });
});

test("Ctrl-C cancels the message", async () => {
  const cli = await setUp(never);
  const sending = cli.launch("send", "-k", "slow", "hi");
  await cli.model.nextRequest();
  expect(await sending.stop("SIGINT")).toMatchObject({ code: 130, stderr: "Cancelled the message.\n" });
  expect(lockFiles(cli.stateDir)).toEqual([]);
  expect(await cli.json("queue", "receipt", "slow")).toMatchObject({ state: "cancelled" });
});

test("send outlasts a crash of the daemon, and prints the reply once", async () => {
  const cli = await setUp(never);
  const daemon = await cli.daemon();
  const sending = cli.launch("send", "hi");
  await cli.model.nextRequest();
  await daemon.stop("SIGKILL");
  cli.model.respond(() => "after the crash");
  await cli.daemon();
  expect(await sending.finished).toMatchObject({ code: 0, stdout: "after the crash\n" });
});

test("the bundle calls MCP tools and sends images", async () => {
  const cli = await setUp(
    ({ messages }) =>
      messages.at(-1).role === "tool"
        ? `tool said ${messages.at(-1).text}`
        : { toolCalls: [{ name: "kit__echo", arguments: { text: "ping" } }] },
    { mcp: { servers: { kit: stdioMcpServer } } },
  );
  const image = join(cli.stateDir, "dot.png");
  writeFileSync(image, "pixels");
  expect(await cli.run("send", "-i", image, "go")).toMatchObject({ code: 0, stdout: "tool said ping\n", stderr: "" });
  expect(cli.model.requests[0].messages[0].images).toEqual([{ mimeType: "image/png", data: btoa("pixels") }]);
});

test("a piped chat asks each line in turn, and only a line feed ends one", async () => {
  const cli = await setUp();
  const { stdout } = await runCommand(["chat", "--json"], { ...cli, input: "\ufeffone\r\n\r\na\u2028b" });
  expect(stdout).not.toContain("\u2028");
  const endings = stdout.trimEnd().split("\n");
  expect(endings.map((line) => JSON.parse(line).text)).toEqual(["re: one", "re: a\u2028b"]);
});
