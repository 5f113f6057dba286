import type { Checkpoint } from "@laneway/protocol";
import { FoldVertical } from "lucide-preact";
import type { VNode } from "preact";
import { formatShort } from "../data/format.ts";
import { goTo } from "../data/route.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Text } from "./blocks.tsx";

const REASONS: Readonly<Record<string, string>> = {
  manual: "on request",
  "auto-threshold": "near the limit",
  "overflow-retry": "after an overflow",
};

const RESTORE = {
  title: "Restore to before this compaction?",
  detail: "The session goes back to that moment. Everything since stays readable as a past generation.",
  label: "Restore",
};

export function savingOf({ tokensBefore, tokensAfter }: Checkpoint): string {
  if (tokensBefore === undefined || tokensAfter === undefined) return "";
  return `${formatShort(tokensBefore)} → ${formatShort(tokensAfter)} tokens`;
}

export function CheckpointActions({ checkpoint }: { checkpoint: Checkpoint }): VNode {
  const link = useLink();
  const params = { key: checkpoint.sessionKey, checkpointId: checkpoint.checkpointId };
  const restore = async (): Promise<string> => {
    goTo({ key: (await link.request("sessions.compaction.restore", params)).key });
    return "Restored to before the compaction.";
  };
  const branch = async (): Promise<string> => {
    goTo({ key: (await link.request("sessions.compaction.branch", params)).key });
    return "This is a new session, from before the compaction.";
  };
  return (
    <div class="buttons">
      <Action needs="operator.admin" look="small" question={RESTORE} run={restore}>
        Restore
      </Action>
      <Action needs="operator.write" look="small" run={branch}>
        Branch
      </Action>
    </div>
  );
}

interface MarkerProps {
  seq: number;
  isHit: boolean;
  /** The gateway has none for a generation that a reset archived. */
  checkpoint: Checkpoint | undefined;
}

export function CompactionMarker({ seq, isHit, checkpoint }: MarkerProps): VNode {
  return (
    <details class="marker" data-seq={seq} data-hit={isHit} open={isHit}>
      <summary>
        <span>
          <FoldVertical /> Compacted {checkpoint && `${REASONS[checkpoint.reason] ?? ""} · ${savingOf(checkpoint)}`}
        </span>
      </summary>
      <div class="marker-body">
        <small>What the model reads in place of the older messages</small>
        {checkpoint ? <Text text={checkpoint.summary} format="markdown" /> : <p>The summary is not available.</p>}
        {checkpoint && <CheckpointActions checkpoint={checkpoint} />}
      </div>
    </details>
  );
}
