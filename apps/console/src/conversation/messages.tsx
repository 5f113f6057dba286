import type { Checkpoint } from "@laneway/protocol";
import { MessageSquare } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Place } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Empty, Notice } from "../ui/parts.tsx";
import { CompactionMarker } from "./compaction.tsx";
import { toEntries } from "./entries.ts";
import { MessageView } from "./message.tsx";
import { useScrolling } from "./scrolling.ts";
import { Transcript } from "./transcript.ts";

/** Loads a page when it comes into view, or when pressed. */
function More({ load, children }: { load(): Promise<void>; children: string }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && load());
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, []);
  return (
    <button type="button" ref={button} class="button small more" onClick={load}>
      {children}
    </button>
  );
}

interface MessagesProps {
  place: Place;
  checkpoints: readonly Checkpoint[] | undefined;
  /** What follows the last message. */
  children: ComponentChildren;
}

export function Messages({ place, checkpoints, children }: MessagesProps): VNode {
  const client = useLink().client.value;
  const transcript = useMemo(() => new Transcript(place), []);
  useEffect(() => client && transcript.attach(client), [client, transcript]);
  const stretch = transcript.stretch.value;
  const error = transcript.error.value;
  const scroller = useRef<HTMLElement>(null);
  const onScroll = useScrolling(scroller, stretch);

  const drawn = useMemo(
    () =>
      toEntries(stretch?.messages ?? []).map((entry) => {
        const { id, seq, kind } = entry.message.__openclaw;
        if (!kind) return <MessageView key={seq} entry={entry} hitSeq={place.seq} />;
        const checkpoint = checkpoints?.find(({ checkpointId }) => checkpointId === id);
        return <CompactionMarker key={seq} seq={seq} isHit={seq === place.seq} checkpoint={checkpoint} />;
      }),
    [stretch, checkpoints, place.seq],
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard
    <section class="messages" aria-label="Messages" tabIndex={0} ref={scroller} onScroll={onScroll}>
      <div class="messages-column">
        {stretch?.hasOlder && (
          <More key={`before ${stretch.messages.length}`} load={() => transcript.loadOlder()}>
            Older messages
          </More>
        )}
        {stretch?.messages.length === 0 && (
          <Empty icon={MessageSquare} title="No messages yet">
            <p>
              Write below to start. <code>/help</code> lists the chat commands.
            </p>
          </Empty>
        )}
        {drawn}
        {stretch?.through === undefined ? (
          children
        ) : (
          <More key={`after ${stretch.through}`} load={() => transcript.loadNewer()}>
            Newer messages
          </More>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
    </section>
  );
}
