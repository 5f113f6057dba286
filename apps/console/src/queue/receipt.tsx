import type { Receipt } from "@laneway/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDuration, formatMoment, sentence } from "../data/format.ts";
import { useQuery } from "../data/query.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Badge, Facts, Loaded, SessionLink, type Tone } from "../ui/parts.tsx";

const TONES: Readonly<Record<Receipt["state"], Tone>> = {
  queued: "wait",
  running: "good",
  answered: "good",
  silent: "plain",
  cancelled: "plain",
  dropped: "bad",
  failed: "bad",
};

export function ReceiptDialog({ runId, onClose }: { runId: string; onClose(): void }): VNode {
  const query = useQuery("queue.receipt", { runId }, { everyMs: 1000 });
  return (
    <Dialog title="Receipt" onClose={onClose}>
      <Loaded query={query}>
        {({ state, reason, position, sessionKey, answeredBy, acceptedAt, endedAt }) => (
          <Facts
            items={{
              State: <Badge tone={TONES[state]}>{sentence(state)}</Badge>,
              Reason: reason && sentence(reason),
              "Place in line": position,
              Session: <SessionLink sessionKey={sessionKey} />,
              Accepted: formatMoment(acceptedAt),
              Ended: endedAt && `${formatMoment(endedAt)}, after ${formatDuration(endedAt - acceptedAt)}`,
              "Run id": <code>{runId}</code>,
              "Answered with": answeredBy && <code>{answeredBy}</code>,
            }}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function ReceiptButton({ runId, look }: { runId: string; look: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => setOpen(true)}>
        Receipt
      </button>
      {open && <ReceiptDialog runId={runId} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Finds out what became of any message, by the run id that its sender was given. */
export function ReceiptLookup(): VNode {
  const [typed, setTyped] = useState("");
  const [runId, setRunId] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    setRunId(typed.trim());
  };
  return (
    <form class="buttons" onSubmit={submit}>
      <input
        aria-label="Run id"
        placeholder="Run id"
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Find receipt
      </button>
      {runId && <ReceiptDialog runId={runId} onClose={() => setRunId("")} />}
    </form>
  );
}
