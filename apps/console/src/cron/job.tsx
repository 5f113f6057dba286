import type { CronJob, CronRun, CronSchedule } from "@laneway/protocol";
import type { VNode } from "preact";
import { formatExactly, formatMoment, sentence } from "../data/format.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Badge, SessionLink, When } from "../ui/parts.tsx";

const RESULTS = { ok: ["good", "OK"], error: ["bad", "Failed"], skipped: ["plain", "Skipped"] } as const;

export function RunBadge({ status }: { status: CronRun["status"] }): VNode {
  const [tone, word] = RESULTS[status];
  return <Badge tone={tone}>{word}</Badge>;
}

function Schedule({ schedule }: { schedule: CronSchedule }): VNode {
  switch (schedule.kind) {
    case "at":
      return <span>Once, at {formatMoment(Date.parse(schedule.at))}</span>;
    case "every":
      return <span>Every {formatExactly(schedule.everyMs)}</span>;
    case "cron":
      return (
        <span>
          <code>{schedule.expr}</code> {schedule.tz}
        </span>
      );
  }
}

function JobBadge({ job: { enabled, state } }: { job: CronJob }): VNode {
  if (state.runningAtMs !== undefined) return <Badge tone="good">Running</Badge>;
  if (!enabled) return <Badge tone="plain">Paused</Badge>;
  return state.lastRunStatus ? <RunBadge status={state.lastRunStatus} /> : <Badge tone="plain">New</Badge>;
}

export function Job({ job }: { job: CronJob }): VNode {
  const { id, name, enabled, schedule, runsIn, state } = job;
  const link = useLink();
  const run = async (): Promise<string> =>
    "enqueued" in (await link.request("cron.run", { id })) ? "Started." : "Its last run has not ended.";
  return (
    <li>
      <span class="place">
        <JobBadge job={job} />
      </span>
      <div class="row-main">
        <SessionLink sessionKey={runsIn} name={name} />
        <small>
          <Schedule schedule={schedule} />
        </small>
        {state.lastRunStatus === "error" && state.lastError && (
          <small data-tone="bad">{sentence(state.lastError)}</small>
        )}
      </div>
      <dl class="run-times">
        <div>
          <dt>Last run</dt>
          <dd>{state.lastRunAtMs ? <When ms={state.lastRunAtMs} /> : "Never"}</dd>
        </div>
        <div>
          <dt>Next run</dt>
          <dd>{enabled && state.nextRunAtMs ? <When ms={state.nextRunAtMs} /> : "None"}</dd>
        </div>
      </dl>
      <div class="buttons">
        <Action
          needs="operator.admin"
          look="small quiet toggle"
          run={() => link.request("cron.update", { id, patch: { enabled: !enabled } })}
        >
          {enabled ? "Pause" : "Resume"}
        </Action>
        <Action needs="operator.admin" look="small" run={run}>
          Run now
        </Action>
      </div>
    </li>
  );
}
