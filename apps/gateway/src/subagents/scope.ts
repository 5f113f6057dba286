import { agentIdOf } from "@laneway/session-keys";
import type { Authority } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";

export function isMainSession({ settings }: Runtime, key: string): boolean {
  return key === settings.key("main", agentIdOf(key));
}

/** A session may ask the subagents that it started. Where the config says so, an owner's main sessions may ask each other. */
export async function mayAsk(runtime: Runtime, from: string, to: string, authority: Authority): Promise<boolean> {
  if ((await runtime.store.row(to))?.spawnedBy === from) return true;
  const { enabled } = runtime.settings.config.tools.agentToAgent;
  return enabled && authority === "owner" && isMainSession(runtime, from) && isMainSession(runtime, to);
}

/** How many of a session's subagents are at work or waiting. */
export async function openChildren({ store }: Runtime, key: string): Promise<number> {
  const busy = (await store.keysWithWork()).filter((other) => other.includes(":subagent:"));
  const rows = await Promise.all(busy.map((other) => store.row(other)));
  return rows.filter((row) => row?.spawnedBy === key).length;
}
