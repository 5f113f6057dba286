import type { Address } from "../rig/client.ts";

export interface Settings extends Address {
  stateDir: string;
  modelUrl: string;
  agentDefaults: object | undefined;
  session: object | undefined;
}

/** The lists are arguments for the target's binary. */
export interface LaunchPlan {
  env: Record<string, string>;
  start: string[];
  prepare?: string[];
  importSeed?: string[];
}

export interface Target {
  name: string;
  bin: string;
  /** Writes the gateway's config file into the state folder. */
  configure(settings: Settings): LaunchPlan;
}

export interface Config {
  [key: string]: unknown;
}

/** What every target is given. `messages.queue` stays at the target's own default. */
export function commonConfig({ modelUrl, agentDefaults, session }: Settings): Config {
  const model = { id: "echo", name: "echo", input: ["text"], contextWindow: 1_000_000, maxTokens: 1024 };
  const mock = { baseUrl: modelUrl, apiKey: "unused", api: "openai-completions", models: [model] };
  return {
    models: { providers: { mock } },
    agents: { defaults: { model: { primary: "mock/echo" }, ...agentDefaults } },
    session: {
      reset: { mode: "idle", idleMinutes: 525_600 }, // no daily reset in the middle of a run
      maintenance: { maxEntries: 100_000, pruneAfter: "3650d" },
      ...session,
    },
  };
}
