import type { GatewayClient } from "@laneway/protocol/client";
import { isCapableTerminal } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";

const POLL_MS = 500;

/** Waits for a call that works on the whole store, showing how far the gateway has come. */
export function withStoreProgress<T>(client: GatewayClient, label: string, work: () => Promise<T>): Promise<T> {
  return withProgress(label, async (progress) => {
    const poll = async (): Promise<void> => {
      const { running } = await client.request("store.progress", {});
      if (running) progress.label = `${label} ${running.agentId}: ${Math.floor((100 * running.done) / running.total)}%`;
    };
    // Whatever fails a poll fails the work too, and is reported from there.
    using _timer = isCapableTerminal(process.stderr) ? setInterval(() => poll().catch(() => {}), POLL_MS) : undefined;
    return await work();
  });
}
