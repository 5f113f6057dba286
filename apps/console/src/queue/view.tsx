import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { formatCount, formatDuration } from "../data/format.ts";
import { useNow } from "../data/now.ts";
import { useOverview } from "../data/overview.ts";
import { useQuery } from "../data/query.ts";
import { Card, Empty, Loaded, Page, ShownOf, Stats, Warning } from "../ui/parts.tsx";
import { Deliveries } from "./deliveries.tsx";
import { OpenMessages } from "./open-messages.tsx";
import { ReceiptLookup } from "./receipt.tsx";

export function QueueView(): VNode {
  const { status, queue } = useOverview();
  const failed = useQuery("outbox.list", { state: "failed" }, { everyMs: 2000 });
  const pending = useQuery("outbox.list", { state: "pending" }, { everyMs: 2000 });
  const nowMs = useNow(1000);
  const { running = 0, waiting = 0 } = status.data?.queue ?? {};
  const waitedMs = (queue.data?.items ?? []).map(({ state, acceptedAt }) =>
    state === "queued" ? nowMs - acceptedAt : -1,
  );
  const longestMs = Math.max(-1, ...waitedMs);
  const failures = failed.data?.total ?? 0;
  const refreshDeliveries = (): void => {
    failed.refresh();
    pending.refresh();
  };

  return (
    <Page title="Queue" lead="Every message that has no answer yet, and why." tools={<ReceiptLookup />}>
      {status.data?.warnings.map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
      <Stats
        items={[
          { name: "Running", value: formatCount(running) },
          { name: "Waiting", value: formatCount(waiting), tone: waiting > 0 ? "wait" : undefined },
          { name: "Longest wait", value: longestMs < 0 ? "None" : formatDuration(longestMs) },
          { name: "Failed deliveries", value: formatCount(failures), tone: failures > 0 ? "bad" : undefined },
        ]}
      />
      <Card title="Messages">
        <Loaded query={queue}>
          {({ items, totalCount }) => (
            <>
              <OpenMessages label="Open messages" items={items} namesSessions onChange={queue.refresh} />
              {totalCount === 0 && (
                <Empty icon={CircleCheck} title="Nothing is waiting">
                  <p>Every message that the gateway accepted has its outcome.</p>
                </Empty>
              )}
              <ShownOf shown={items.length} total={totalCount} />
            </>
          )}
        </Loaded>
      </Card>
      <Card title="Deliveries">
        <Loaded query={failed}>
          {({ deliveries, total }) => (
            <Deliveries
              deliveries={[...deliveries, ...(pending.data?.deliveries ?? [])]}
              total={total + (pending.data?.total ?? 0)}
              onChange={refreshDeliveries}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
