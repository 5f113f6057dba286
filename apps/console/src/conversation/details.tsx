import type { Checkpoint, Row } from "@laneway/protocol";
import { FoldVertical, GitFork, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { formatBytes, formatClock, sentence } from "../data/format.ts";
import { useQuery } from "../data/query.ts";
import { goTo, hrefOf, type Place } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Loaded, When } from "../ui/parts.tsx";
import { CheckpointActions, savingOf } from "./compaction.tsx";
import { Settings } from "./settings.tsx";

const RESET = {
  title: "Reset this session?",
  detail: "Running and waiting messages are cancelled. The transcript is archived, and the settings stay.",
  label: "Reset",
};

function SessionActions({ sessionKey: key }: { sessionKey: string }): VNode {
  const link = useLink();
  const compact = async (): Promise<string> => {
    const { compacted, reason = "" } = await link.request("sessions.compact", { key });
    return compacted ? "Compacted." : `${sentence(reason)}.`;
  };
  const fork = async (): Promise<string> => {
    goTo({ key: (await link.request("sessions.fork", { key })).key });
    return "This is a copy, in a new session.";
  };
  const reset = async (): Promise<string> => {
    await link.request("sessions.reset", { key });
    goTo({ key });
    return "Reset. The old transcript is under Generations.";
  };
  return (
    <div class="buttons even">
      <Action needs="operator.admin" run={compact}>
        <FoldVertical /> Compact
      </Action>
      <Action needs="operator.write" run={fork}>
        <GitFork /> Fork
      </Action>
      <Action needs="operator.admin" question={RESET} run={reset}>
        <RotateCcw /> Reset
      </Action>
    </div>
  );
}

function Generations({ place: { key, sessionId: shownId } }: { place: Place }): VNode {
  const query = useQuery("sessions.generations", { key });
  return (
    <Loaded query={query}>
      {({ generations }) => (
        <ul aria-label="Generations">
          {generations.map(({ sessionId, archivedAt, bytes }) => (
            <li key={sessionId}>
              <a
                class="generation line"
                href={hrefOf({ key, sessionId: archivedAt ? sessionId : undefined })}
                aria-current={shownId ? sessionId === shownId : !archivedAt}
              >
                <span class="clip">{archivedAt ? `Until ${formatClock(archivedAt, Date.now())}` : "Current"}</span>
                {archivedAt && <small>{formatBytes(bytes)}</small>}
              </a>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

interface DetailsProps {
  place: Place;
  row: Row | null | undefined;
  checkpoints: readonly Checkpoint[] | undefined;
}

export function Details({ place, row, checkpoints = [] }: DetailsProps): VNode {
  return (
    <aside class="details" id="details" aria-label="Session details">
      {row === null && <p class="muted">The session begins with its first message. Its settings appear here then.</p>}
      {row && (
        <>
          <SessionActions sessionKey={row.key} />
          <h3>Settings</h3>
          <Settings row={row} />
          <h3>Checkpoints</h3>
          {checkpoints.length === 0 && <p class="muted">Each compaction leaves one to go back to.</p>}
          <ul aria-label="Checkpoints">
            {checkpoints.map((checkpoint) => (
              <li key={checkpoint.checkpointId} class="checkpoint">
                <div>
                  <When ms={checkpoint.createdAt} />
                  <small>{savingOf(checkpoint)}</small>
                </div>
                <CheckpointActions checkpoint={checkpoint} />
              </li>
            ))}
          </ul>
        </>
      )}
      {(row || place.sessionId) && (
        <>
          <h3>Generations</h3>
          {/* Listing them reads a whole folder, so only a new transcript asks again. */}
          <Generations key={row?.sessionId} place={place} />
        </>
      )}
    </aside>
  );
}
