const MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const BYTES: Record<string, number> = { b: 1, kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30, tb: 2 ** 40 };

const DURATION = /^(?:\d+(?:\.\d+)? ?(?:ms|[smhdw]) ?)+$/;
const SIZE = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(?:i?b)?|b)$/;

function checked(amount: number, given: unknown, expected: string): number {
  if (amount >= 1 && amount <= Number.MAX_SAFE_INTEGER) return Math.round(amount);
  throw new RangeError(`must be ${expected}, not ${JSON.stringify(given)}`);
}

/** `"30d"` or `"1h30m"` in milliseconds. A bare number could be days or milliseconds, so it is refused. */
export function parseDuration(value: string | number): number {
  const text = String(value).trim().toLowerCase();
  const parts = text.length < 100 && DURATION.test(text) ? [...text.matchAll(/([\d.]+) ?([a-z]+)/g)] : [];
  const ms = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (MS[unit] ?? Number.NaN), 0);
  return checked(ms, value, 'a time above zero with a unit (ms, s, m, h, d or w), such as "30d"');
}

/** `"500mb"` in bytes, a kilobyte being 1024. A bare number is bytes. */
export function parseSize(value: string | number): number {
  const text = String(value).trim().toLowerCase();
  const [, amount, prefix = ""] = SIZE.exec(/^\d+$/.test(text) ? `${text}b` : text) ?? [];
  const bytes = Number(amount) * (BYTES[`${prefix}b`] ?? Number.NaN);
  return checked(bytes, value, 'a size above zero (in b, kb, mb, gb or tb), such as "500mb"');
}
