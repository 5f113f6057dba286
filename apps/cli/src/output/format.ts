// Intl would do most of this, but loading its locale data adds half of Node's own start-up time.
import type { Style } from "./print.ts";

const SPANS = [
  ["y", 365 * 86_400_000],
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

/** A length of time in its largest whole unit, such as `3h`. */
export function formatSpan(ms: number): string {
  const [unit, unitMs] = SPANS.find(([, size]) => ms >= size) ?? ["s", 1000];
  return `${Math.floor(ms / unitMs)}${unit}`;
}

export function ago(time: number, now: number = Date.now()): string {
  return now - time < 5000 ? "just now" : `${formatSpan(now - time)} ago`;
}

/** Local time, as `2026-05-22 14:03:09`. */
export function formatTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 19).replace("T", " ") ?? "unknown time";
}

/** A count in about three digits, such as `1.2k`. */
export function formatCount(count: number, units = ["", "k", "M", "G"]): string {
  const [unit = "", ...larger] = units;
  if (count >= 999.5 && larger.length > 0) return formatCount(count / 1000, larger);
  return `${Number(count.toFixed(count < 10 ? 1 : 0))}${unit}`;
}

export function formatBytes(bytes: number): string {
  return formatCount(bytes, [" B", " kB", " MB", " GB"]);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The colour of a session's or a message's state. */
export function stateStyle(state: string): Style | undefined {
  if (state === "running") return "green";
  if (state === "failed" || state === "timeout") return "red";
  return ["queued", "killed", "cancelled", "dropped"].includes(state) ? "yellow" : undefined;
}
