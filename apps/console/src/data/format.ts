import type { Row } from "@laneway/protocol";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const whole = new Intl.NumberFormat("en");
const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const dayTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const time = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export const formatCount = (count: number): string => whole.format(count);
export const formatShort = (count: number): string => short.format(count);
export const formatMoment = (ms: number): string => (Number.isNaN(+new Date(ms)) ? "unknown" : dateTime.format(ms));

/** With the date unless it is today's. */
export function formatClock(ms: number, nowMs: number): string {
  const date = new Date(ms);
  if (Number.isNaN(+date)) return "";
  return (date.toDateString() === new Date(nowMs).toDateString() ? time : dayTime).format(date);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatDuration(ms: number): string {
  if (ms < SECOND) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < MINUTE) return `${(ms / SECOND).toFixed(ms < 10 * SECOND ? 1 : 0)} s`;
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.floor(ms / HOUR)} h` : `${Math.floor(ms / DAY)} d`;
}

/** In the largest unit that divides it, where rounding would misstate a schedule. */
export function formatExactly(ms: number): string {
  const units = Object.entries({ d: DAY, h: HOUR, min: MINUTE, s: SECOND });
  const [name, size] = units.find(([, size]) => ms % size === 0) ?? ["ms", 1];
  return `${formatCount(ms / size)} ${name}`;
}

export function formatRelative(ms: number, nowMs: number): string {
  if (ms > nowMs + 5 * SECOND) return `in ${formatDuration(ms - nowMs)}`;
  return nowMs - ms < MINUTE ? "just now" : `${formatDuration(nowMs - ms)} ago`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const amount = bytes / 1024 ** power;
  return `${amount.toFixed(power > 0 && amount < 100 ? 1 : 0)} ${["B", "KB", "MB", "GB", "TB"][power]}`;
}

/** Capitalizes a first word, but not a name such as `mock/m1` or `session.maintenance`. */
export function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*,?(?: |$))/, (letter) => letter.toUpperCase());
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** A key without the part that nearly all keys share. */
export function shortKey(key: string): string {
  return key.replace(/^agent:(main:)?/, "");
}

export function titleOf({ key, label, displayName, derivedTitle }: Row): string {
  // The keys of sessions made here or by a fork are random, so the first message names them better.
  const isRandom = /[\da-f]{8}-[\da-f]{4}-/.test(key);
  return label ?? displayName ?? (isRandom ? derivedTitle : undefined) ?? shortKey(key);
}
