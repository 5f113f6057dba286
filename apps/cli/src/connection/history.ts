import type { Message, Result } from "@laneway/protocol";
import { type GatewayClient, LIMITS } from "@laneway/protocol/client";

export interface Transcript {
  key: string;
  /** By default the current generation. */
  sessionId?: string;
}

type Page = Result<"sessions.get"> & { cursor: string | undefined };

/** The newest `count` messages in pages, newest page first. `cursor` fetches the same page again. */
export async function* pagesBackwards(
  client: GatewayClient,
  transcript: Transcript,
  count = Infinity,
): AsyncGenerator<Page> {
  let cursor: string | undefined;
  for (let left = count; left > 0; ) {
    const limit = Math.min(left, LIMITS.pageItems);
    const page = await client.request("sessions.get", { ...transcript, limit, cursor });
    yield { ...page, cursor };
    if (!page.hasMore) return;
    left -= page.messages.length;
    cursor = page.nextCursor;
  }
}

/** The newest `count` messages, oldest first. */
export async function recentMessages(
  client: GatewayClient,
  transcript: Transcript,
  count: number,
): Promise<{ messages: Message[]; hasMore: boolean }> {
  const pages = await Array.fromAsync(pagesBackwards(client, transcript, count));
  return { messages: pages.toReversed().flatMap((page) => page.messages), hasMore: pages.at(-1)?.hasMore ?? false };
}

/**
 * A whole transcript in pages, oldest first. The gateway pages backwards only, so a first pass
 * collects the cursors, and memory holds two pages however long the transcript is.
 */
export async function* pagesForwards(
  client: GatewayClient,
  transcript: Required<Transcript>,
  onCounted: (count: number) => void,
): AsyncGenerator<Message[]> {
  const cursors: string[] = [];
  let newest: Message[] = [];
  for await (const { messages, cursor } of pagesBackwards(client, transcript)) {
    if (cursor === undefined) newest = messages;
    else cursors.push(cursor);
    onCounted(messages.length);
  }
  for (const cursor of cursors.reverse()) {
    yield (await client.request("sessions.get", { ...transcript, limit: LIMITS.pageItems, cursor })).messages;
  }
  yield newest;
}
