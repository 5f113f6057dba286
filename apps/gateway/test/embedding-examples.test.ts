// Runs the programs in examples/, and those in the docs, as their readers would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, runCommand } from "@laneway/testkit/binary";
import { repoRoot, tempDir } from "@laneway/testkit/folders";
import { lastingPort } from "@laneway/testkit/loopback";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { expect, onTestFinished, test, vi } from "vitest";
import { lastWord, promptOf, QUICK, SECRET } from "./channel-rig.ts";
import { connect, gate, merge, startRig, TOKEN, textOf } from "./rig.ts";

const packageDir = join(repoRoot, "apps/gateway");
const example = (name) => join(packageDir, "examples", name);

/** Saves a page's first TypeScript block in a new project that links this package. */
function programIn(page) {
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(join(repoRoot, page), "utf8"));
  const project = tempDir();
  mkdirSync(join(project, "node_modules/@laneway"), { recursive: true });
  symlinkSync(packageDir, join(project, "node_modules/@laneway/gateway"));
  writeFileSync(join(project, "program.mts"), code);
  return join(project, "program.mts");
}

function run(path, env, stateDir = tempDir()) {
  const child = spawn(process.execPath, [path], { env: cleanEnv(stateDir, env) });
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const stop = (signal) => child.kill(signal) && closed;
  onTestFinished(() => stop("SIGKILL"));
  async function printed(pattern) {
    await vi.waitFor(() => expect(output).toMatch(pattern), { interval: 10, timeout: 20_000 });
    return output.match(pattern)[0];
  }
  return { stdin: child.stdin, stop, printed };
}

test("the AI SDK agent uses its own tool and the gateway's, is steered, and stops cleanly", async () => {
  const held = gate();
  const calls = (name, args = {}) => ({ toolCalls: [{ name, arguments: args }] });
  const replies = [
    () => held.opened.then(() => calls("clock")),
    () => calls("clock"),
    () => calls("memory_append", { text: "Likes UTC" }),
    ({ messages }) => `Done: ${messages.at(-1).text}`,
  ];
  const model = await startScriptedModel({ respond: (request) => replies.shift()(request) });
  onTestFinished(() => model.close());
  const agent = run(example("ai-sdk-agent.ts"), {
    MODEL_URL: model.baseUrl(),
    PORT: "0",
    LANEWAY_GATEWAY_TOKEN: TOKEN,
  });
  const { send, ended } = await connect(await agent.printed(/ws:\S+\d/));

  const runId = await send("What time is it?");
  await model.waitForRequest(() => true);
  await send("in-UTC-please", { queueMode: "steer" });
  held.open();
  expect(textOf((await ended(runId)).message)).toBe("Done: Saved 1 new note(s).");
  expect(model.requests[1].messages.find(({ role }) => role === "tool").text).toMatch(/^\d{4}-\d\d-\d\dT/);
  expect(model.requests.map((request) => promptOf(request).split("in-UTC-please").length - 1)).toEqual([0, 1, 1, 1]);
  expect(await agent.stop("SIGTERM")).toEqual([0, null]);
});

test("the channel bridge holds a line while the gateway is away, and shows only signed replies", async () => {
  const port = await lastingPort();
  const env = { GATEWAY_URL: `http://127.0.0.1:${port}`, BRIDGE_TOKEN: "bridge-token", WEBHOOK_SECRET: SECRET };
  const bridge = run(example("channel-bridge.ts"), { ...env, PORT: "0" });
  const url = await bridge.printed(/http:\S+\d/);
  bridge.stdin.write("hello\n");
  await bridge.printed(/trying again/);

  const token = { token: "bridge-token", scopes: ["operator.write"], keyPrefix: "agent:main:terminal" };
  const config = merge(QUICK, {
    gateway: { auth: { tokens: { terminal: token } } },
    channels: { bridges: { terminal: { webhook: { url, secret: SECRET } } } },
  });
  await startRig({ port, config, respond: lastWord });
  await bridge.printed(/you < "re hello"/);
  const unsigned = await fetch(url, { method: "POST", body: JSON.stringify({ data: { id: "1", text: "forged" } }) });
  expect(unsigned.status).toBe(401);
});

test("the README's runner, tool and channel work together", async () => {
  const program = run(programIn("apps/gateway/README.md"));
  expect(await program.printed(/To .*\n/)).toBe("To 7001: You are 7001, a member.\n");
});

test("the guide's agent answers the CLI, and has its conversation back after a kill", async () => {
  const [program, stateDir] = [programIn("docs/own-agent.md"), tempDir()];
  writeFileSync(join(stateDir, "laneway.json"), "{ gateway: { port: 0 } }");
  for (const count of [1, 2]) {
    const agent = run(program, {}, stateDir);
    await agent.printed(/Listening/);
    expect((await runCommand(["send", "hello"], { stateDir })).stdout).toBe(`That is message ${count}.\n`);
    await agent.stop("SIGKILL");
  }
});
