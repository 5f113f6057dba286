import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useOverview } from "../data/overview.ts";
import { useQuery } from "../data/query.ts";
import { Card, Loaded, Page, Segments, ShownOf } from "../ui/parts.tsx";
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

export function LanesView(): VNode {
  const [windowMs, setWindowMs] = useState<number>(WINDOWS[0][0]);
  const lanes = useOverview().status.data?.lanes ?? [];
  const timeline = useQuery("lanes.timeline", { windowMs }, { everyMs: 500 });
  const legend = (
    <ul class="legend">
      {Object.entries(LEGEND).map(([tone, name]) => (
        <li key={tone} data-tone={tone}>
          {name}
        </li>
      ))}
    </ul>
  );
  return (
    <Page
      title="Lanes"
      lead="Each lane runs a limited number of turns at once. The rest wait for a place."
      tools={<Segments label="Time shown" options={WINDOWS} value={windowMs} onChoose={setWindowMs} />}
    >
      <Card title="Timeline" tools={legend}>
        <Loaded query={timeline}>
          {({ ts, spans, totalCount, nodes }) => (
            <>
              <div class="axis" aria-hidden="true">
                {[4, 3, 2, 1].map((quarters) => (
                  <span key={quarters}>{tickLabel((windowMs * quarters) / 4)}</span>
                ))}
              </div>
              {(nodes ?? [undefined]).map((node) => (
                <div key={node?.id}>
                  {node && (
                    <p class="footnote">
                      Node <strong>{node.host}</strong>, process {node.pid}
                      {node.self ? " (this one)" : node.lanes ? "" : " (not answering)"}
                    </p>
                  )}
                  <ul>
                    {(node ? (node.lanes ?? []) : lanes).map((lane) => {
                      const own = spans.filter((span) => span.lane === lane.lane && span.node === node?.id);
                      return <Swimlane key={lane.lane} lane={lane} spans={own} nowMs={ts} windowMs={windowMs} />;
                    })}
                  </ul>
                </div>
              ))}
              {totalCount === 0 && <p class="footnote">Nothing ran in this time. Turns appear here as they start.</p>}
              <ShownOf shown={spans.length} total={totalCount} />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
