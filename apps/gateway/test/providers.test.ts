import { PassThrough } from "node:stream";
import { LLMock } from "@copilotkit/aimock";
import { createGateway } from "@laneway/gateway";
import { tempDir } from "@laneway/testkit/folders";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, startRig, TOKEN, textOf } from "./rig.ts";
import { APIS, startUpkeepRig } from "./upkeep-rig.ts";

const provider = (fields) => ({ models: { providers: { mock: fields } } });
const inOrder =
  (...replies) =>
  () =>
    replies.length > 1 ? replies.shift() : replies[0];
const refusal = (status, wait = "0") => ({ status, error: "try later", headers: { "retry-after": wait } });

async function startBare(options) {
  const gateway = await createGateway({
    stateDir: tempDir(),
    port: 0,
    ...options,
    env: { LANEWAY_GATEWAY_TOKEN: TOKEN, ...options.env },
  });
  onTestFinished(() => gateway.close());
  return { gateway, ...(await connect(gateway.url)) };
}

describe.each(APIS)("over %s", (api) => {
  const retrying = (maxRetries, ...replies) =>
    startRig({ model: { api }, config: provider({ maxRetries }), respond: inOrder(...replies) });

  test("a 429 and a 5xx are tried again", async () => {
    const rig = await retrying(2, refusal(429), refusal(503), "ok");
    expect(textOf((await rig.ask("hi")).message)).toBe("ok");
    expect(await rig.transcript()).toEqual(["user: hi", "assistant: ok"]);
  });

  test("Retry-After sets the wait, which /stop ends; one over a minute fails at once", async () => {
    const rig = await retrying(3, refusal(429, "3600"), refusal(429, "50"), "ok");
    expect(await rig.ask("hi")).toMatchObject({
      errorKind: "rate_limit",
      errorMessage: expect.stringContaining("3600s"),
    });
    const refused = rig.model.nextRequest();
    const runId = await rig.send("hi");
    await (await refused).closed;
    await rig.ask("/stop");
    expect([(await rig.ended(runId)).outcome, rig.model.requestCount]).toEqual(["cancelled", 2]);
  });

  test.each([
    [500, 3, /try later/],
    [429, 3, /try later/],
    [400, 1, /try later/],
    [401, 1, /check the key in models.providers.mock/],
    [404, 1, /baseUrl/],
  ])(
    "a lasting %i ends after %i request(s) in an error with its cause, never in an echo",
    async (status, requests, cause) => {
      const rig = await retrying(2, refusal(status));
      const { errorMessage, message } = await rig.ask("hi");
      expect(errorMessage).toMatch(new RegExp(`^mock/m1: .*${status}`));
      expect(errorMessage).toMatch(cause);
      expect([message, rig.model.requestCount]).toEqual([undefined, requests]);
    },
  );

  test("a stream that is cut before any text is tried again, within the same allowance", async () => {
    const cut = { thinking: "hmm", cut: true };
    const rig = await retrying(1, cut, "ok", cut, refusal(500));
    expect(textOf((await rig.ask("hi")).message)).toBe("ok");
    expect([(await rig.ask("hi")).outcome, rig.model.requestCount]).toEqual(["failed", 4]);
  });

  test("a stream that is cut after text fails with that text, and repeats none", async () => {
    const rig = await retrying(3, { text: "Half of", cut: true }, "ok");
    const { errorMessage, message } = await rig.ask("hi");
    expect([errorMessage, textOf(message)]).toEqual([expect.stringMatching(/ended/), "Half of"]);
    expect(textOf((await rig.ask("again")).message)).toBe("ok");
  });

  test("a summary that is cut is tried again, since no one saw it", async () => {
    const summary = inOrder({ text: "Half of", cut: true }, "Whole.");
    const rig = await startUpkeepRig({ model: { api }, config: provider({ maxRetries: 1 }), script: { summary } });
    await rig.fill(3, 100);
    expect((await rig.compact()).result.summary).toBe("Whole.");
  });

  test("a limit on tokens per minute is not taken for a full window", async () => {
    const rig = await startUpkeepRig({ model: { api } });
    await rig.fill(3, 100);
    rig.script.turn = () => ({ status: 429, error: "Too many tokens, please wait" });
    expect((await rig.ask("hi")).errorKind).toBe("rate_limit");
    expect(await rig.checkpoints()).toEqual([]);
  });

  test("a server that is down is named", async () => {
    const rig = await startRig({ model: { api } });
    const { origin } = new URL(rig.model.baseUrl(api));
    await rig.model.close();
    expect((await rig.ask("hi")).errorMessage).toMatch(new RegExp(`^mock/m1 at ${origin}: .*ECONNREFUSED`));
  });

  test("keys that a provider quotes reach no error, history, status or log", async () => {
    const log = new PassThrough({ highWaterMark: 1e6 });
    const rig = await startRig({
      model: { api },
      log,
      config: {
        ...provider({ apiKey: "secret-one\n", headers: { "x-proxy": "Bearer secret-two" } }),
        logging: { level: "debug" },
      },
      respond: ({ apiKey, headers }) => ({ status: 401, error: `bad ${apiKey} and ${headers["x-proxy"].slice(7)}` }),
    });
    await rig.ask("one");
    expect((await rig.ask("two")).errorMessage).toContain("bad [key] and [key]");
    await rig.ask("/compact");
    const logged = log.read().toString();
    expect(logged).toContain("[key]");
    expect(
      JSON.stringify([logged, rig.seen, await rig.history(), await rig.row(), await rig.call("status", {})]),
    ).not.toContain("secret-");
  });
});

test("a model's fields each have their effect", async () => {
  const cost = { input: 1, output: 2, cacheRead: 3, cacheWrite: 4 };
  const usage = { input: 1000, output: 1000, cacheRead: 1000, cacheWrite: 1000 };
  const models = [
    { id: "m1", name: "The first", maxTokens: 321, contextWindow: 50_000, cost },
    { id: "m2", compat: { supportsTools: false, maxTokensField: "max_completion_tokens" } },
  ];
  const rig = await startUpkeepRig({
    window: 200_000,
    config: provider({ models }),
    script: { turn: () => ({ text: "ok", usage }) },
  });
  await rig.say("hi");
  expect(rig.lastTurn().body.max_tokens).toBe(321);
  expect((await rig.history())[1].usage.cost).toMatchObject({
    input: 0.001,
    output: 0.002,
    cacheRead: 0.003,
    cacheWrite: 0.004,
  });
  expect((await rig.row()).contextTokens).toBe(50_000);
  expect(await rig.say("/model")).toContain("mock/m1 (The first)");
  await rig.say("/model m2");
  await rig.say("hi");
  expect(rig.lastTurn()).toMatchObject({ tools: [], body: { max_completion_tokens: 8192 } });
});

test.each([
  [{ local: { models: [{ id: "m" }] } }, undefined, /providers.local.baseUrl: is required/],
  [{ local: { baseUrl: "http://127.0.0.1:1" } }, undefined, /providers.local.models: must list/],
  [{}, "anthropic/claude-sonnet-5-6", /set ANTHROPIC_API_KEY/],
])("the providers %j with the model %s stop the start", async (providers, model, reason) => {
  await expect(startBare({ config: { models: { providers }, agents: { defaults: { model } } } })).rejects.toThrow(
    reason,
  );
});

test("with no config and no key, the echo model answers and says what it is", async () => {
  const { gateway, ask, call } = await startBare({});
  const notice = expect.stringMatching(/not a language model.*ANTHROPIC_API_KEY/);
  const reply = textOf((await ask("hello")).message);
  expect(reply).toMatch(/^You said: hello/);
  const status = textOf((await ask("/status")).message);
  expect([reply, status, gateway.model.notice, (await call("status", {})).model.notice]).toEqual(Array(4).fill(notice));
});

test("a compaction by the echo model forgets nothing: it copies a conversation whole, or fails", async () => {
  const { ask, call } = await startBare({});
  const compactAfter = async (sessionKey, text) => {
    for (const message of [text, "ok"]) await ask(message, { sessionKey });
    return call("sessions.compact", { key: sessionKey });
  };
  const text = `${"word ".repeat(4000)}the end`;
  const { summary } = (await compactAfter("short", text)).result;
  expect([summary.includes(text), summary.endsWith("</conversation>")]).toEqual([true, true]);
  await expect(compactAfter("long", text.repeat(5))).rejects.toThrow("echo model cannot summarize");
  expect((await call("sessions.compaction.list", { key: "long" })).checkpoints).toEqual([]);
});

test.each([
  ["ANTHROPIC_API_KEY", "anthropic/"],
  ["OPENAI_API_KEY", "openai/"],
  ["GEMINI_API_KEY", "google/"],
  ["OPENROUTER_API_KEY", "openrouter/"],
])("with no config, %s picks a model", async (variable, prefix) => {
  const { gateway } = await startBare({ env: { [variable]: "a-key" } });
  expect(gateway.model).toEqual({ ref: expect.stringContaining(prefix), notice: undefined });
});

test("a listed model that pi-ai knows keeps what the config leaves out", async () => {
  await using model = await startScriptedModel();
  const id = "claude-sonnet-5-6";
  const env = { ANTHROPIC_API_KEY: "a-key", ANTHROPIC_BASE_URL: model.baseUrl("anthropic-messages") };
  const used = async (models) => {
    const { ask, row } = await startBare({ env, config: { models: { providers: { anthropic: { models } } } } });
    await ask("hi", { thinking: "low", attachments: [{ mimeType: "image/png", content: "AAAA" }] });
    const { maxTokens, messages, body } = model.requests.at(-1);
    return {
      maxTokens,
      window: (await row()).contextTokens,
      images: messages[0].images.length,
      thinking: body.thinking,
    };
  };
  const unlisted = await used([]);
  expect(unlisted).toMatchObject({ images: 1, thinking: { type: "adaptive" } });
  expect(await used([{ id, maxTokens: 5000 }])).toEqual({ ...unlisted, maxTokens: 5000 });
});

test("an address in a variable is checked at the start", async () => {
  await expect(startBare({ env: { OPENAI_API_KEY: "a-key", OPENAI_BASE_URL: "localhost:8000" } })).rejects.toThrow(
    /OPENAI_BASE_URL: must be an http/,
  );
});

test("with no config, a key variable's value reaches its provider", async () => {
  await using model = await startScriptedModel();
  const env = { ANTHROPIC_API_KEY: "from-the-variable", ANTHROPIC_BASE_URL: model.baseUrl("anthropic-messages") };
  const { ask } = await startBare({ env });
  expect(textOf((await ask("hi")).message)).toBe("reply 1");
  expect(model.requests[0].apiKey).toBe("from-the-variable");
});

test.each([
  ["openai-completions", "/v1", "/v1/chat/completions"],
  ["anthropic-messages", "", "/v1/messages"],
  ["openai-responses", "/v1", "/v1/responses"],
  ["google-generative-ai", "/v1beta", "/v1beta/models/m:streamGenerateContent"],
])("against aimock over %s, a turn after a restart carries the one before", async (api, base, path) => {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  mock.onMessage("I am Ada", { content: "Hello, Ada." }).onMessage("Who am I", { content: "Ada." });
  const baseUrl = (await mock.start()) + base;
  onTestFinished(() => mock.stop());
  const options = { stateDir: tempDir(), config: provider({ api, baseUrl, models: [{ id: "m" }] }) };
  const first = await startBare(options);
  expect(textOf((await first.ask("I am Ada")).message)).toBe("Hello, Ada.");
  await first.gateway.close();
  const second = await startBare(options);
  expect(textOf((await second.ask("Who am I?")).message)).toBe("Ada.");
  expect(mock.getLastRequest().path).toContain(path);
  expect(JSON.stringify(mock.getLastRequest().body.messages)).toMatch(/I am Ada.*Hello, Ada\..*Who am I\?/);
});
