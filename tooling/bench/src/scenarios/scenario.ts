import type { Rig } from "../rig/rig.ts";

/** A boolean is true when things went well. */
export type Figures = Record<string, number | boolean>;

/** Figures are reported as they come, so that a later failure does not lose them. */
export type Report = (figures: Figures) => void;

export interface Scenario {
  name: string;
  /** The figures that the table shows. */
  headline: readonly string[];
  servedByFloor?: boolean;
  /** Added to `agents.defaults` in the gateway's config. */
  agentDefaults?: object;
  /** A command that the gateway is started under. */
  wrapper?: readonly string[];
  /** Runs only when `--only` names it. */
  onRequest?: boolean;
  /** 8 minutes by default. */
  limitMs?: number;
  /** Added to `session` in the gateway's config. */
  session?: object;
  run(rig: Rig, report: Report): Promise<void>;
}
