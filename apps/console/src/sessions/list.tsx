import type { Params } from "@laneway/protocol";
import { Inbox, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useOverview } from "../data/overview.ts";
import { coalesced, useEvent, useQuery } from "../data/query.ts";
import { hrefOf } from "../data/route.ts";
import { Empty, Loaded } from "../ui/parts.tsx";
import { useRoving } from "./roving.ts";
import { SessionRow } from "./row.tsx";

/** As `.session-row` in the styles. */
const ROW_HEIGHT = 64;
/** The window of rows moves in steps of this many, with a step to spare on either side. */
const STEP = 20;
const REFRESH_GAP_MS = 1000;

type Filter = Pick<Params<"sessions.list">, "search" | "agentId" | "activeMinutes">;

/** Only the rows near the screen are fetched and drawn, so the cost does not grow with the store. */
export function SessionList({ filter, currentKey }: { filter: Filter; currentKey?: string }): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [offset, setOffset] = useState(0);
  const limit = Math.ceil(screen.height / ROW_HEIGHT) + 3 * STEP;
  const params = { ...filter, offset, limit, includeLastMessage: true, includeDerivedTitles: true };
  const pageQuery = useQuery("sessions.list", params, { gapMs: 60, everyMs: 30_000 });
  useSlowRefresh(pageQuery.refresh);
  const waiting = Map.groupBy(
    useOverview().queue.data?.items.filter(({ state }) => state === "queued") ?? [],
    ({ sessionKey }) => sessionKey,
  );
  const hrefs = pageQuery.data?.sessions.map(({ key }) => hrefOf({ key })) ?? [];
  const { stop, listProps } = useRoving(hrefs, [currentKey && hrefOf({ key: currentKey }), hrefs[offset && STEP]]);
  const { search, agentId, activeMinutes } = filter;
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [search, agentId, activeMinutes]);
  const follow = (): void => {
    const step = Math.floor((scroller.current?.scrollTop ?? 0) / ROW_HEIGHT / STEP);
    setOffset(Math.max(0, step - 1) * STEP);
  };

  return (
    <div class="finder-results" ref={scroller} onScroll={follow}>
      <Loaded query={pageQuery}>
        {({ sessions, totalCount, nextOffset }) => {
          if (totalCount === 0) return <NoSessions filtered={Boolean(search || agentId || activeMinutes)} />;
          const first = (nextOffset ?? totalCount) - sessions.length;
          const style = { height: `${totalCount * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` };
          return (
            <ul class="session-list" aria-label="Sessions" style={style} {...listProps}>
              {sessions.map((row, index) => (
                <li key={row.key} aria-posinset={first + index + 1} aria-setsize={totalCount}>
                  <SessionRow
                    row={row}
                    waiting={waiting.get(row.key)?.length ?? 0}
                    current={row.key === currentKey}
                    tabStop={hrefs[index] === stop}
                  />
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </div>
  );
}

/** A busy gateway changes rows far faster than anyone reads, and each refresh costs it a page of previews. */
function useSlowRefresh(refresh: () => void): void {
  const [slowly] = useState(() => coalesced(async () => refresh(), REFRESH_GAP_MS));
  useEvent("sessions.changed", () => document.hidden || slowly());
}

function NoSessions({ filtered }: { filtered: boolean }): VNode {
  return filtered ? (
    <Empty icon={SearchX} title="No session matches">
      <p>Try other words or a wider filter.</p>
    </Empty>
  ) : (
    <Empty icon={Inbox} title="No sessions yet">
      <p>A session appears here with its first message.</p>
    </Empty>
  );
}
