import type { Result } from "@laneway/protocol";
import { Send } from "lucide-preact";
import type { VNode } from "preact";
import { formatDuration, plural, sentence, shortKey } from "../data/format.ts";
import { useLink } from "../link/link.ts";
import { Action } from "../ui/action.tsx";
import { Badge, Empty, SessionLink, ShownOf } from "../ui/parts.tsx";

type Delivery = Result<"outbox.retry">;

function DeliveryRow({ delivery, onChange }: { delivery: Delivery; onChange(): void }): VNode {
  const { id, sessionKey, to, preview, state, attempts, nextAttemptAt = 0, lastError } = delivery;
  const link = useLink();
  const dueInMs = nextAttemptAt - Date.now();
  async function retry(): Promise<string> {
    await link.request("outbox.retry", { id });
    onChange();
    return "Trying again now.";
  }
  return (
    <li>
      <span class="place">
        {state === "failed" ? <Badge tone="bad">Failed</Badge> : <Badge tone="wait">Pending</Badge>}
      </span>
      <div class="row-main">
        <span class="clip">{preview}</span>
        <small class="dotted">
          <SessionLink sessionKey={sessionKey} />
          <span>To {to.kind === "channel" ? `${to.channel} ${to.peerId}` : shortKey(to.key)}</span>
          <span>{plural(attempts, "attempt")}</span>
          {state === "pending" && dueInMs > 0 && <span>Next in {formatDuration(dueInMs)}</span>}
        </small>
        {lastError && <small data-tone="bad">{sentence(lastError)}</small>}
      </div>
      <div class="buttons">
        <Action needs="operator.write" look="small" run={retry}>
          Retry
        </Action>
      </div>
    </li>
  );
}

interface DeliveriesProps {
  deliveries: readonly Delivery[];
  total: number;
  onChange(): void;
}

/** Replies that are stored and have not reached their channel. */
export function Deliveries({ deliveries, total, onChange }: DeliveriesProps): VNode {
  if (total === 0) {
    return (
      <Empty icon={Send} title="No reply is held up">
        <p>A reply that a channel refuses or has not taken yet appears here.</p>
      </Empty>
    );
  }
  return (
    <>
      <ul class="rows" aria-label="Undelivered replies">
        {deliveries.map((delivery) => (
          <DeliveryRow key={`${delivery.state} ${delivery.id}`} delivery={delivery} onChange={onChange} />
        ))}
      </ul>
      <ShownOf shown={deliveries.length} total={total} />
    </>
  );
}
