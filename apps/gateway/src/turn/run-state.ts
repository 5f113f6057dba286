import type { Row } from "@laneway/protocol";
import type { RowPatch, SessionRow } from "@laneway/transcript-store";

export type RunStatus = NonNullable<Row["status"]>;

export function runStarted(nowMs: number): RowPatch {
  return { status: "running", startedAt: nowMs, endedAt: undefined, runtimeMs: undefined, abortedLastRun: false };
}

export function runEnded({ startedAt }: SessionRow, status: Exclude<RunStatus, "running">, nowMs: number): RowPatch {
  return {
    status,
    endedAt: nowMs,
    runtimeMs: Math.max(0, nowMs - (startedAt ?? nowMs)),
    abortedLastRun: status === "killed",
  };
}

/** The run state that clients see. A row left `running` by a process that died is not running. */
export function runState(
  row: SessionRow,
  isAnswering: boolean,
): Pick<Row, "status" | "abortedLastRun" | "hasActiveRun"> {
  if (row.status !== "running")
    return { status: row.status as RunStatus | undefined, abortedLastRun: row.abortedLastRun, hasActiveRun: false };
  return { status: isAnswering ? "running" : "killed", abortedLastRun: !isAnswering, hasActiveRun: isAnswering };
}
