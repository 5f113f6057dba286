import { DROP_POLICIES, parseDrop, parseMode, QUEUE_MODES, type QueueSettings } from "./settings.ts";

export type QueueCommand =
  | { kind: "show" }
  | { kind: "reset" }
  | { kind: "set"; settings: Partial<Omit<QueueSettings, "maxWaitMs">> }
  | { kind: "invalid"; problem: string };

const UNIT_MS = { ms: 1, s: 1000, m: 60_000 } as const;
const LONGEST_DEBOUNCE_MS = 3_600_000;
const LARGEST_CAP = 10_000;

function parseOption(word: string): Partial<QueueSettings> | string {
  const mode = parseMode(word);
  if (mode) return { mode };
  const [, name, value = ""] = /^(\w+)[:=](.*)$/s.exec(word) ?? [];
  if (name === "drop") {
    const drop = parseDrop(value);
    return drop ? { drop } : `drop must be one of ${DROP_POLICIES.join(", ")}`;
  }
  if (name === "cap") {
    const cap = /^\d+$/.test(value) ? Number(value) : 0;
    return cap >= 1 && cap <= LARGEST_CAP ? { cap } : `cap must be a whole number from 1 to ${LARGEST_CAP}`;
  }
  if (name === "debounce") {
    const [, amount, unit = "ms"] = /^(\d+(?:\.\d+)?)(ms|s|m)?$/.exec(value) ?? [];
    const debounceMs = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
    return debounceMs <= LONGEST_DEBOUNCE_MS
      ? { debounceMs }
      : "debounce must be a time of at most 60m, such as 500ms or 2s";
  }
  return `"${word.slice(0, 40).toWellFormed()}" is unknown; give a mode (${QUEUE_MODES.join(", ")}), debounce:TIME, cap:N, drop:POLICY, or reset`;
}

/** Reads what follows `/queue`, such as `collect debounce:2s cap:5 drop:old`. */
export function parseQueueCommand(argument: string): QueueCommand {
  const words = argument.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return { kind: "show" };
  if (words.length === 1 && (words[0] === "reset" || words[0] === "default")) return { kind: "reset" };
  const settings = {};
  for (const word of words) {
    const option = parseOption(word);
    if (typeof option === "string") return { kind: "invalid", problem: option };
    Object.assign(settings, option);
  }
  return { kind: "set", settings };
}
