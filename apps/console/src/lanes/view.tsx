import type { NodeView, Result, Span } from "@laneway/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDuration } from "../data/format.ts";
import { useOverview } from "../data/overview.ts";
import { useQuery } from "../data/query.ts";
import { Badge, Card, Loaded, Notice, Page, Segments, ShownOf } from "../ui/parts.tsx";
import { Swimlane } from "./swimlane.tsx";

const WINDOWS = [
  [60_000, "1 min"],
  [240_000, "4 min"],
  [1_200_000, "20 min"],
] as const;
const LEGEND = { good: "Running", plain: "Ended", bad: "Failed", wait: "Waiting" };

function tickLabel(agoMs: number): string {
  return agoMs % 60_000 === 0 ? `−${agoMs / 60_000} min` : `−${agoMs / 1000} s`;
}

interface TimelineProps {
  lanes: Result<"status">["lanes"];
  spans: readonly Span[];
  nowMs: number;
  windowMs: number;
}

function Timeline({ lanes, spans, nowMs, windowMs }: TimelineProps): VNode {
  const byLane = Map.groupBy(spans, ({ lane }) => lane);
  return (
    <>
      <div class="axis" aria-hidden="true">
        {[4, 3, 2, 1].map((quarters) => (
          <span key={quarters}>{tickLabel((windowMs * quarters) / 4)}</span>
        ))}
      </div>
      <ul>
        {lanes.map((lane) => (
          <Swimlane key={lane.lane} lane={lane} spans={byLane.get(lane.lane) ?? []} nowMs={nowMs} windowMs={windowMs} />
        ))}
      </ul>
      {spans.length === 0 && <p class="footnote">Nothing ran in this time. Turns appear here as they start.</p>}
    </>
  );
}

function NodeFacts({ node: { self, startedAt }, nowMs }: { node: NodeView; nowMs: number }): VNode {
  return (
    <span class="line">
      <small>Up for {formatDuration(nowMs - startedAt)}</small>
      {self && <Badge tone="good">Serves this page</Badge>}
    </span>
  );
}

export function LanesView(): VNode {
  const [windowMs, setWindowMs] = useState<number>(WINDOWS[0][0]);
  const ownLanes = useOverview().status.data?.lanes ?? [];
  const timeline = useQuery("lanes.timeline", { windowMs }, { everyMs: 500 });
  return (
    <Page
      title="Lanes"
      lead="Each lane runs a limited number of turns at once. The rest wait for a place."
      tools={<Segments label="Time shown" options={WINDOWS} value={windowMs} onChoose={setWindowMs} />}
    >
      <Loaded query={timeline}>
        {({ ts, spans, totalCount, nodes }) => (
          <>
            {nodes?.map((node) => (
              <Card
                key={node.id}
                title={`Node ${node.host}, pid ${node.pid}`}
                tools={<NodeFacts node={node} nowMs={ts} />}
              >
                {node.lanes ? (
                  <Timeline
                    lanes={node.lanes}
                    spans={spans.filter((span) => span.node === node.id)}
                    nowMs={ts}
                    windowMs={windowMs}
                  />
                ) : (
                  <Notice tone="bad">This node did not answer.</Notice>
                )}
              </Card>
            )) ?? (
              <Card title="Timeline">
                <Timeline lanes={ownLanes} spans={spans} nowMs={ts} windowMs={windowMs} />
              </Card>
            )}
            <ul class="legend">
              {Object.entries(LEGEND).map(([tone, name]) => (
                <li key={tone} data-tone={tone}>
                  {name}
                </li>
              ))}
            </ul>
            <ShownOf shown={spans.length} total={totalCount} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
