import type { Inbound } from "../pipeline/inbound.ts";
import { COMMANDS } from "./table.ts";

const COMMAND_START = /^\s*\/([a-z]+)(?:\s+|$)/i;

/** Marks a person's message as a command if it is one. Any other text, `/etc/hosts` or `/stop that`, is for the model. */
export function recognizeCommand(inbound: Inbound): Inbound {
  const match = inbound.source === "person" && !inbound.images ? COMMAND_START.exec(inbound.text) : null;
  const name = match?.[1]?.toLowerCase() ?? "";
  if (!match || !Object.hasOwn(COMMANDS, name)) return inbound;
  const argument = inbound.text.slice(match[0].length).trimEnd();
  if (argument && !COMMANDS[name]?.usage) return inbound;
  const opensSession = (name === "new" || name === "reset") && argument && inbound.authority !== "guest";
  return opensSession
    ? { ...inbound, text: argument, startsAfresh: true }
    : { ...inbound, command: { name, argument } };
}
