import { setTimeout as sleep } from "node:timers/promises";
import { type GatewayClient, GatewayError, type Result } from "@laneway/protocol";
import type { Ending, History, Observations } from "./history.ts";
import { mayPass } from "./link.ts";

/** Work that is still open when nothing has changed for this long is reported as stuck. */
const STALL_MS = 30_000;
const QUIET_LOOKS = 3;

async function openWork(client: GatewayClient): Promise<string[]> {
  const [{ jobs }, { items }, { deliveries }, { sessions }] = await Promise.all([
    client.request("cron.list", {}),
    client.request("queue.list", { limit: 1000 }),
    client.request("outbox.list", {}),
    client.request("sessions.list", { limit: 1000 }),
  ]);
  return [
    ...jobs.map(({ id }) => `the job ${id}`),
    ...items.map(({ runId }) => `the message ${runId}`),
    ...deliveries.map(({ id }) => `the delivery ${id}`),
    ...sessions.flatMap(({ key, status }) => (status === "running" ? `the turn of ${key}` : [])),
  ];
}

/** Work passes from one list to another while they are read, so one empty look is not enough. */
async function unfinishedWork(client: GatewayClient): Promise<string[]> {
  let [open, movedAt, quietLooks] = [[] as string[], performance.now(), 0];
  while (quietLooks < QUIET_LOOKS && performance.now() - movedAt < STALL_MS) {
    await sleep(100);
    const now = await openWork(client);
    if (now.join() !== open.join()) movedAt = performance.now();
    open = now;
    quietLooks = open.length === 0 ? quietLooks + 1 : 0;
  }
  return open;
}

async function loggedRuns(client: GatewayClient): Promise<string[]> {
  const runIds: string[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: Result<"cron.runs"> = await client.request("cron.runs", { offset, limit: 200 });
    runIds.push(...page.entries.map(({ runId }) => runId));
    offset = page.nextOffset;
  }
  return runIds;
}

/** Lets the gateway finish its work, and asks what became of each run that was acknowledged or announced. */
export async function readOutcomes(
  client: GatewayClient,
  { messages, terminalEvents }: Observations,
): Promise<Pick<History, "receipts" | "unfinished" | "cronRuns">> {
  const unfinished = await unfinishedWork(client);
  const receipts: Ending[] = [];
  const runs = [...messages.flatMap(({ acks }) => acks), ...terminalEvents];
  for (const runId of new Set(runs.map(({ runId }) => runId))) {
    try {
      receipts.push(await client.request("queue.receipt", { runId }));
    } catch (error) {
      if (!(error instanceof GatewayError) || mayPass(error)) throw error;
    }
  }
  return { receipts, unfinished, cronRuns: await loggedRuns(client) };
}
