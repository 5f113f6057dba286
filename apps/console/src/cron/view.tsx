import type { CronRun } from "@laneway/protocol";
import { CalendarClock } from "lucide-preact";
import type { VNode } from "preact";
import { formatDuration, sentence } from "../data/format.ts";
import { useEvent, useQuery } from "../data/query.ts";
import { Card, Empty, Loaded, Notice, Page, SessionLink, ShownOf, When } from "../ui/parts.tsx";
import { Job, RunBadge } from "./job.tsx";

function Run({ run: { status, jobName, summary, error, sessionKey, runAtMs, durationMs } }: { run: CronRun }): VNode {
  return (
    <li>
      <span class="place">
        <RunBadge status={status} />
      </span>
      <div class="row-main">
        <span class="clip">{error ? sentence(error) : summary || "No reply"}</span>
        <small class="dotted">
          <SessionLink sessionKey={sessionKey} name={jobName} />
          <When ms={runAtMs} />
          <span>Took {formatDuration(durationMs)}</span>
        </small>
      </div>
    </li>
  );
}

export function CronView(): VNode {
  const status = useQuery("cron.status", {});
  const jobs = useQuery("cron.list", { includeDisabled: true, limit: 200 }, { gapMs: 500 });
  const runs = useQuery("cron.runs", { scope: "all", limit: 20 }, { gapMs: 500 });
  useEvent("cron", ({ action }) => {
    jobs.refresh();
    if (action === "finished" || action === "removed") runs.refresh();
  });
  const entries = runs.data?.entries ?? [];
  return (
    <Page title="Cron" lead="Scheduled jobs, with their last and next runs.">
      {status.data?.enabled === false && <Notice tone="wait">Cron is turned off, so no job starts by itself.</Notice>}
      <Card title="Jobs">
        <Loaded query={jobs}>
          {({ jobs: shown, total }) =>
            total === 0 ? (
              <Empty icon={CalendarClock} title="No jobs yet">
                <p>
                  Add one with <code>laneway cron add</code>.
                </p>
              </Empty>
            ) : (
              <>
                <ul class="rows" aria-label="Jobs">
                  {shown.map((job) => (
                    <Job key={job.id} job={job} />
                  ))}
                </ul>
                <ShownOf shown={shown.length} total={total} />
              </>
            )
          }
        </Loaded>
      </Card>
      {entries.length > 0 && (
        <Card title="Latest runs">
          <ul class="rows" aria-label="Runs">
            {entries.map((run) => (
              <Run key={run.runId} run={run} />
            ))}
          </ul>
        </Card>
      )}
    </Page>
  );
}
