import type { Receipt } from "@laneway/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDuration, sentence } from "../data/format.ts";
import { useNow } from "../data/now.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Badge, SessionLink } from "../ui/parts.tsx";
import { ReceiptDialog } from "./receipt.tsx";

interface OpenMessagesProps {
  label: string;
  items: readonly Receipt[];
  namesSessions?: boolean;
  onChange(): void;
}

/** Running and waiting messages, each with why it waits. */
export function OpenMessages({ label, items, namesSessions, onChange }: OpenMessagesProps): VNode {
  const link = useLink();
  const nowMs = useNow(1000);
  // Kept here, so that the receipt stays open when its message leaves the list.
  const [shownId, setShownId] = useState<string | undefined>(undefined);
  async function cancel({ sessionKey, runId }: Receipt): Promise<string> {
    const { aborted } = await link.request("chat.abort", { sessionKey, runId });
    onChange();
    return aborted ? "Cancelled." : "That message had ended already.";
  }
  return (
    <>
      <ul class="rows" aria-label={label}>
        {items.map((item) => (
          <li key={item.runId}>
            <span class="place">
              {item.position ? <Badge tone="wait">#{item.position}</Badge> : <Badge tone="good">Running</Badge>}
            </span>
            <div class="row-main">
              <span class="clip">{item.text || "(an attachment)"}</span>
              <small class="dotted">
                {namesSessions && <SessionLink sessionKey={item.sessionKey} />}
                {item.reason && <span>{sentence(item.reason)}</span>}
                <span>{formatDuration(nowMs - item.acceptedAt)}</span>
              </small>
            </div>
            <div class="buttons">
              <button type="button" class="button small quiet" onClick={() => setShownId(item.runId)}>
                Receipt
              </button>
              <Action needs="operator.write" look="small" run={() => cancel(item)}>
                Cancel
              </Action>
            </div>
          </li>
        ))}
      </ul>
      {shownId && <ReceiptDialog runId={shownId} onClose={() => setShownId(undefined)} />}
    </>
  );
}
