import { clipText } from "@laneway/compaction";
import type { Receipt } from "@laneway/protocol";
import type { EndedReceipt } from "@laneway/transcript-store";
import type { Runtime } from "../runtime.ts";

export function endedReceiptView({
  runId,
  key,
  state,
  reason,
  answeredBy,
  acceptedAt,
  endedAt,
}: EndedReceipt): Receipt {
  return { runId, sessionKey: key, state, reason, answeredBy, acceptedAt, endedAt };
}

/** A session's running and waiting messages, in the order accepted. */
export async function openReceipts({ store, pipeline }: Runtime, key: string): Promise<Receipt[]> {
  const conversation = pipeline.find(key);
  const reason =
    conversation && pipeline.runs(key) ? conversation.waitReason : "no gateway is running; start `laneway gateway`";
  let position = 0;
  return (await store.inbox(key)).map(({ runId, acceptedAt, payload }): Receipt => {
    const common = { runId, sessionKey: key, acceptedAt, text: clipText(payload.text, 200) };
    return conversation?.isRunning(runId)
      ? { ...common, state: "running" }
      : { ...common, state: "queued", position: ++position, reason };
  });
}
