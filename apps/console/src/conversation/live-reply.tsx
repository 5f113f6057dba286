import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sentence } from "../data/format.ts";
import { useEvent } from "../data/query.ts";
import { useLink } from "../link/link.ts";
import { Notice } from "../ui/parts.tsx";
import { Thinking } from "./blocks.tsx";
import { Markdown } from "./markdown.tsx";

const NOTHING = { assistant: "", thinking: "" };

/** What is happening in the session and is not in its transcript: a reply as it streams, or a compaction. */
export function LiveReply({ sessionKey, running }: { sessionKey: string; running: boolean }): VNode {
  const client = useLink().client.value;
  const [streamed, setStreamed] = useState(NOTHING);
  const [compacting, setCompacting] = useState(false);
  const [dropped, setDropped] = useState<string | undefined>(undefined);

  useEvent("agent", ({ sessionKey: key, stream, data }) => {
    if (key !== sessionKey) return;
    if (stream === "lifecycle") setStreamed(NOTHING);
    if (stream !== "assistant" && stream !== "thinking") return;
    // A long reply comes as deltas alone, so a page that joins late lacks its start until it is stored.
    setStreamed((last) => ({ ...last, [stream]: data.text ?? `${last[stream] || "…"}${data.delta}` }));
  });
  useEvent("session.message", ({ sessionKey: key, message }) => {
    if (key !== sessionKey) return;
    if (message.role === "assistant") setStreamed(NOTHING);
  });
  useEvent("session.operation", (event) => event.sessionKey === sessionKey && setCompacting(event.phase === "start"));
  useEvent("chat", ({ sessionKey: key, outcome, stopReason }) => {
    if (key === sessionKey && outcome === "dropped") setDropped(stopReason);
  });
  // The end of either may have been missed.
  useEffect(() => {
    setStreamed(NOTHING);
    setCompacting(false);
  }, [client]);

  const { assistant, thinking } = streamed;
  return (
    <>
      {dropped && <Notice tone="wait">A message was dropped. {sentence(dropped)}.</Notice>}
      {(assistant || thinking) && (
        <article class="message" data-role="assistant" aria-busy="true">
          <header>
            <strong>Assistant</strong>
          </header>
          <div class="body">
            {thinking && <Thinking text={thinking} open={!assistant} />}
            <Markdown text={assistant} />
          </div>
        </article>
      )}
      {(running || compacting) && <p class="working">{compacting ? "Compacting" : "Working"}</p>}
    </>
  );
}
