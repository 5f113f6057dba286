import { reasonOf } from "../files.ts";
import { parseDuration, parseSize } from "./units.ts";

/** `session.maintenance`, as written. */
export interface CleanupConfig {
  mode?: "warn" | "enforce";
  pruneAfter?: string | number;
  /** OpenClaw's older name for `pruneAfter`, in days. */
  pruneDays?: number;
  maxEntries?: number;
  rotateBytes?: string | number;
  resetArchiveRetention?: string | number | false;
  maxDiskBytes?: string | number;
  highWaterBytes?: string | number;
}

export interface CleanupSettings {
  mode: "warn" | "enforce";
  pruneAfterMs: number;
  maxEntries: number;
  rotateBytes: number;
  /** Infinity keeps archives of any age. */
  archiveRetentionMs: number;
  budget?: { maxBytes: number; highWaterBytes: number };
}

export class CleanupConfigError extends Error {
  override readonly name = "CleanupConfigError";
  readonly field: keyof CleanupConfig;
  readonly problem: string;

  constructor(field: keyof CleanupConfig, problem: string) {
    super(`session.maintenance.${field}: ${problem}`);
    this.field = field;
    this.problem = problem;
  }
}

/** Below these, a value is more likely a slip ("30m" for months, 500 for megabytes) than a wish to keep nothing. */
const SHORTEST_MS = 3_600_000;
const SMALLEST_BARE_BYTES = 2 ** 20;
const SMALLEST_BYTES = 1024;

function age(value: string | number): number {
  const ms = parseDuration(value);
  if (ms < SHORTEST_MS) throw new RangeError(`must be at least "1h", not "${value}" ("m" is minutes)`);
  return ms;
}

function size(value: string | number): number {
  const bytes = parseSize(value);
  if (/^\s*\d+\s*$/.test(String(value)) && bytes < SMALLEST_BARE_BYTES) {
    throw new RangeError(`${value} would mean bytes; give it a unit, such as "${bytes}mb"`);
  }
  if (bytes < SMALLEST_BYTES) throw new RangeError(`must be at least "1kb", not "${value}"`);
  return bytes;
}

function count(value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new RangeError(`must be a whole number of 1 or more, not ${JSON.stringify(value)}`);
}

/** Fills in the defaults. Throws a `CleanupConfigError` for any value that could empty a store by accident. */
export function resolveCleanupSettings(config: CleanupConfig = {}): CleanupSettings {
  function read<Field extends keyof CleanupConfig>(
    field: Field,
    parse: (value: NonNullable<CleanupConfig[Field]>) => number,
  ): number | undefined {
    try {
      return config[field] === undefined ? undefined : parse(config[field] as NonNullable<CleanupConfig[Field]>);
    } catch (error) {
      throw new CleanupConfigError(field, reasonOf(error));
    }
  }
  const { mode = "warn" } = config;
  if (mode !== "warn" && mode !== "enforce") throw new CleanupConfigError("mode", 'must be "warn" or "enforce"');
  if (config.pruneAfter !== undefined && config.pruneDays !== undefined) {
    throw new CleanupConfigError("pruneDays", "says the same as pruneAfter; remove one of them");
  }
  const pruneAfterMs = read("pruneAfter", age) ?? read("pruneDays", (days) => age(`${count(days)}d`)) ?? age("30d");
  const maxBytes = read("maxDiskBytes", size);
  const highWaterBytes = read("highWaterBytes", (value) => {
    const bytes = size(value);
    if (maxBytes === undefined) throw new RangeError("has no effect without maxDiskBytes; set that too");
    if (bytes > maxBytes) throw new RangeError(`must not be above maxDiskBytes (${config.maxDiskBytes})`);
    return bytes;
  });
  return {
    mode,
    pruneAfterMs,
    maxEntries: read("maxEntries", count) ?? 500,
    rotateBytes: read("rotateBytes", size) ?? size("10mb"),
    archiveRetentionMs:
      read("resetArchiveRetention", (value) => (value === false ? Infinity : age(value))) ?? pruneAfterMs,
    budget:
      maxBytes === undefined ? undefined : { maxBytes, highWaterBytes: highWaterBytes ?? Math.floor(maxBytes * 0.8) },
  };
}
