import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ResetPolicy } from "@laneway/maintenance";
import { type QueueSettings, resolveSettings } from "@laneway/queue-policy";
import { agentIdOf, canonicalKey, createRouter } from "@laneway/session-keys";
import type { SessionRow } from "@laneway/transcript-store";
import { invalidRequest, reasonOf } from "../errors.ts";
import { type Credentials, ModelCatalog, type ModelInfo } from "../models/catalog.ts";
import { ConfigError, type Env, loadConfig } from "./load.ts";
import type { Config } from "./schema.ts";

export interface Agent {
  id: string;
  name?: string;
  model: ModelInfo;
  workspace: string;
  workspaceAccess: "rw" | "ro" | "none";
  systemPrompt?: string;
  thinkingDefault: string;
}

export function configPath(stateDir: string): string {
  return join(stateDir, "laneway.json");
}

function at<T>(path: string, resolveValue: () => T): T {
  try {
    return resolveValue();
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`);
  }
}

/** The config with its defaults, references and inheritance worked out. A restart replaces it whole. */
export class Settings {
  readonly config: Config;
  readonly models: ModelCatalog;
  readonly agents = new Map<string, Agent>();
  readonly defaultAgentId: string;
  readonly resets: ResetPolicy;
  readonly router: ReturnType<typeof createRouter>;

  /** A program may give the config in place of the file, and a model for a config that names none. */
  static async load(
    stateDir: string,
    env: Env,
    given: { config?: unknown; ownModel?: ModelInfo } = {},
  ): Promise<Settings> {
    const source = given.config === undefined ? configPath(stateDir) : "the config";
    const config = loadConfig(source, env, given.config);
    try {
      return new Settings(config, await ModelCatalog.load(config.models.providers, env, given.ownModel), stateDir);
    } catch (error) {
      throw new ConfigError(source, [reasonOf(error)]);
    }
  }

  private constructor(config: Config, models: ModelCatalog, stateDir: string) {
    const { defaults } = config.agents;
    const list = config.agents.list.length > 0 ? config.agents.list : [{ id: "main" }];
    this.config = config;
    this.models = models;
    this.defaultAgentId = (list.find((agent) => agent.default) ?? list[0])?.id ?? "main";
    this.resets = new ResetPolicy(config.session);
    at("session.mainKey", () => this.key("main"));
    this.router = at("session", () => createRouter(config.session));

    const modelAt = (path: string, model: typeof defaults.model): ModelInfo | undefined => {
      if (typeof model === "object") return modelAt(`${path}.primary`, model.primary);
      return model === undefined ? undefined : at(path, () => models.require(model));
    };
    const defaultModel = modelAt("agents.defaults.model", defaults.model) ?? models.fallback;
    modelAt("agents.defaults.compaction.model", defaults.compaction.model);
    const sharedWorkspace = defaults.workspace ?? "workspace";
    for (const [index, agent] of list.entries()) {
      // Agents get folders of their own, or one would recall another's notes.
      const workspace =
        agent.workspace ?? (agent.id === this.defaultAgentId ? sharedWorkspace : `${sharedWorkspace}-${agent.id}`);
      this.agents.set(agent.id, {
        id: agent.id,
        name: agent.name,
        model: modelAt(`agents.list[${index}].model`, agent.model) ?? defaultModel,
        workspace: resolve(stateDir, workspace.replace(/^~(?=$|[/\\])/, homedir())),
        workspaceAccess: (agent.sandbox ?? defaults.sandbox)?.workspaceAccess ?? "rw",
        systemPrompt: agent.systemPrompt ?? defaults.systemPrompt,
        thinkingDefault: agent.thinkingDefault ?? defaults.thinkingDefault ?? "off",
      });
    }
    for (const [index, { agentId }] of config.bindings.entries())
      at(`bindings[${index}].agentId`, () => this.knownAgentId(agentId));
    for (const id of config.hooks.allowedAgentIds ?? []) at("hooks.allowedAgentIds", () => this.knownAgentId(id));
    for (const prefix of config.hooks.allowedSessionKeyPrefixes)
      at("hooks.allowedSessionKeyPrefixes", () => this.key(prefix.replace(/:$/, "")));
  }

  get defaultAgent(): Agent {
    return this.agent(this.defaultAgentId);
  }

  /** The canonical form of a key. A bare name goes under `agentId`. */
  key(input: string, agentId: string = this.defaultAgentId): string {
    return canonicalKey(input, { defaultAgentId: agentId, mainKey: this.config.session.mainKey });
  }

  agent(id: string): Agent {
    const agent = this.agents.get(id);
    if (!agent)
      throw invalidRequest(`Agent "${id}" no longer exists in configuration; add it to agents.list`, "UNKNOWN_AGENT");
    return agent;
  }

  /** For an `agentId` that a caller gave. */
  knownAgentId(input: string): string {
    const id = input.toLowerCase();
    if (!this.agents.has(id)) throw invalidRequest(`unknown agent id "${input}"; see agents.list`, "UNKNOWN_AGENT");
    return id;
  }

  agentOf(key: string): Agent {
    return this.agent(agentIdOf(key));
  }

  /** The model that a session runs on. An override that no longer exists is an error, never a silent switch. */
  modelOf(key: string, row: Partial<SessionRow> | undefined, forThisTurn?: string): ModelInfo {
    const ref = forThisTurn ?? overrideOf(row);
    return ref === undefined ? this.agentOf(key).model : this.models.require(ref);
  }

  /** As `modelOf`, for display and estimates, where a session must not fail for a model or agent that is gone. */
  likelyModelOf(key: string, row: Partial<SessionRow> | undefined, agentId?: string): ModelInfo {
    const ref = overrideOf(row);
    return (ref && this.models.find(ref)) || this.likelyAgentOf(key, agentId).model;
  }

  likelyAgentOf(key: string, agentId: string = agentIdOf(key)): Agent {
    return this.agents.get(agentId) ?? this.defaultAgent;
  }

  /** A session's named key belongs to its own provider. A summarizer or one turn's model elsewhere uses its default. */
  credentialsOf(key: string, row: SessionRow, model: ModelInfo): Credentials {
    const own = model.provider === this.likelyModelOf(key, row).provider;
    return this.models.credentials(model, own ? row.authProfileOverride : undefined);
  }

  queueOf(row: Partial<SessionRow> | undefined, channel: string, modeOfCall?: string): QueueSettings {
    const { queue } = this.config.messages;
    const ofSession = row && {
      mode: row.queueMode,
      debounceMs: row.queueDebounceMs,
      cap: row.queueCap,
      drop: row.queueDrop,
    };
    return resolveSettings({ mode: modeOfCall }, ofSession, { mode: queue.byChannel?.[channel] }, queue);
  }
}

function overrideOf(row: Partial<SessionRow> | undefined): string | undefined {
  if (!row?.modelOverride) return undefined;
  return row.providerOverride ? `${row.providerOverride}/${row.modelOverride}` : String(row.modelOverride);
}
