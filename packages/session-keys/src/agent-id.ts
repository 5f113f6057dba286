import { InvalidSessionKeyError } from "./errors.ts";

export const AGENT_PREFIX = "agent:";

const AGENT_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** Makes a valid agent id of any name: `Sales Team` becomes `sales-team`, and nothing at all becomes `main`. */
export function normalizeAgentId(name: string): string {
  const lower = name.toLowerCase();
  if (AGENT_ID.test(lower)) return lower;
  const dashed = lower.replace(/[^a-z0-9_-]+/g, "-").replace(/^[_-]+/, "");
  return dashed.slice(0, 64).replace(/-+$/, "") || "main";
}

/** An agent id names a folder, and a repaired one could be another agent's, so a bad one is refused. */
export function checkedAgentId(id: string): string {
  const lower = id.toLowerCase();
  if (AGENT_ID.test(lower)) return lower;
  throw new InvalidSessionKeyError(
    `the agent id ${JSON.stringify(id.slice(0, 80))} must be 1 to 64 letters, digits, "-" or "_", starting with a letter or digit`,
  );
}

export function hasAgentPrefix(key: string): boolean {
  return key.startsWith(AGENT_PREFIX) || key.slice(0, AGENT_PREFIX.length).toLowerCase() === AGENT_PREFIX;
}

export function agentIdOf(key: string): string {
  const end = key.indexOf(":", AGENT_PREFIX.length);
  if (end < 0 || end === key.length - 1 || !hasAgentPrefix(key)) {
    throw new InvalidSessionKeyError("a full key has the form agent:<agentId>:<name>");
  }
  return checkedAgentId(key.slice(AGENT_PREFIX.length, end));
}

/** What follows `agent:<agentId>:`. */
export function restOf(key: string): string {
  return key.slice(key.indexOf(":", AGENT_PREFIX.length) + 1);
}
