// Finding a job, and telling of one.
import type { CronJob, CronRun, CronSchedule } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import { Argument } from "commander";
import type { Context } from "../../command.ts";
import { CliError } from "../../errors.ts";
import { formatTime } from "../../output/format.ts";
import { note, printResult, type Style } from "../../output/print.ts";
import { oneLine } from "../../output/text.ts";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

export function jobArgument(required = true): Argument {
  return new Argument(required ? "<job>" : "[job]", "a job's id, its name, or the start of its id");
}

export async function findJob(client: GatewayClient, name: string): Promise<CronJob> {
  const { jobs } = await client.request("cron.list", { includeDisabled: true });
  const [job, ...others] =
    [
      jobs.filter(({ id }) => id === name),
      jobs.filter((candidate) => candidate.name === name),
      jobs.filter(({ id }) => name.length >= 4 && id.startsWith(name)),
    ].find((found) => found.length > 0) ?? [];
  if (!job) throw new CliError("NOT_FOUND", `no job has the id or name "${name}"; \`laneway cron\` lists them`);
  if (others.length > 0)
    throw new CliError(
      "USAGE",
      `"${name}" fits several jobs; give one id: ${[job, ...others].map(({ id }) => id).join(", ")}`,
    );
  return job;
}

export function scheduleText(schedule: CronSchedule): string {
  if (schedule.kind === "at") return `at ${formatTime(Date.parse(schedule.at))}`;
  if (schedule.kind === "cron") return schedule.tz ? `${schedule.expr} (${schedule.tz})` : schedule.expr;
  const [unit, unitMs] = UNITS.find(([, size]) => schedule.everyMs % size === 0) ?? ["s", 1000];
  return `every ${schedule.everyMs / unitMs}${unit}`;
}

export function statusStyle(status: string): Style | undefined {
  return ({ ok: undefined, error: "red", skipped: "yellow" } as const)[status as CronRun["status"]];
}

export async function noteIfIdle(client: GatewayClient): Promise<void> {
  if (!(await client.request("cron.status", {})).enabled)
    note("No job fires now: that takes a running `laneway gateway` whose cron.enabled is not false.");
}

export async function printChanged(context: Context, client: GatewayClient, verb: string, job: CronJob): Promise<void> {
  const { nextRunAtMs } = job.state;
  const next = nextRunAtMs === undefined ? "It is disabled." : `Its next run is at ${formatTime(nextRunAtMs)}.`;
  printResult(context, job, `${verb} ${oneLine(job.name)} (${job.id}). ${next}`);
  if (job.enabled) await noteIfIdle(client);
}
