import { reasonOf } from "../errors.ts";
import { Cancellation } from "../pipeline/activity.ts";
import type { Ending } from "../pipeline/change.ts";
import type { RunStatus } from "./run-state.ts";

export class TurnFailure extends Error {
  override readonly name = "TurnFailure";
  readonly kind: Ending["errorKind"];
  /** What of the turn's messages would fail every later request too, and so leaves the context. */
  readonly poison: "messages" | "images" | undefined;

  constructor(message: string, kind: Ending["errorKind"] = "unknown", poison?: "messages" | "images") {
    super(message);
    this.kind = kind;
    this.poison = poison;
  }
}

export interface Verdict extends Pick<Ending, "state" | "reason" | "errorKind"> {
  status: Exclude<RunStatus, "running">;
}

const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code;

/** A stop or a restart of the gateway, or a lease that it lost, ends no message: the turn is taken up again. */
export function isSuspension(error: unknown): boolean {
  return ["GATEWAY_DRAINING", "QUEUE_RESTARTED", "LEASE_LOST"].includes(codeOf(error) as string);
}

export function verdictOn(error: unknown): Verdict {
  if (error instanceof Cancellation) return { state: "cancelled", reason: error.reason, status: "killed" };
  const stalled = error instanceof Error && codeOf(error) === "CLAIM_LOST" && error.cause !== undefined;
  const errorKind = error instanceof TurnFailure ? error.kind : stalled ? "timeout" : "unknown";
  return {
    state: "failed",
    reason: reasonOf(error),
    errorKind,
    status: errorKind === "timeout" ? "timeout" : "failed",
  };
}
