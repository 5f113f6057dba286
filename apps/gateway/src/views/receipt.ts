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

/** A session's running and waiting messages, in the order accepted, or the one of them that is named. */
export async function openReceipts(
  { store, pipeline, cluster }: Runtime,
  key: string,
  onlyRunId?: string,
): Promise<Receipt[]> {
  const conversation = pipeline.find(key);
  const isElsewhere = cluster?.hasPeers && !conversation?.isInCharge;
  const reasonHere =
    conversation && pipeline.runs(key) ? conversation.waitReason : "no gateway is running; start `laneway gateway`";
  const reason = isElsewhere ? "waiting on another node" : reasonHere;
  const receipts: Receipt[] = [];
  let position = 0;
  for (const { runId, acceptedAt, payload, progress } of await store.inbox(key)) {
    const running = isElsewhere ? progress?.turnId !== undefined : conversation?.isRunning(runId);
    if (!running) position++;
    if (runId !== (onlyRunId ?? runId)) continue;
    const common = { runId, sessionKey: key, acceptedAt, text: clipText(payload.text, 200) };
    receipts.push(running ? { ...common, state: "running" } : { ...common, state: "queued", position, reason });
  }
  return receipts;
}
