// What a job may say, and where that sends its runs.
import type { CronDefinition, CronJob, CronPatch, StoredCronJob } from "@laneway/protocol";
import { storedCronJob, validate } from "@laneway/protocol";
import { agentIdOf } from "@laneway/session-keys";
import type { StoredJob } from "@laneway/transcript-store/jobs";
import type { Settings } from "../config/settings.ts";
import { reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { JobError } from "./calendar.ts";

/** An `at` this little in the past was meant as now. */
const LATE_MS = 60_000;
const NAMED_TARGET = "session:";

type Surroundings = Pick<Runtime, "settings" | "channels">;

export function readJob(stored: StoredJob): StoredCronJob {
  return validate(`cron job ${stored.id}`, storedCronJob, stored);
}

function targetOf({ sessionTarget, sessionKey, payload }: CronDefinition): string {
  return sessionTarget ?? (sessionKey ? "current" : payload.kind === "systemEvent" ? "main" : "isolated");
}

export function isIsolated(job: CronDefinition): boolean {
  return targetOf(job) === "isolated";
}

export function sessionOf(settings: Settings, job: StoredCronJob): string {
  const target = targetOf(job);
  const named = target.startsWith(NAMED_TARGET) ? target.slice(NAMED_TARGET.length) : job.sessionKey;
  return settings.key(isIsolated(job) ? `cron:${job.id}` : (named ?? "main"), job.agentId ?? undefined);
}

export function jobView(settings: Settings, job: StoredCronJob): CronJob {
  return { ...job, runsIn: sessionOf(settings, job) };
}

function at<T>(path: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new JobError(path, reasonOf(error));
  }
}

function checkTarget(settings: Settings, job: StoredCronJob): void {
  const { agentId, sessionKey } = job;
  const target = targetOf(job);
  if (agentId) at("agentId", () => settings.knownAgentId(agentId));
  if (target === "current" && !sessionKey) throw new JobError("sessionKey", "the target current needs one");
  if (sessionKey && target !== "main" && target !== "current")
    throw new JobError("sessionKey", `it does not go with the target ${target}; leave out one of them`);
  at(sessionKey ? "sessionKey" : "sessionTarget", () => {
    const key = sessionOf(settings, job);
    settings.agentOf(key);
    if (agentId && agentIdOf(key) !== agentId) throw new Error(`${key} does not belong to agent "${agentId}"`);
  });
}

function checkDelivery({ channels }: Surroundings, { delivery }: StoredCronJob): void {
  if (delivery?.mode !== "announce") return;
  if (!delivery.channel || delivery.channel === "last")
    throw new JobError("delivery.channel", "announce needs a channel's name; last is not supported");
  if (!channels.find(delivery.channel.toLowerCase()))
    throw new JobError("delivery.channel", `no channel is named "${delivery.channel}"; add it to the config`);
  if (!delivery.to) throw new JobError("delivery.to", "announce needs the id of a chat or person");
}

/** Checks what `given` touches, so that a job whose agent or model is gone can still be disabled or mended. */
function check(around: Surroundings, job: StoredCronJob, given: CronPatch, nowMs: number): StoredCronJob {
  const { settings } = around;
  const { schedule, payload } = job;
  if (given.agentId !== undefined || given.sessionKey !== undefined || given.sessionTarget) checkTarget(settings, job);
  if (given.delivery) checkDelivery(around, job);
  if (given.payload && payload.kind === "agentTurn") {
    const { model } = payload;
    if (model) at("payload.model", () => settings.models.require(model));
  }
  if (job.deleteAfterRun && schedule.kind !== "at")
    throw new JobError("deleteAfterRun", "it is only for an at schedule");
  const isBeingSet = job.enabled && (given.schedule || given.enabled);
  if (isBeingSet && schedule.kind === "at" && Date.parse(schedule.at) < nowMs - LATE_MS)
    throw new JobError("schedule.at", `${schedule.at} has passed`);
  return job;
}

function merged<T extends object>(base: T | undefined, changes: object): T {
  const entries = Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(entries) as T;
}

export function editedJob(around: Surroundings, job: StoredCronJob, patch: CronPatch, nowMs: number): StoredCronJob {
  const { schedule, payload, delivery, agentId } = patch;
  const next = merged(job, { ...patch, updatedAtMs: nowMs });
  if (agentId) next.agentId = agentId.toLowerCase();
  // Pinned, so that a change of payload never moves a job to another session.
  next.sessionTarget ??= targetOf(job);
  if (schedule?.kind === "every") {
    const kept = job.schedule.kind === "every" && job.schedule.everyMs === schedule.everyMs ? job.schedule : undefined;
    next.schedule = { ...schedule, anchorMs: schedule.anchorMs ?? kept?.anchorMs ?? nowMs };
  }
  if (payload) next.payload = merged(payload.kind === job.payload.kind ? job.payload : undefined, payload);
  if (delivery) {
    const {
      mode = job.delivery?.mode ?? "announce",
      channel = job.delivery?.channel,
      to = job.delivery?.to,
    } = delivery;
    const isSamePeer = channel === job.delivery?.channel && to === job.delivery?.to;
    const base = mode === "none" ? undefined : isSamePeer ? job.delivery : { mode, channel };
    next.delivery = merged(base, { ...delivery, mode });
  }
  return check(around, readJob(next), patch, nowMs);
}

export function newJob(around: Surroundings, id: string, definition: CronDefinition, nowMs: number): StoredCronJob {
  const given = { enabled: true, wakeMode: "now" as const, ...definition, sessionTarget: targetOf(definition) };
  return editedJob(around, { id, ...given, createdAtMs: nowMs, updatedAtMs: nowMs, state: {} }, given, nowMs);
}
