import type { Params } from "@laneway/protocol";
import { Argument, InvalidArgumentError, Option } from "commander";

export type QueueMode = NonNullable<Params<"chat.send">["queueMode"]>;

export const QUEUE_MODES: QueueMode[] = ["collect", "followup", "steer", "queue", "steer-backlog", "interrupt"];

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

export function countOrAll(text: string): number {
  return text === "all" ? Infinity : wholeNumber(1)(text);
}

/** Reads `90s`, `2h` and the like as milliseconds. A bare number is in `bareUnit`. */
export function duration(bareUnit: keyof typeof UNIT_MS): (text: string) => number {
  return (text) => {
    const [, amount, unit = bareUnit] = /^(\d+(?:\.\d+)?)(ms|[smhdw])?$/.exec(text) ?? [];
    const ms = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
    if (Number.isSafeInteger(ms)) return ms;
    throw new InvalidArgumentError("Give a duration such as 500ms, 30s, 15m, 2h or 7d.");
  };
}

export function sessionArgument(): Argument {
  return new Argument("<session>", "a session's key, label or id");
}

export function sessionOption(purpose: string): Option {
  return new Option("-s, --session <session>", `${purpose}: a key, label or id`);
}

export function modeOption(): Option {
  return new Option("-m, --mode <mode>", "what a message does if a turn is running").choices(QUEUE_MODES);
}

export function yesOption(): Option {
  return new Option("-y, --yes", "do not ask for confirmation");
}
