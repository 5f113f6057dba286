import type { Result } from "@laneway/protocol";
import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { formatBytes, formatCount, plural, shortKey } from "../data/format.ts";
import { useQuery } from "../data/query.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Badge, Card, Empty, Loaded, Warning } from "../ui/parts.tsx";

type Answer = Result<"sessions.cleanup">;
type Report = Exclude<Answer, { allAgents: true }>;
type Item = Report["items"][number];

const SHOWN_STEPS = 100;
const ACTIONS: Readonly<Record<Item["action"], string>> = {
  "archive-session": "Archive",
  "delete-session": "Delete",
  "delete-file": "Delete",
  "copy-index": "Copy",
};
const REASONS: Readonly<Record<Item["reason"], string>> = {
  age: "Idle for longer than pruneAfter",
  count: "More sessions than maxEntries",
  rotation: "The index is larger than rotateBytes",
  retention: "Kept for as long as the settings ask",
  disk: "Over the disk budget",
};

function summarize(answer: Answer): { items: Item[]; count: number; warnings: string[] } {
  const reports = "stores" in answer ? answer.stores : [answer];
  return {
    items: reports.flatMap(({ items }) => items),
    count: reports.reduce((sum, { itemCount }) => sum + itemCount, 0),
    warnings: reports.flatMap(({ warnings }) => warnings),
  };
}

function Step({ item: { action, reason, key, file, bytes } }: { item: Item }): VNode {
  return (
    <li>
      <span class="place">
        <Badge tone={action.startsWith("delete") ? "bad" : "plain"}>{ACTIONS[action]}</Badge>
      </span>
      <div class="row-main">
        <span class="clip">{key ? shortKey(key) : file}</span>
        <small>{REASONS[reason]}</small>
      </div>
      <span>{formatBytes(bytes)}</span>
    </li>
  );
}

export function CleanupPlan({ mode, onApplied }: { mode: "warn" | "enforce"; onApplied(): void }): VNode {
  const link = useLink();
  const plan = useQuery("sessions.cleanup", { allAgents: true, dryRun: true });
  const steps = plan.data ? summarize(plan.data).count : 0;
  async function apply(): Promise<string> {
    const { count } = summarize(await link.request("sessions.cleanup", { allAgents: true, enforce: true }));
    plan.refresh();
    onApplied();
    return `Cleanup took ${plural(count, "step")}.`;
  }
  const question = {
    title: `Apply ${plural(steps, "cleanup step")}?`,
    detail: "The plan is made anew as it is applied. Archived sessions stay readable; deleted files are gone for good.",
    label: "Apply",
  };
  const button = steps > 0 && (
    <Action needs="operator.admin" look="primary" question={question} run={apply}>
      Apply {plural(steps, "step")}
    </Action>
  );
  return (
    <Card title="Cleanup plan" tools={button}>
      <Loaded query={plan}>
        {(answer) => {
          const { items, count, warnings } = summarize(answer);
          return (
            <>
              {warnings.map((warning) => (
                <Warning key={warning} text={warning} />
              ))}
              {count === 0 ? (
                <Empty icon={CircleCheck} title="Nothing to clean up">
                  <p>No session or file is due to be archived or deleted.</p>
                </Empty>
              ) : (
                <ul class="rows" aria-label="Steps">
                  {items.slice(0, SHOWN_STEPS).map((item) => (
                    <Step key={`${item.action} ${item.key} ${item.file}`} item={item} />
                  ))}
                </ul>
              )}
              <p class="footnote">
                {count > SHOWN_STEPS && `And ${formatCount(count - SHOWN_STEPS)} more. `}
                {mode === "warn"
                  ? "The gateway is in warn mode, so it removes nothing by itself."
                  : "The gateway is in enforce mode, so it also cleans up every hour."}
              </p>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
