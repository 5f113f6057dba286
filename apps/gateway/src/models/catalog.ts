import type { Env } from "../config/load.ts";
import { httpUrl, type ModelApi, type ProviderConfig } from "../config/models-schema.ts";
import { invalidRequest } from "../errors.ts";

/** A model as pi-ai describes one. */
export interface ModelInfo {
  id: string;
  name: string;
  provider: string;
  api: ModelApi | "echo" | "custom";
  baseUrl: string;
  input: ("text" | "image")[];
  reasoning: boolean;
  thinkingLevelMap?: Partial<Record<string, string | null>>;
  contextWindow: number;
  maxTokens: number;
  cost: { input: number; output: number; cacheRead: number; cacheWrite: number };
  headers?: Record<string, string>;
  compat?: { supportsTools?: boolean; maxTokensField?: string };
}

export interface Credentials {
  apiKey: string;
  maxRetries: number;
}

interface Provider {
  config: ProviderConfig;
  models: Map<string, ModelInfo>;
}

interface BuiltInProvider {
  keyVariable: string;
  urlVariable?: string;
  defaultModel: string;
  load(): Promise<object>;
}

const BUILT_IN: Readonly<Record<string, BuiltInProvider>> = {
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultModel: "claude-sonnet-5-6",
    load: async () => (await import("@earendil-works/pi-ai/providers/anthropic.models")).ANTHROPIC_MODELS,
  },
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultModel: "gpt-6.2-sol",
    load: async () => (await import("@earendil-works/pi-ai/providers/openai.models")).OPENAI_MODELS,
  },
  google: {
    keyVariable: "GEMINI_API_KEY",
    defaultModel: "gemini-flash-latest",
    load: async () => (await import("@earendil-works/pi-ai/providers/google.models")).GOOGLE_MODELS,
  },
  openrouter: {
    keyVariable: "OPENROUTER_API_KEY",
    defaultModel: "anthropic/claude-sonnet-5.6",
    load: async () => (await import("@earendil-works/pi-ai/providers/openrouter.models")).OPENROUTER_MODELS,
  },
};

const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

const ECHO: ModelInfo = {
  id: "echo",
  name: "Echo (not a language model)",
  provider: "laneway",
  api: "echo",
  baseUrl: "",
  input: ["text"],
  reasoning: false,
  contextWindow: 1_000_000,
  maxTokens: 500_000,
  cost: FREE,
  compat: { supportsTools: false },
};

export function refOf({ provider, id }: ModelInfo): string {
  return `${provider}/${id}`;
}

/** What is assumed of a model that pi-ai does not know. */
function unknownModel(id: string, place: Pick<ModelInfo, "provider" | "api" | "baseUrl" | "headers">): ModelInfo {
  const { protocol, hostname } = new URL(place.baseUrl);
  // Ollama ignores OpenAI's newer field without a word, whereas every server that people run themselves reads the older.
  const mayBeOllama = protocol === "http:" || /ollama/i.test(`${place.provider} ${hostname}`);
  const compat = place.api === "openai-completions" && mayBeOllama ? { maxTokensField: "max_tokens" } : undefined;
  const limits = { contextWindow: 128_000, maxTokens: 8192 };
  return { id, name: id, ...place, ...limits, input: ["text"], reasoning: false, cost: FREE, compat };
}

async function loadProvider(name: string, config: ProviderConfig, env: Env): Promise<Provider> {
  const builtIn = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
  const known = Object.values((await builtIn?.load()) ?? {}) as ModelInfo[];
  const ownUrl = config.baseUrl ?? (builtIn?.urlVariable && env[builtIn.urlVariable]) ?? "";
  const usual = known.find(({ id }) => id === builtIn?.defaultModel);
  const baseUrl = ownUrl || usual?.baseUrl;
  if (!baseUrl) throw new Error(`models.providers.${name}.baseUrl: is required`);
  if (!httpUrl.safeParse(baseUrl).success)
    throw new Error(`${builtIn?.urlVariable}: must be an http:// or https:// address`);
  const { headers, api } = config;
  const models = new Map<string, ModelInfo>();
  for (const model of known) {
    models.set(model.id, {
      ...model,
      api: api ?? model.api,
      baseUrl: ownUrl || model.baseUrl,
      headers: { ...model.headers, ...headers },
    });
  }
  const place = { provider: name, api: api ?? usual?.api ?? "openai-completions", baseUrl, headers };
  for (const model of config.models) {
    const base = models.get(model.id) ?? unknownModel(model.id, place);
    models.set(model.id, {
      ...base,
      ...model,
      thinkingLevelMap: { ...base.thinkingLevelMap, ...model.thinkingLevelMap },
      compat: { ...base.compat, ...model.compat },
    });
  }
  const apiKey = config.apiKey ?? (config.apiKeys ? undefined : builtIn && env[builtIn.keyVariable]);
  return { config: { ...config, apiKey }, models };
}

/** The models that the config and the environment make available. */
export class ModelCatalog {
  /** For agents that name no model. It is the echo model only when there is no provider at all. */
  readonly fallback: ModelInfo;
  readonly #providers: Map<string, Provider>;

  static async load(configured: Record<string, ProviderConfig>, env: Env, own?: ModelInfo): Promise<ModelCatalog> {
    const configs = new Map(Object.entries(configured));
    for (const [name, { keyVariable }] of Object.entries(BUILT_IN)) {
      if (env[keyVariable] && !configs.has(name)) configs.set(name, { models: [] });
    }
    const providers = new Map<string, Provider>();
    if (own && Object.keys(configured).length === 0) {
      const models = [{ id: own.id }];
      return new ModelCatalog(providers.set(own.provider, { config: { models }, models: new Map([[own.id, own]]) }));
    }
    for (const [name, config] of configs) providers.set(name, await loadProvider(name, config, env));
    return new ModelCatalog(providers);
  }

  private constructor(providers: Map<string, Provider>) {
    const [[name, first] = []] = providers;
    const fallback = name ? first?.models.get(first.config.models[0]?.id ?? BUILT_IN[name]?.defaultModel ?? "") : ECHO;
    if (!fallback) throw new Error(`models.providers.${name}.models: must list at least one model`);
    this.fallback = fallback;
    this.#providers = new Map([
      [ECHO.provider, { config: { models: [] }, models: new Map([[ECHO.id, ECHO]]) }],
      ...providers,
    ]);
  }

  /** Those that the config lists, or for a built-in provider its default. */
  featured(): ModelInfo[] {
    return [...this.#providers].flatMap(([name, { config, models }]) => {
      const ids = config.models.length > 0 ? config.models.map(({ id }) => id) : [BUILT_IN[name]?.defaultModel ?? ""];
      return ids.flatMap((id) => models.get(id) ?? []);
    });
  }

  /** `ref` is `provider/model`, or a model id that a provider has. */
  find(ref: string): ModelInfo | undefined {
    const slash = ref.indexOf("/");
    const exact = slash > 0 ? this.#providers.get(ref.slice(0, slash))?.models.get(ref.slice(slash + 1)) : undefined;
    return (
      exact ??
      [...this.#providers.values()].flatMap(({ models }) => models.get(ref) ?? []).find((model) => model !== ECHO)
    );
  }

  require(ref: string): ModelInfo {
    const model = this.find(ref);
    if (model) return model;
    const provider = ref.split("/")[0] ?? "";
    const variable = this.#providers.has(provider) ? undefined : BUILT_IN[provider]?.keyVariable;
    const advice = variable
      ? `set ${variable}`
      : `add it under models.providers, or use ${this.featured().map(refOf).join(", ") || refOf(ECHO)}`;
    throw invalidRequest(`unknown model "${ref}"; ${advice}`, "UNKNOWN_MODEL");
  }

  credentials({ provider }: ModelInfo, profile?: string): Credentials {
    const { apiKey, apiKeys = {}, maxRetries = 3 } = this.#providers.get(provider)?.config ?? {};
    if (profile !== undefined && !Object.hasOwn(apiKeys, profile)) {
      throw invalidRequest(`provider ${provider} has no key named "${profile}" in its apiKeys`, "UNKNOWN_AUTH_PROFILE");
    }
    const chosen = profile === undefined ? apiKey || Object.values(apiKeys)[0] : apiKeys[profile];
    // The SDKs insist on a key even for a local server that reads none.
    return { apiKey: chosen?.trim() || "none", maxRetries };
  }
}
