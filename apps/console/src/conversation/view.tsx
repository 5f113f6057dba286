import type { EventPayload } from "@laneway/protocol";
import { ArrowLeft, PanelRight } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shortKey, titleOf } from "../data/format.ts";
import { useQuery } from "../data/query.ts";
import { goTo, hrefOf, type Place } from "../data/route.ts";
import { OpenMessages } from "../queue/open-messages.tsx";
import { SessionBadges } from "../sessions/row.tsx";
import { Composer } from "./composer.tsx";
import { Details } from "./details.tsx";
import { ContextGauge } from "./gauge.tsx";
import { LiveReply } from "./live-reply.tsx";
import { Messages } from "./messages.tsx";

/** As in the styles, where a narrower page lays the details over the conversation. */
const ROOM_FOR_DETAILS = "(min-width: 1200px)";

export function Conversation({ place }: { place: Place }): VNode {
  const { key } = place;
  const changedBy = ({ sessionKey }: EventPayload<"sessions.changed">): boolean => sessionKey === key;
  const row = useQuery("sessions.describe", { key, includeDerivedTitles: true }, { changedBy }).data?.session;
  const queue = useQuery("queue.list", { key, limit: 100 }, { everyMs: 1000, changedBy });
  // Finding them reads the whole transcript, so only what can add or remove one asks again.
  const checkpointQuery = useQuery("sessions.compaction.list", row ? { key } : undefined);
  useEffect(() => {
    checkpointQuery.refresh();
  }, [row?.sessionId, row?.compactionCount]);
  const checkpoints = checkpointQuery.data?.checkpoints;
  // Events name a session by its canonical key, which a typed address may not have.
  useEffect(() => {
    if (row && row.key !== key) location.replace(hrefOf({ ...place, key: row.key }));
  }, [row?.key]);
  const [showsDetails, setShowsDetails] = useState(() => matchMedia(ROOM_FOR_DETAILS).matches);

  const waiting = queue.data?.items.filter(({ state }) => state === "queued") ?? [];
  const isPast = place.sessionId !== undefined && row !== undefined && place.sessionId !== row?.sessionId;
  const onSent = (): void => {
    queue.refresh();
    if (place.sessionId) goTo({ key });
  };

  return (
    <section class="conversation" aria-label="Conversation" data-details={showsDetails}>
      <header class="conversation-head">
        <a class="button quiet icon back" href="#/sessions" aria-label="All sessions">
          <ArrowLeft />
        </a>
        <div class="conversation-title">
          <div class="line">
            <h2 class="clip">{row ? titleOf(row) : shortKey(key)}</h2>
            {row && <SessionBadges row={row} waiting={0} />}
          </div>
          <code class="clip muted">{key}</code>
        </div>
        {row && <ContextGauge row={row} />}
        <button
          type="button"
          class="button quiet icon"
          aria-label="Details"
          title="Details"
          aria-expanded={showsDetails}
          onClick={() => setShowsDetails(!showsDetails)}
        >
          <PanelRight />
        </button>
      </header>
      <div class="chat">
        <Messages key={hrefOf(place)} place={place} checkpoints={checkpoints}>
          {!isPast && <LiveReply sessionKey={key} running={row?.hasActiveRun ?? false} />}
        </Messages>
        {isPast ? (
          <p class="past">
            You are reading a past generation. <a href={hrefOf({ key })}>Go to the current one</a>
          </p>
        ) : (
          <div class="chat-foot">
            {waiting.length > 0 && <OpenMessages label="Waiting messages" items={waiting} onChange={queue.refresh} />}
            <Composer sessionKey={key} busy={Boolean(queue.data?.totalCount)} onSent={onSent} />
          </div>
        )}
      </div>
      {showsDetails && <Details place={place} row={row} checkpoints={checkpoints} />}
    </section>
  );
}
