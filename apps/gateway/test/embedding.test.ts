import { createGateway } from "@laneway/gateway";
import { tempDir } from "@laneway/testkit/folders";
import { expect, onTestFinished, test } from "vitest";
import { backendEnv, connect, gate, textOf } from "./rig.ts";

const lastLine = ({ content }) => (typeof content === "string" ? content : textOf({ content })).split("\n").at(-1);

async function embed({ stateDir = tempDir(), ...options }) {
  const gateway = await createGateway({ stateDir, env: await backendEnv(stateDir), port: 0, config: {}, ...options });
  onTestFinished(() => gateway.close());
  return { gateway, ...(await connect(gateway.url, { token: gateway.token })) };
}

test("a runner's text is streamed, stored and given back as context", async () => {
  const { gateway, ask, seen } = await embed({ runner: async ({ messages }) => messages.map(lastLine).join("|") });
  expect(gateway.model).toEqual({ ref: "custom/agent" });
  await ask("one");
  expect(textOf((await ask("two")).message)).toBe("one|one|two");
  expect(seen.chat.filter(({ state }) => state === "delta").map(({ deltaText }) => deltaText)).toEqual([
    "one",
    "one|one|two",
  ]);
});

test("the config object is checked like the file, and takes effect", async () => {
  await expect(embed({ config: { agents: { default: {} } } })).rejects.toThrow(
    /the config is not valid:\n {2}agents.default: unknown key/,
  );
  const config = { agents: { defaults: { systemPrompt: "Be brief." } } };
  const { ask } = await embed({ config, runner: async ({ systemPrompt }) => systemPrompt });
  expect(textOf((await ask("hi")).message)).toMatch(/^Be brief\./);
});

test("the gateway runs a program's tools, and tells them who is asking", async () => {
  const whoami = {
    name: "whoami",
    description: "",
    parameters: {},
    run: (args, { sessionKey, authority }) => `${args.greeting} ${authority} of ${sessionKey}`,
  };
  const runner = async ({ messages }) =>
    messages.at(-1).role === "toolResult"
      ? lastLine(messages.at(-1))
      : { toolCalls: [{ id: "1", name: "whoami", arguments: { greeting: "Hello" } }] };
  const { ask } = await embed({ runner, tools: [whoami] });
  expect(textOf((await ask("hi")).message)).toBe("Hello owner of agent:main:main");
  await expect(embed({ tools: [whoami, whoami] })).rejects.toThrow('two tools are named "whoami"');
});

test("a runner with its own loop gets steering messages once", async () => {
  const [started, steered] = [gate(), gate()];
  const runner = async ({ steering }) => {
    started.open();
    await steered.opened;
    return [...(await steering()), ...(await steering())].map(lastLine).join("|");
  };
  const { send, ended, transcript } = await embed({ runner });
  const first = await send("go");
  await started.opened;
  const second = await send("left", { queueMode: "steer" });
  steered.open();
  expect(await ended(second)).toMatchObject({ answeredBy: first });
  expect(await transcript()).toEqual(["user: go", "user: left", "assistant: left"]);
});

test("an abort reaches the runner, and an error fails only that turn", async () => {
  const started = gate();
  const runner = async ({ messages, signal }) => {
    if (lastLine(messages.at(-1)) === "throw") throw new Error("out of tea");
    started.open(signal);
    return gate().opened;
  };
  const { ask, send, call, ended } = await embed({ runner });
  expect(await ask("throw")).toMatchObject({ state: "error", errorMessage: "out of tea" });
  const runId = await send("hang");
  const signal = await started.opened;
  await call("chat.abort", { sessionKey: "main" });
  expect(await ended(runId)).toMatchObject({ state: "aborted" });
  expect(signal.aborted).toBe(true);
});

test("a runner gets one turn at a time, and after a stop the cut turn and those that waited, in order", async () => {
  const options = { stateDir: tempDir(), config: { messages: { queue: { mode: "followup", debounceMs: 0 } } } };
  const started = gate();
  const signals = [];
  const hangs = ({ signal }) => {
    started.open(signals.push(signal));
    return gate().opened;
  };
  const first = await embed({ ...options, runner: hangs });
  const runIds = [await first.send("one"), await first.send("two"), await first.send("three")];
  await started.opened;
  await first.gateway.close();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);

  const { call, transcript } = await embed({ ...options, runner: async ({ messages }) => lastLine(messages.at(-1)) });
  await call("agent.wait", { runId: runIds[2] });
  expect(await transcript()).toEqual(
    ["one", "two", "three"].flatMap((word) => [`user: ${word}`, `assistant: ${word}`]),
  );
});

test("a runner inherits compaction, by size and on an overflow", async () => {
  let overflows = 0;
  const runner = async ({ purpose, messages }) =>
    purpose === "upkeep" ? "A summary." : overflows-- > 0 ? { overflow: true } : `saw ${messages.length}`;
  const { ask, call } = await embed({ runner, contextWindow: 4000 });
  for (let turn = 0; turn < 12; turn++) await ask("word ".repeat(200));
  overflows = 1;
  expect(await ask("more")).toMatchObject({ outcome: "answered" });
  const { checkpoints } = await call("sessions.compaction.list", { key: "main" });
  expect(new Set(checkpoints.map(({ reason }) => reason))).toEqual(new Set(["auto-threshold", "overflow-retry"]));
});
