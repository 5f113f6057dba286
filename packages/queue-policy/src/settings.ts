export const QUEUE_MODES = ["collect", "followup", "steer", "queue", "steer-backlog", "interrupt"] as const;
export type QueueMode = (typeof QUEUE_MODES)[number];

export const DROP_POLICIES = ["summarize", "old", "new"] as const;
export type DropPolicy = (typeof DROP_POLICIES)[number];

export interface QueueSettings {
  mode: QueueMode;
  /** The quiet time that `collect` waits for. */
  debounceMs: number;
  /** The longest that a steady talker can put a reply off. */
  maxWaitMs: number;
  cap: number;
  drop: DropPolicy;
}

/** One source of settings. Values may come from a hand-edited file, so a bad one counts as not set. */
export type SettingsLayer = { readonly [Field in keyof QueueSettings]?: unknown };

export function parseMode(value: unknown): QueueMode | undefined {
  return value === "steer+backlog" ? "steer-backlog" : QUEUE_MODES.find((mode) => mode === value);
}

export function parseDrop(value: unknown): DropPolicy | undefined {
  return DROP_POLICIES.find((drop) => drop === value);
}

const atLeast =
  (least: number) =>
  (value: unknown): number | undefined =>
    typeof value === "number" && Number.isFinite(value) && value >= least ? value : undefined;

/** Each setting comes from the first layer that has it, else from the defaults. */
export function resolveSettings(...layers: readonly (SettingsLayer | undefined)[]): QueueSettings {
  function first<T>(field: keyof QueueSettings, parse: (value: unknown) => T | undefined): T | undefined {
    for (const layer of layers) {
      const value = parse(layer?.[field]);
      if (value !== undefined) return value;
    }
    return undefined;
  }
  const debounceMs = first("debounceMs", atLeast(0)) ?? 1000;
  return {
    mode: first("mode", parseMode) ?? "collect",
    debounceMs,
    maxWaitMs: first("maxWaitMs", atLeast(0)) ?? debounceMs * 5,
    cap: first("cap", (value) => (Number.isInteger(value) ? atLeast(1)(value) : undefined)) ?? 20,
    drop: first("drop", parseDrop) ?? "summarize",
  };
}
