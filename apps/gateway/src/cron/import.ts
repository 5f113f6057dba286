import { type CronDefinition, methods, validate } from "@laneway/protocol";
import { isObject } from "@laneway/transcript-store/folder";
import { FileJobStore, type StoredJob } from "@laneway/transcript-store/jobs";
import { reasonOf, toGatewayError } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { JobError } from "./calendar.ts";

type Fields = Record<string, unknown>;
type LeftOut = { what: string; why: string };

const TELEGRAM_PEER = /^(?:(?:telegram|tg):)?(?:group:)?(-?\d+)(?::(?:topic:)?(\d+))?$/;

function scheduleOf({ staggerMs: _stagger, atMs, ...schedule }: Fields): Fields {
  if (typeof atMs === "number") return { ...schedule, at: new Date(atMs).toJSON() };
  const isZoneless = typeof schedule.at === "string" && /T[\d:.]+$/.test(schedule.at);
  return isZoneless ? { ...schedule, at: `${schedule.at}Z` } : schedule;
}

function deliveryOf({ bestEffort: _bestEffort, ...delivery }: Fields): Fields {
  const [, to, topic] = (delivery.channel === "telegram" && TELEGRAM_PEER.exec(String(delivery.to))) || [];
  if (!to) return delivery;
  return { ...delivery, to, threadId: topic ?? delivery.threadId, chatType: to.startsWith("-") ? "group" : "direct" };
}

/** Drops what only shifts a run's start or has no effect in OpenClaw. Anything else that we lack refuses the job. */
function definitionOf(theirs: StoredJob & Fields): CronDefinition {
  const { id: _id, state: _state, createdAtMs: _created, updatedAtMs: _updated, wakeMode: _wake, ...job } = theirs;
  const { params, unsupported } = methods["cron.add"];
  if (isObject(job.schedule)) job.schedule = scheduleOf(job.schedule);
  if (isObject(job.schedule) && job.schedule.kind !== "at") job.deleteAfterRun = undefined;
  if (isObject(job.delivery)) job.delivery = deliveryOf(job.delivery);
  // There it names the session that made the job.
  if (job.sessionTarget === "isolated" || String(job.sessionTarget).startsWith("session:")) job.sessionKey = undefined;
  return validate("job", params, job, unsupported);
}

/** Adds the jobs of an OpenClaw state folder under their own ids. One that is here already stays as it is. */
export async function importJobs({ cron }: Runtime, dir: string): Promise<{ count: number; leftOut: LeftOut[] }> {
  const leftOut: LeftOut[] = [];
  const jobs = await new FileJobStore({ stateDir: dir }).list().catch((error) => {
    leftOut.push({ what: "cron/jobs.json", why: `it cannot be read: ${reasonOf(error.cause)}` });
    return [];
  });
  let count = 0;
  for (const job of jobs as (StoredJob & Fields)[]) {
    const id = job.id.toLowerCase();
    if (await cron.jobs.store.get(id)) continue;
    try {
      if (await cron.jobs.add(id, definitionOf(job))) count++;
    } catch (error) {
      if (!(error instanceof JobError) && toGatewayError(error).code !== "INVALID_REQUEST") throw error;
      leftOut.push({ what: `cron job ${job.name} (${job.id})`, why: reasonOf(error) });
    }
  }
  return { count, leftOut };
}
