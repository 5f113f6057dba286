// Lays OpenClaw's config under ours. Whether the result is valid is for the caller to find out.
import { isDeepStrictEqual } from "node:util";
import type { LeftOut } from "@laneway/maintenance";
import { normalizeAgentId } from "@laneway/session-keys";
import { isObject } from "@laneway/transcript-store/folder";

export type Json = Record<string, unknown>;

/** Keys that Laneway knows, but that an import must not set in passing. */
const HELD_BACK: [RegExp, string][] = [
  [/^gateway$/, "an import does not change where the gateway listens or who may connect; copy these by hand"],
  [
    /^agents\.(defaults|list\[\d+\])\.workspace$/,
    "Laneway keeps its own workspace, so that OpenClaw's is not written to",
  ],
  [
    /^session\.maintenance\.mode$/,
    "an import does not turn cleanup on; see `laneway sessions cleanup --dry-run` first",
  ],
  [
    /^channels(\.[^.]+)?$/,
    "an import does not take over a bot that OpenClaw may still be running; stop it there, then copy this by hand",
  ],
  [/^hooks$/, "an import does not change who may start a turn; copy this by hand"],
  [/^\$schema$/, "it names OpenClaw's schema"],
];

export function objectAt(value: unknown, ...keys: string[]): Json {
  const found = keys.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
  return isObject(found) ? found : {};
}

export function agentsIn(config: Json): (Json & { id: string })[] {
  const { list } = objectAt(config, "agents");
  return (Array.isArray(list) ? list : []).filter((agent) => typeof agent?.id === "string");
}

/** A value in the merged config that ours does not have. */
interface Addition {
  parent: object;
  key: string;
  path: string;
  value: unknown;
}

function pathOf(parent: object, parentPath: string, key: string): string {
  return Array.isArray(parent) ? `${parentPath}[${key}]` : parentPath ? `${parentPath}.${key}` : key;
}

/** Parents come before their children. Ours keep their places, since lists only grow at the end. */
function* additionsIn(parent: object, ours: unknown, parentPath = ""): Generator<Addition> {
  for (const [key, value] of Object.entries(parent)) {
    const path = pathOf(parent, parentPath, key);
    const own = typeof ours === "object" && ours && Object.hasOwn(ours, key) ? Reflect.get(ours, key) : undefined;
    if (own === undefined) yield { parent, key, path, value };
    if (typeof value === "object" && value) yield* additionsIn(value, own, path);
  }
}

export class ConfigMerge {
  readonly config: Json;
  readonly leftOut: LeftOut[] = [];
  readonly #ours: Json;

  /** `ensure` are agents that must be listed. `mainInUse` keeps the agent that a config without a list implies. */
  constructor(ours: Json, theirs: Json, ensure: readonly string[], mainInUse: boolean) {
    this.#ours = ours;
    this.config = structuredClone(ours);
    const { list: _, ...agents } = objectAt(theirs, "agents");
    this.#merge(this.config, structuredClone({ ...theirs, agents }), "");
    this.#mergeAgents(structuredClone(agentsIn(theirs)), ensure, mainInUse);
    this.#takeOut(({ path }) => HELD_BACK.find(([pattern]) => pattern.test(path))?.[1]);
  }

  /** The paths of the settings that were added. */
  get added(): string[] {
    const leaves = this.#additions().filter(({ value }) => typeof value !== "object");
    return [...new Set(leaves.map(({ path }) => path.replace(/\[\d+\]$/, "")))];
  }

  /** Takes out the innermost added value that each `path: reason` names. False if none names any. */
  drop(problems: readonly string[]): boolean {
    const paths = this.#additions().map(({ path }) => path);
    const reasons = new Map<string, string>();
    for (const problem of problems) {
      const path = paths.findLast((start) => problem.startsWith(start) && /^[:.[]/.test(problem.slice(start.length)));
      const reason = problem.slice(path?.length).replace(/^[:.] ?/, "");
      if (path) reasons.set(path, reason.startsWith("unknown key") ? "Laneway has no such setting" : reason);
    }
    this.#takeOut(({ path }) => reasons.get(path));
    return reasons.size > 0;
  }

  #additions(): Addition[] {
    return [...additionsIn(this.config, this.#ours)];
  }

  /** Last first, so that no list shifts under it, and so that an object left empty goes too. */
  #takeOut(reasonFor: (addition: Addition) => string | undefined): void {
    const taken: LeftOut[] = [];
    for (const addition of this.#additions().reverse()) {
      const { parent, key, path, value } = addition;
      const why = reasonFor(addition);
      if (why) taken.unshift({ what: `openclaw.json: ${path}`, why });
      else if (!isDeepStrictEqual(value, {})) continue;
      if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else Reflect.deleteProperty(parent, key);
    }
    this.leftOut.push(...taken);
  }

  #merge(ours: Json, theirs: Json, parentPath: string): void {
    for (const [key, value] of Object.entries(theirs)) {
      if (key === "__proto__") continue;
      const path = pathOf(ours, parentPath, key);
      const own = Object.hasOwn(ours, key) ? ours[key] : undefined;
      const heldBack = HELD_BACK.find(([pattern]) => pattern.test(path))?.[1];
      if (heldBack) this.#leave(path, heldBack);
      else if (own === undefined) ours[key] = value;
      else if (isObject(own) && isObject(value)) this.#merge(own, value, path);
      else if (!isDeepStrictEqual(own, value)) this.#leave(path, "it is set in laneway.json already");
    }
  }

  #mergeAgents(theirs: (Json & { id: string })[], ensure: readonly string[], mainInUse: boolean): void {
    const list: Json[] = agentsIn(this.config);
    const hadList = list.length > 0;
    if (!hadList && (mainInUse || theirs.length === 0)) list.push({ id: "main" });
    const ourDefault = (list.find((agent) => agent.default) ?? list[0])?.id;
    for (const given of [...theirs, ...ensure.map((id) => ({ id }))]) {
      const agent: Json = { ...given, id: normalizeAgentId(given.id) };
      if (ourDefault && agent.default) {
        if (agent.id !== ourDefault)
          this.#leave(`the default agent ${agent.id}`, `the default agent stays ${ourDefault}`);
        delete agent.default;
      }
      const index = list.findIndex(({ id }) => id === agent.id);
      const own = list[index];
      if (own) this.#merge(own, agent, `agents.list[${index}]`);
      else list.push(agent);
    }
    if (!isDeepStrictEqual(list, [{ id: "main" }])) this.config.agents = { ...objectAt(this.config, "agents"), list };
  }

  #leave(path: string, why: string): void {
    this.leftOut.push({ what: `openclaw.json: ${path}`, why });
  }
}
