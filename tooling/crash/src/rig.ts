import type { Stored } from "./history.ts";
import type { Random } from "./random.ts";

export interface Endpoint {
  url: string;
  token: string;
}

/** The gateways under test, and the harm that can be done to them. */
export interface Rig extends AsyncDisposable {
  /** How many connections the talkers share. One by default. */
  readonly clients?: number;
  /** Waits until a gateway listens. It may be dead by the time that it is used. */
  endpoint(): Promise<Endpoint>;
  /** Causes one fault, and resolves with its name. `busyMoment` resolves once some work has been seen. */
  fault(random: Random, busyMoment: () => Promise<void>): Promise<string>;
  /** Resolves when the rig is whole again. */
  heal(): Promise<void>;
  /** Stops the gateways cleanly, and reads what they stored. */
  finish(): Promise<Stored>;
}

export interface RigOptions {
  /** An empty folder for the rig's state and logs. */
  dir: string;
  /** The content of `laneway.json`. */
  config: object;
}

export type MakeRig = (options: RigOptions) => Rig;
