// A real gateway in this process, on a temporary folder, with a scripted model and a client over a real socket.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@laneway/gateway";
import { GatewayClient } from "@laneway/protocol";
import { tempDir } from "@laneway/testkit/folders";
import { emptyDatabase } from "@laneway/testkit/postgres";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { onTestFinished } from "vitest";

export const TOKEN = "test-token-with-every-scope";
/** Set in the vitest project that runs these suites a second time. */
const onPostgres = process.env.LANEWAY_TEST_BACKEND === "postgres";
const databases = new Map();

/** What makes a gateway on that folder use this run's backend. On PostgreSQL, each folder has its own database. */
export async function backendEnv(stateDir) {
  if (!onPostgres) return {};
  if (!databases.has(stateDir)) databases.set(stateDir, emptyDatabase());
  return { LANEWAY_DATABASE_URL: await databases.get(stateDir) };
}

const EVENTS = [
  "chat",
  "agent",
  "sessions.changed",
  "session.message",
  "session.tool",
  "session.operation",
  "shutdown",
];

export function merge(base, extra) {
  const isPlain = (value) => value && typeof value === "object" && !Array.isArray(value);
  if (!isPlain(base) || !isPlain(extra)) return extra;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(extra).map(([key, value]) => [key, merge(base[key], value)])),
  };
}

/** The provider `mock` with the models `m1` (the default) and `m2`. */
export function modelConfig(model, { api = "openai-completions", contextWindow = 200_000, ...fields } = {}) {
  const models = ["m1", "m2"].map((id) => ({ id, contextWindow, ...fields }));
  return {
    models: { providers: { mock: { baseUrl: model.baseUrl(api), api, apiKey: "mock-key", maxRetries: 0, models } } },
  };
}

export const textOf = (message) =>
  message?.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");

/** A client that remembers its events. */
export async function connect(url, options = {}) {
  const client = await GatewayClient.connect({ url, token: TOKEN, caps: ["tool-events"], ...options });
  onTestFinished(() => client.close());
  const seen = Object.fromEntries(EVENTS.map((name) => [name, []]));
  for (const name of EVENTS) client.on(name, (payload) => seen[name].push(payload));
  const call = (method, params) => client.call(method, params);

  /** The first such event, whether it has arrived already or not. */
  const event = async (name, matches = () => true) =>
    seen[name].find(matches) ??
    new Promise((resolve) => {
      const stop = client.on(name, (payload) => {
        if (!matches(payload)) return;
        stop();
        resolve(payload);
      });
    });
  const ended = (runId) => event("chat", (payload) => payload.runId === runId && payload.state !== "delta");
  /** Resolves with the run id once the message is acknowledged. */
  const send = async (message, params) =>
    (await call("chat.send", { sessionKey: "main", message, idempotencyKey: randomUUID(), ...params })).runId;
  const history = async (sessionKey = "main", params = {}) =>
    (await call("chat.history", { sessionKey, limit: 1000, ...params })).messages;
  return {
    client,
    seen,
    call,
    event,
    ended,
    send,
    /** Resolves with the message's terminal `chat` event. */
    ask: async (message, params) => ended(await send(message, params)),
    history,
    /** As `role: text` lines. */
    transcript: async (sessionKey) =>
      (await history(sessionKey)).map((message) => `${message.role}: ${textOf(message)}`),
    row: async (key = "main") => (await call("sessions.describe", { key })).session,
    receipt: (runId) => call("queue.receipt", { runId }),
  };
}

/**
 * Options: `config` (laid over the model's), `model` (`api`, `contextWindow` and other fields of both models),
 * `respond`, and any of `createGateway`'s, such as `stateDir`, `clock`, `disk` and `env`.
 */
export async function startRig({
  config = {},
  model: modelFields,
  respond,
  stateDir = tempDir(),
  env,
  ...options
} = {}) {
  const model = await startScriptedModel({ respond, contextWindow: modelFields?.contextWindow });
  onTestFinished(() => model.close());
  const backend = env?.LANEWAY_DATABASE_URL ? {} : await backendEnv(stateDir);
  const rig = {
    model,
    stateDir,
    sessionsDir: join(stateDir, "agents/main/sessions"),
    writeConfig: (extra) =>
      writeFileSync(join(stateDir, "laneway.json"), JSON.stringify(merge(modelConfig(model, modelFields), extra))),
    connect: (clientOptions) => connect(rig.gateway.url, clientOptions),
    /** Starts the gateway, and points the client's functions (`call`, `send`, `ask`, …) at it. */
    async start(overrides = {}) {
      rig.gateway = await createGateway({
        stateDir,
        port: 0,
        env: { LANEWAY_GATEWAY_TOKEN: TOKEN, ...backend, ...env },
        ...options,
        ...overrides,
      });
      Object.assign(rig, await rig.connect());
    },
    stop: () => rig.gateway?.close(),
    async reopen() {
      await rig.stop();
      await rig.start();
    },
    /** The stored lines of a session's current transcript. */
    async entries(key = "main") {
      const { key: canonical, sessionId } = await rig.row(key);
      const path = join(stateDir, "agents", canonical.split(":")[1], "sessions", `${sessionId}.jsonl`);
      return readFileSync(path, "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
  };
  onTestFinished(() => rig.stop());
  rig.writeConfig(config);
  await rig.start();
  return rig;
}

/** Holds a scripted reply until the test opens it. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers();
  return { opened: promise, open: resolve };
}
