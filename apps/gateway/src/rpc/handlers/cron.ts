import { randomUUID } from "node:crypto";
import type { CronJob, CronRun, ParsedParams, StoredCronJob } from "@laneway/protocol";
import { agentIdOf } from "@laneway/session-keys";
import { JobError } from "../../cron/calendar.ts";
import { jobView, sessionOf } from "../../cron/definition.ts";
import { type Guard, noSuchJob } from "../../cron/jobs.ts";
import { invalidRequest } from "../../errors.ts";
import type { Call, Handlers } from "../call.ts";

const RUNS_PER_PAGE = 50;

const idOf = ({ id, jobId }: { id?: string; jobId?: string }): string => id ?? jobId ?? "";

function covers({ runtime, grant }: Call, job: StoredCronJob): boolean {
  return grant.covers(sessionOf(runtime.settings, job));
}

async function visibleJobs(call: Call): Promise<CronJob[]> {
  const { cron, settings } = call.runtime;
  return (await cron.jobs.list()).filter((job) => covers(call, job)).map((job) => jobView(settings, job));
}

/** To a limited token, a job outside its prefix does not exist. */
async function requireJob(call: Call, id: string): Promise<CronJob> {
  const job = (await visibleJobs(call)).find((visible) => visible.id === id);
  if (!job) throw noSuchJob(id);
  return job;
}

function guardOf({ runtime, grant }: Call): Guard {
  return (job) => {
    grant.requireKey(sessionOf(runtime.settings, job));
    if (job.delivery?.mode === "announce" && grant.keyPrefix !== undefined)
      throw invalidRequest(`this token is limited to ${grant.keyPrefix}, so it cannot announce`, "KEY_NOT_ALLOWED");
  };
}

/** A limited token's job names its agent, so that a new default agent never takes it outside the prefix. */
function pinned<T extends { agentId?: string | null }>({ grant }: Call, fields: T): T {
  return grant.keyPrefix === undefined
    ? fields
    : { ...fields, agentId: fields.agentId ?? agentIdOf(`${grant.keyPrefix}:x`) };
}

function asParamsOf(method: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof JobError ? invalidRequest(`invalid ${method} params: ${error.message}`) : error;
  };
}

function mentions(query: string | undefined, ...texts: (string | undefined)[]): boolean {
  return !query || texts.some((text) => text?.toLowerCase().includes(query.toLowerCase()));
}

function pageOf<T>(
  all: T[],
  offset: number,
  limit: number,
): { items: T[]; total: number; offset: number; limit: number; hasMore: boolean; nextOffset: number | null } {
  const hasMore = offset + limit < all.length;
  const items = all.slice(offset, offset + limit);
  return { items, total: all.length, offset, limit, hasMore, nextOffset: hasMore ? offset + limit : null };
}

const dueAt = ({ state }: CronJob): number => state.nextRunAtMs ?? Number.MAX_SAFE_INTEGER;
const ORDERS: Record<NonNullable<ParsedParams<"cron.list">["sortBy"]>, (a: CronJob, b: CronJob) => number> = {
  nextRunAtMs: (a, b) => dueAt(a) - dueAt(b),
  updatedAtMs: (a, b) => a.updatedAtMs - b.updatedAtMs,
  name: (a, b) => a.name.localeCompare(b.name),
};

function previewOf({ delivery }: CronJob): { label: string; detail: string } {
  if (delivery?.mode !== "announce") return { label: "not requested", detail: "not requested" };
  return { label: `announce -> ${delivery.channel}:${delivery.to}`, detail: "explicit" };
}

export const cronHandlers = {
  async "cron.add"(params, call) {
    const { cron, settings } = call.runtime;
    const job = await cron.jobs.add(randomUUID(), pinned(call, params), guardOf(call)).catch(asParamsOf("cron.add"));
    return jobView(settings, job as StoredCronJob);
  },

  async "cron.list"(params, call) {
    const { includeDisabled, enabled = includeDisabled ? "all" : "enabled", query, sortBy = "nextRunAtMs" } = params;
    const matching = (await visibleJobs(call))
      .filter((job) => enabled === "all" || job.enabled === (enabled === "enabled"))
      .filter(({ runsIn }) => params.agentId === undefined || agentIdOf(runsIn) === params.agentId.toLowerCase())
      .filter(({ id, name, description }) => mentions(query, id, name, description))
      .sort(ORDERS[sortBy]);
    if (params.sortDir === "desc") matching.reverse();
    const { items: jobs, ...page } = pageOf(matching, params.offset ?? 0, params.limit ?? matching.length);
    return { jobs, ...page, deliveryPreviews: Object.fromEntries(jobs.map((job) => [job.id, previewOf(job)])) };
  },

  "cron.get": (params, call) => requireJob(call, idOf(params)),

  async "cron.status"(_, call) {
    const { cron } = call.runtime;
    const jobs = await visibleJobs(call);
    const times = jobs.flatMap(({ enabled, state }) => (enabled ? (state.nextRunAtMs ?? []) : []));
    return {
      enabled: cron.fires,
      storePath: cron.jobs.store.location,
      jobs: jobs.length,
      nextWakeAtMs: times.length > 0 ? Math.min(...times) : null,
    };
  },

  async "cron.update"(params, call) {
    const { cron, settings } = call.runtime;
    const { id } = await requireJob(call, idOf(params));
    const job = await cron.edit(id, pinned(call, params.patch), guardOf(call)).catch(asParamsOf("cron.update"));
    return jobView(settings, job);
  },

  async "cron.remove"(params, call) {
    return { ok: true, removed: await call.runtime.cron.jobs.remove(idOf(params), (job) => covers(call, job)) };
  },

  async "cron.run"(params, call) {
    const { id } = await requireJob(call, idOf(params));
    return call.runtime.cron.run(id, params.mode ?? "force", guardOf(call));
  },

  async "cron.runs"(params, call) {
    const id = idOf(params);
    const { scope = id ? "job" : "all", status = "all", statuses, query, runId } = params;
    if (scope === "job" && !id) throw invalidRequest("invalid cron.runs params: scope job needs an id");
    const isWanted = (run: CronRun): boolean =>
      // The job may have run in another session before it was moved within the token's prefix.
      call.grant.covers(run.sessionKey) &&
      (statuses ? statuses.includes(run.status) : status === "all" || status === run.status) &&
      (runId === undefined || run.runId === runId) &&
      mentions(query, run.jobName, run.summary, run.error);
    const runs: CronRun[] = [];
    for (const job of scope === "job" ? [await requireJob(call, id)] : await visibleJobs(call))
      runs.push(...(await call.runtime.cron.jobs.store.runs(job.id)).filter(isWanted));
    if (scope === "all") runs.sort((a, b) => b.ts - a.ts);
    if (params.sortDir === "asc") runs.reverse();
    const { items: entries, ...page } = pageOf(runs, params.offset ?? 0, params.limit ?? RUNS_PER_PAGE);
    return { entries, ...page };
  },
} satisfies Handlers;
