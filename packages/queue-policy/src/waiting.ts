import type { QueueMode } from "./settings.ts";

/** A message that waits for a turn. Lists of them are oldest first. */
export interface Waiting {
  mode: QueueMode;
  /** Where its reply goes. Compared as a whole. */
  route: string;
  /** Who sent it, with what permissions. Compared as a whole. */
  authority: string;
  /** Whether its sender may stop other people's turns. */
  privileged?: boolean;
  /** When it arrived, on a monotonic clock, if the session was busy then. Without it there is no quiet time. */
  queuedAtMs?: number;
  /** Its size in the unit of the batch budget, such as tokens. */
  size?: number;
  /** It gets a turn of its own, whatever its mode, and the cap never drops it. */
  solo?: boolean;
  /** It has steered a turn, and now waits for its own. The cap never drops it. */
  steered?: boolean;
}

export type Sender = Pick<Waiting, "route" | "authority" | "privileged">;

export function standsAlone({ solo, steered }: Waiting): boolean {
  return solo === true || steered === true;
}

export function interrupts(message: Waiting): boolean {
  return message.mode === "interrupt" && !standsAlone(message);
}

/** A turn has one reply route and runs with one sender's permissions. */
export function mayShareTurn(a: Sender, b: Sender): boolean {
  return a.route === b.route && a.authority === b.authority;
}

/** People may stop their own turns; only the privileged may stop another's. */
export function mayStop(sender: Pick<Sender, "authority" | "privileged">, turn: Pick<Sender, "authority">): boolean {
  return sender.privileged === true || sender.authority === turn.authority;
}
