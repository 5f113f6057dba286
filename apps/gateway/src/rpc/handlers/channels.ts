import { clipText } from "@laneway/compaction";
import type { Result } from "@laneway/protocol";
import type { Delivery } from "@laneway/transcript-store";
import { ingest } from "../../channels/ingest.ts";
import { invalidRequest } from "../../errors.ts";
import type { Outgoing } from "../../pipeline/deliveries.ts";
import type { Runtime } from "../../runtime.ts";
import { type Handlers, keyOf } from "../call.ts";

function deliveryView(delivery: Delivery): Result<"outbox.retry"> {
  const { id, key, state, createdAt, attempts, nextAttemptAt, lastError } = delivery;
  const { to, runId, text } = delivery.payload as Outgoing;
  return {
    id,
    sessionKey: key,
    runId,
    to: to.kind === "session" ? { kind: to.kind, key: to.key } : to,
    preview: clipText(text, 200),
    state,
    createdAt,
    attempts,
    nextAttemptAt,
    lastError,
  };
}

/** Read from the store, so that they outlive a restart and end with their cause. */
export async function outboxWarnings({ store }: Runtime): Promise<string[]> {
  const { total } = await store.outbox.list({ state: "failed", limit: 1 });
  const [oldest] = (await store.outbox.list({ state: "pending", limit: 1 })).deliveries;
  return [
    ...(total > 0 ? [`${total} ${total === 1 ? "reply" : "replies"} could not be delivered; see laneway outbox`] : []),
    ...(oldest?.lastError ? [`replies are waiting to be delivered (${oldest.lastError}); see laneway outbox`] : []),
  ];
}

export const channelHandlers = {
  "messages.ingest": (message, { runtime, grant }) => ingest(runtime, message, grant),

  async "outbox.list"({ state, key, limit }, call) {
    if (key === undefined) call.grant.requireWholeStore();
    const query = { state, limit, key: key === undefined ? undefined : keyOf(call, key) };
    const { deliveries, total } = await call.runtime.store.outbox.list(query);
    return { deliveries: deliveries.map(deliveryView), total };
  },

  async "outbox.retry"({ id }, { runtime: { store, bus }, grant }) {
    const found = await store.outbox.get(id);
    const delivery =
      found &&
      grant.covers(found.key) &&
      (await store.outbox.update(id, { state: "pending", attempts: 0, nextAttemptAt: undefined }));
    if (!delivery) throw invalidRequest(`the outbox has no delivery ${id}; it may have been sent`, "NOT_FOUND");
    bus.emit("outbox", delivery.route);
    return deliveryView(delivery);
  },
} satisfies Handlers;
