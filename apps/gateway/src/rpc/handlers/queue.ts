import { LIMITS, type Receipt } from "@laneway/protocol";
import { invalidRequest } from "../../errors.ts";
import { endedReceiptView, openReceipts } from "../../views/receipt.ts";
import { type Call, type Handlers, keyOf } from "../call.ts";

/** The open messages of every session that the token covers. */
export async function allOpenReceipts({ runtime, grant }: Call): Promise<Receipt[]> {
  const keys = (await runtime.store.keysWithWork()).filter((key) => grant.covers(key));
  return (await Promise.all(keys.map((key) => openReceipts(runtime, key)))).flat();
}

export const queueHandlers = {
  async "queue.list"({ key, limit = LIMITS.pageItems }, call) {
    const items = await (key === undefined ? allOpenReceipts(call) : openReceipts(call.runtime, keyOf(call, key)));
    return { items: items.slice(0, limit), totalCount: items.length };
  },

  async "queue.receipt"({ runId }, { runtime, grant }) {
    for (;;) {
      const receipt = await runtime.store.receipt(runId);
      if (!receipt || !grant.covers(receipt.key)) throw invalidRequest(`receipt not found: ${runId}`, "NOT_FOUND");
      if ("endedAt" in receipt) return endedReceiptView(receipt);
      const [open] = await openReceipts(runtime, receipt.key, runId);
      // Otherwise it ended between the two reads.
      if (open) return open;
    }
  },
} satisfies Handlers;
