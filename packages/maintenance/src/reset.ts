import type { RowPatch, SessionRow } from "@laneway/transcript-store";

export interface ResetRule {
  /** `daily` applies both rules, and the first to expire wins. `idle` applies the idle rule alone. */
  mode?: "daily" | "idle";
  atHour?: number;
  /** An IANA name. By default the host's zone. */
  timezone?: string;
  idleMinutes?: number;
}

export type SessionType = "direct" | "group" | "thread";

export interface ResetConfig {
  reset?: ResetRule;
  idleMinutes?: number;
  resetByType?: { [Type in SessionType | "dm"]?: ResetRule };
  resetByChannel?: Record<string, ResetRule>;
}

const DEFAULT_HOUR = 4;
const DEFAULT_IDLE_MINUTES = 60;

const CLEARED_FIELDS = [
  "lastInteractionAt",
  "status",
  "startedAt",
  "endedAt",
  "runtimeMs",
  "cacheRead",
  "cacheWrite",
  "compactionCheckpoints",
  "compactionFailure",
  "restoredFrom",
  "memoryFlushAt",
  "memoryFlushCompactionCount",
  "memoryFlushOutcome",
];
const HOUR_MS = 3_600_000;

export interface ResetSubject {
  row: Pick<SessionRow, "sessionStartedAt" | "lastInteractionAt" | "updatedAt">;
  type: SessionType;
  channel?: string;
}

/** The daily and idle rules. Ask when a person writes: machine turns neither cause nor delay a reset. */
export class ResetPolicy {
  readonly #config: ResetConfig;
  readonly #formats = new Map<string, Intl.DateTimeFormat>();

  constructor(config: ResetConfig = {}) {
    this.#config = config;
  }

  /** Which rule, if any, has ended the session by `nowMs`. */
  expiredBy({ row, type, channel }: ResetSubject, nowMs: number): "daily" | "idle" | undefined {
    const rule = this.#ruleFor(type, channel);
    const startedAt = row.sessionStartedAt ?? row.updatedAt;
    const idleMinutes = rule.idleMinutes ?? (rule.mode === "idle" ? DEFAULT_IDLE_MINUTES : Infinity);
    const idleAt = (row.lastInteractionAt ?? startedAt) + idleMinutes * 60_000;
    if (rule.mode !== "idle" && this.#dayOf(Math.min(nowMs, idleAt), rule) > this.#dayOf(startedAt, rule))
      return "daily";
    return nowMs >= idleAt ? "idle" : undefined;
  }

  /** Field by field: the channel's rule, then the type's, then the general one. */
  #ruleFor(type: SessionType, channel: string | undefined): ResetRule {
    const { reset, idleMinutes, resetByType, resetByChannel } = this.#config;
    const byType = resetByType?.[type] ?? (type === "direct" ? resetByType?.dm : undefined);
    const byChannel = channel === undefined ? undefined : resetByChannel?.[channel];
    return { idleMinutes, ...reset, ...byType, ...byChannel };
  }

  /** Numbers days that begin at `atHour` on the wall clock, so a skipped or repeated hour still gives one boundary. */
  #dayOf(timeMs: number, { atHour = DEFAULT_HOUR, timezone }: ResetRule): number {
    return Math.floor((timeMs + this.#offsetMs(timeMs, timezone) - atHour * HOUR_MS) / (24 * HOUR_MS));
  }

  #offsetMs(timeMs: number, timeZone: string | undefined): number {
    if (timeZone === undefined) return -new Date(timeMs).getTimezoneOffset() * 60_000;
    const format =
      this.#formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    this.#formats.set(timeZone, format);
    const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(timeMs)) ?? [];
    return Number(`${sign}1`) * (Number(hours) * HOUR_MS + Number(minutes) * 60_000);
  }
}

/** What a reset clears: counters and the last run. Settings, label and routing stay. */
export function resetPatch(): RowPatch {
  return {
    inputTokens: 0,
    outputTokens: 0,
    totalTokens: 0,
    totalTokensFresh: true,
    compactionCount: 0,
    abortedLastRun: false,
    ...Object.fromEntries(CLEARED_FIELDS.map((field) => [field, undefined])),
  };
}
