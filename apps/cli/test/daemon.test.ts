import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binPath, cleanEnv, runCommand } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { findOldNode } from "@laneway/testkit/programs";
import { expect, test } from "vitest";
import { lockFiles, never, setUp } from "./setup.ts";

test.each(["SIGTERM", "SIGINT"])("%s stops the daemon cleanly", async (signal) => {
  const cli = await setUp();
  const daemon = await cli.daemon();
  await cli.run("send", "hi");
  expect(lockFiles(cli.stateDir)).not.toEqual([]);
  const { code, stdout, stderr } = await daemon.stop(signal);
  expect(code).toBe(0);
  expect(stdout).toContain('send "hello"');
  expect(stderr).not.toMatch(/Warning/);
  expect(lockFiles(cli.stateDir)).toEqual([]);
  expect(existsSync(join(cli.stateDir, "gateway.json"))).toBe(false);
});

test("a second signal ends it without the turn's grace, and still removes the locks", async () => {
  const cli = await setUp(never);
  const daemon = await cli.daemon();
  await Promise.all([cli.run("send", "--no-wait", "hi"), cli.model.nextRequest()]);
  // A quick repeat counts as the same signal, so it is sent until one counts.
  while (daemon.child.kill("SIGINT")) await sleep(100);
  expect((await daemon.finished).code).toBe(130);
  expect(lockFiles(cli.stateDir)).toEqual([]);
});

test("SIGUSR1 reads the config again, keeps the old one if the new is bad, and opens no debugger", async () => {
  const cli = await setUp();
  const daemon = await cli.daemon();
  cli.writeConfig({ sesion: {} });
  daemon.child.kill("SIGUSR1");
  await daemon.printed("stderr", /refused.*sesion/s);
  cli.writeConfig({ agents: { defaults: { model: { primary: "laneway/echo" } } } });
  daemon.child.kill("SIGUSR1");
  await daemon.printed("stderr", "restarted");
  expect(await cli.json("status")).toMatchObject({ running: true, pid: daemon.pid, model: { ref: "laneway/echo" } });
  expect((await daemon.stop()).stderr).not.toMatch(/debugger/i);
});

test("a second daemon is refused, on the same folder or the same port", async () => {
  const cli = await setUp();
  const daemon = await cli.daemon();
  const sameFolder = await cli.run("gateway", "--port", "0");
  expect(sameFolder).toMatchObject({ code: 3, stdout: "", stderr: expect.stringContaining(String(daemon.pid)) });
  const samePort = await runCommand(["gateway", "--port", String(daemon.port)]);
  expect(samePort).toMatchObject({ code: 3, stderr: expect.stringContaining("--port") });
  expect(await cli.json("status")).toMatchObject({ pid: daemon.pid });
});

test("a daemon waits for a command that has the folder", async () => {
  const reply = Promise.withResolvers();
  const cli = await setUp(() => reply.promise);
  const sending = cli.launch("send", "hi");
  await cli.model.nextRequest();
  const daemon = cli.launch("gateway", "--port", "0");
  await daemon.printed("stderr", "waiting up to");
  reply.resolve("done");
  expect(await sending.finished).toMatchObject({ code: 0, stdout: "done\n" });
  await daemon.printed("stdout", "is listening");
});

test("--url reaches a gateway whose folder is elsewhere, given its token", async () => {
  const { url, token, pid } = await (await setUp()).daemon();
  const reached = await runCommand(["status", "--json", "--url", url], { env: { LANEWAY_GATEWAY_TOKEN: token } });
  expect(JSON.parse(reached.stdout).pid).toBe(pid);
  expect(await runCommand(["status", "--url", url, "--token", "wrong"])).toMatchObject({ code: 3, stdout: "" });
});

test("a wss:// address is dialled with TLS", async () => {
  const firstByte = Promise.withResolvers();
  await using server = createServer((socket) => {
    socket.once("data", (data) => firstByte.resolve(socket.destroy() && data[0]));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { code } = await runCommand(["status", "--url", `wss://127.0.0.1:${server.address().port}`, "--token", "t"]);
  expect(code).toBe(3);
  const TLS_HANDSHAKE = 0x16;
  expect(await firstByte.promise).toBe(TLS_HANDSHAKE);
});

test("a command that only asks the daemon loads little of Node", async () => {
  const { stateDir } = await (await setUp()).daemon();
  const probe = join(tempDir(), "probe.cjs");
  writeFileSync(probe, 'process.on("exit", () => console.error(process.moduleLoadList.join("\\n")));');
  const { stderr } = await runCommand(["status"], { stateDir, env: { NODE_OPTIONS: `--require ${probe}` } });
  expect(stderr).toMatch(/^NativeModule http$/m);
  expect(stderr.match(/^NativeModule (tls|zlib|child_process|worker_threads|sqlite)$/gm)).toBeNull();
});

test("a bad config stops the start and names its path", async () => {
  const stateDir = tempDir();
  writeFileSync(join(stateDir, "laneway.json"), "{ gateway: { prot: 1 } }");
  const refusal = { code: 3, stdout: "", stderr: expect.stringContaining("gateway.prot") };
  expect(await runCommand(["gateway", "--port", "0"], { stateDir })).toMatchObject(refusal);
  expect(await runCommand(["send", "hi"], { stateDir })).toMatchObject(refusal);
});

test("the built file runs by itself", () => {
  expect(spawnSync(binPath, ["--version"], { encoding: "utf8" }).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

const oldNode = findOldNode();

test.skipIf(!oldNode)("an old Node prints the command that works, and loads nothing else", () => {
  const stateDir = join(tempDir(), "untouched");
  const args = [binPath, "send", "it's me", "--token", "secret"];
  const { status, stdout, stderr } = spawnSync(oldNode, args, { encoding: "utf8", env: cleanEnv(stateDir) });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(`npx -y node@24 ${realpathSync(binPath)} send 'it'\\''s me' --token TOKEN\n`);
  expect(existsSync(stateDir)).toBe(false);
});
