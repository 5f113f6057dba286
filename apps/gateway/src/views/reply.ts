import { readReply } from "@laneway/compaction";
import { type EndedReceipt, type Entry, textOf } from "@laneway/transcript-store";
import type { Runtime } from "../runtime.ts";

export function shownText(text: string): string {
  const reply = readReply(text);
  return reply.kind === "text" ? reply.text : "";
}

/** What one turn said, over all its model calls. */
export function shownReply(entries: readonly Entry[], runId: string): string {
  const texts = entries.map((entry) =>
    entry.type === "message" && entry.message.role === "assistant" && entry.laneway?.runId === runId
      ? shownText(textOf(entry.message))
      : "",
  );
  return texts.filter(Boolean).join("\n\n");
}

/** The reply to a message that has ended, read back from its transcript. */
export async function storedReply(
  { store }: Runtime,
  { key, sessionId, seq, runId, answeredBy = runId }: EndedReceipt,
): Promise<string> {
  const entries: Entry[] = [];
  for (let before = seq + 1; ; ) {
    const page = await store.history(key, { sessionId, before, limit: 50 });
    const own = page?.entries.filter(({ laneway }) => laneway?.runId === answeredBy) ?? [];
    entries.unshift(...own);
    const reachedQuestion = own.some((entry) => entry.type === "message" && entry.message.role === "user");
    if (!page?.hasMore || own.length === 0 || reachedQuestion) return shownReply(entries, answeredBy);
    before = page.entries[0]?.seq ?? 0;
  }
}
