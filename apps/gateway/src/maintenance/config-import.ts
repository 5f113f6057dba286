import { realpathSync } from "node:fs";
// Not by name: an old Node lacks `mkdtempDisposable`, and would fail before it is told which version it needs.
import fs from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { isWithin, type LeftOut, type Source, type Workspace, writeWhole } from "@laneway/maintenance";
import { normalizeAgentId } from "@laneway/session-keys";
import { datedName, stampOf } from "@laneway/transcript-store/folder";
import { ConfigError, type Env, readRawConfig } from "../config/load.ts";
import { configPath, Settings } from "../config/settings.ts";
import { agentsIn, ConfigMerge, type Json, objectAt } from "./config-merge.ts";

export interface ConfigImport {
  added: string[];
  original?: string;
  leftOut: LeftOut[];
}

function problemsIn(error: unknown): string[] {
  if (!(error instanceof ConfigError)) throw error;
  return error.message.split("\n  ").slice(1);
}

/** An unreadable openclaw.json is no reason to leave the sessions behind. */
export function readTheirConfig({ dir }: Source): { theirs: Json; leftOut: LeftOut[] } {
  try {
    return { theirs: objectAt(readRawConfig(join(dir, "openclaw.json"))), leftOut: [] };
  } catch (error) {
    return {
      theirs: {},
      leftOut: [{ what: "openclaw.json", why: `it cannot be read: ${problemsIn(error).join("; ")}` }],
    };
  }
}

/** Loads the merged config as a start would, and takes out what that refuses, until it loads. */
async function makeLoadable(merge: ConfigMerge, stateDir: string, env: Env): Promise<void> {
  await using trial = await fs.mkdtempDisposable(join(stateDir, "import-"));
  for (;;) {
    await fs.writeFile(configPath(trial.path), JSON.stringify(merge.config));
    const problems = await Settings.load(trial.path, env).then(() => [], problemsIn);
    if (problems.length === 0) return;
    if (!merge.drop(problems)) throw new ConfigError(`${configPath(stateDir)} with OpenClaw's settings`, problems);
  }
}

/** Adds what laneway.json lacks. The file is rewritten as JSON, so the old one is kept beside it. */
export async function importConfig(
  { stateDir, env, nowMs, mainInUse }: { stateDir: string; env: Env; nowMs: number; mainInUse: boolean },
  theirs: Json,
  agents: readonly string[],
): Promise<ConfigImport> {
  await Settings.load(stateDir, env);
  const path = configPath(stateDir);
  const merge = new ConfigMerge(objectAt(readRawConfig(path)), theirs, agents, mainInUse);
  await makeLoadable(merge, stateDir, env);
  const { added, leftOut } = merge;
  if (added.length === 0) return { added, leftOut };
  const original = stampOf(path) && datedName(path, "bak", nowMs);
  if (original) await writeWhole(original, [await fs.readFile(path)]);
  await writeWhole(original ? realpathSync(path) : path, [`${JSON.stringify(merge.config, null, 2)}\n`]);
  return { added, original, leftOut };
}

/** A configured workspace is an absolute path, which in a copied folder still names the place it was copied from. */
function locate(dir: string, configured: string): string {
  const path = resolve(dir, configured.replace(/^~(?=$|[/\\])/, homedir()));
  if (isWithin(dir, path)) return path;
  const below = /[/\\]\.openclaw[^/\\]*[/\\](.+)/.exec(path)?.[1];
  const moved = join(dir, below ?? basename(path));
  return below !== undefined || (!stampOf(path) && stampOf(moved)) ? moved : path;
}

export function workspacesOf({ dir, agents }: Source, theirs: Json, settings: Settings): Workspace[] {
  const listed = new Map(agentsIn(theirs).map((agent) => [normalizeAgentId(agent.id), agent]));
  const ids = [...listed.keys()];
  const defaultId = ids.find((id) => listed.get(id)?.default) ?? ids[0] ?? "main";
  return [...new Set([defaultId, ...ids, ...agents])].flatMap((id) => {
    const isDefault = id === defaultId;
    const configured =
      listed.get(id)?.workspace ?? (isDefault ? objectAt(theirs, "agents", "defaults").workspace : undefined);
    const from = locate(dir, typeof configured === "string" ? configured : isDefault ? "workspace" : `workspace-${id}`);
    const to = settings.agents.get(id)?.workspace;
    return to === undefined ? [] : [{ from, to }];
  });
}
