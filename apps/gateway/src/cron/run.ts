// One run of a job: its message, its record, and what each does to the job.
import type { CronRun, StoredCronJob } from "@laneway/protocol";
import type { EndedReceipt, Outcome, SessionRow } from "@laneway/transcript-store";
import type { ChannelRoute, Inbound } from "../pipeline/inbound.ts";
import { isIsolated } from "./definition.ts";

const SUMMARY_LENGTH = 500;
const STATUSES: Record<Outcome, CronRun["status"]> = {
  answered: "ok",
  silent: "ok",
  failed: "error",
  cancelled: "skipped",
  dropped: "skipped",
};

/** Run ids follow from the stored job alone, so whoever tries a run again, on any node, makes the same one. */
export function dueRunId({ id, state }: StoredCronJob): string {
  return `cron:${id}:${state.nextRunAtMs}`;
}

export function manualRunId({ id, updatedAtMs, state }: StoredCronJob): string {
  return `manual:${id}:${updatedAtMs}:${(state.runCount ?? 0) + 1}`;
}

export function isDue({ enabled, state }: StoredCronJob, nowMs: number): boolean {
  return enabled && state.nextRunAtMs !== undefined && state.nextRunAtMs <= nowMs;
}

function routeOf({ delivery }: StoredCronJob): ChannelRoute | undefined {
  if (delivery?.mode !== "announce" || !delivery.channel || !delivery.to) return undefined;
  const { channel, accountId, chatType = "direct", to, threadId } = delivery;
  return {
    kind: "channel",
    channel: channel.toLowerCase(),
    accountId,
    chatType,
    peerId: to,
    threadId: threadId?.toString(),
  };
}

export function inboundOf(job: StoredCronJob): Inbound {
  const { id, name, payload } = job;
  const label = `Cron: ${name}`;
  return {
    text: payload.kind === "agentTurn" ? payload.message : payload.text,
    source: "cron",
    channel: "cron",
    sender: { id: `cron:${id}`, name: label },
    // No one watches the turn, and its session or its reply may be other people's.
    authority: "member",
    noFork: true,
    queueMode: "followup",
    replyTo: routeOf(job),
    ...(isIsolated(job) && { startsAfresh: true, about: { label } }),
    ...(payload.kind === "agentTurn" && {
      options: {
        model: payload.model,
        thinking: payload.thinking,
        timeoutMs: payload.timeoutSeconds && payload.timeoutSeconds * 1000,
      },
    }),
  };
}

/** What is known of a run that has ended. */
export type RunEnd = Omit<CronRun, "jobId" | "jobName" | "action" | "nextRunAtMs" | "deliveryStatus">;

function clip(text: string | undefined): string | undefined {
  if (!text) return undefined;
  return text.length > SUMMARY_LENGTH ? `${text.slice(0, SUMMARY_LENGTH).toWellFormed()}…` : text;
}

export function endOf(receipt: EndedReceipt, reply: string, row: SessionRow | undefined): RunEnd {
  const { runId, key, sessionId, acceptedAt, endedAt } = receipt;
  const status = STATUSES[receipt.state];
  const end: RunEnd = {
    ts: endedAt,
    runId,
    status,
    summary: clip(reply),
    error: status === "ok" ? undefined : clip(receipt.reason ?? receipt.state),
    runAtMs: acceptedAt,
    durationMs: Math.max(0, endedAt - acceptedAt),
    sessionKey: key,
    sessionId,
  };
  // The row tells of the session's last turn, which may by now be another.
  const isOwn = row?.sessionId === sessionId && row.status === "done" && (row.endedAt ?? Infinity) <= endedAt;
  if (status !== "ok" || !isOwn) return end;
  const { model, modelProvider, inputTokens = 0, outputTokens = 0 } = row;
  const usage = { input_tokens: inputTokens, output_tokens: outputTokens, total_tokens: inputTokens + outputTokens };
  return { ...end, model, provider: modelProvider, usage };
}

/** For a run that has no receipt. */
export function failureOf(runId: string, sessionKey: string, runAtMs: number, reason: string): RunEnd {
  return { ts: runAtMs, runId, status: "error", error: clip(reason), runAtMs, durationMs: 0, sessionKey };
}

export function started(job: StoredCronJob, runId: string, atMs: number): StoredCronJob {
  const runCount = (job.state.runCount ?? 0) + 1;
  return { ...job, state: { ...job.state, runningAtMs: atMs, runningRunId: runId, runCount } };
}

export function finished(job: StoredCronJob, end: RunEnd): { job: StoredCronJob; run: CronRun } {
  const { runningAtMs: _since, runningRunId: _runId, ...state } = job.state;
  const { status } = end;
  const deliveryStatus = !routeOf(job) ? "not-requested" : status === "ok" && end.summary ? "unknown" : "not-delivered";
  const last: StoredCronJob["state"] = {
    lastRunAtMs: end.runAtMs,
    lastRunStatus: status,
    lastStatus: status,
    lastError: end.error,
    lastDurationMs: end.durationMs,
    lastDeliveryStatus: deliveryStatus,
    consecutiveErrors: status === "error" ? (state.consecutiveErrors ?? 0) + 1 : 0,
    consecutiveSkipped: status === "skipped" ? (state.consecutiveSkipped ?? 0) + 1 : 0,
  };
  return {
    job: { ...job, state: { ...state, ...last } },
    run: {
      jobId: job.id,
      jobName: job.name,
      action: "finished",
      ...end,
      nextRunAtMs: state.nextRunAtMs,
      deliveryStatus,
    },
  };
}

/** Whether the run that ended was the one that the job existed for. */
export function isSpent({ id, enabled, schedule, deleteAfterRun }: StoredCronJob, { runId, status }: RunEnd): boolean {
  if (!deleteAfterRun || enabled || status !== "ok" || schedule.kind !== "at") return false;
  return runId === `cron:${id}:${Date.parse(schedule.at)}`;
}
