import type { CompactionEntry, Entry } from "./entries.ts";
import type { Message } from "./messages.ts";
import { type ProblemReporter, TranscriptFile } from "./transcript-file.ts";

export interface LoadedContext {
  entries: Entry[];
  bytes: number;
}

async function firstKeptId(file: TranscriptFile, compaction: CompactionEntry): Promise<string | undefined> {
  if (compaction.firstKeptEntryId || compaction.firstKeptEntryIndex === undefined) return compaction.firstKeptEntryId;
  for await (const entry of file.entries()) {
    if (entry.id === compaction.id && entry.type === "compaction") return entry.firstKeptEntryId;
  }
  return undefined;
}

/** Reads back only as far as the latest compaction's first kept entry. */
export async function loadContext(file: TranscriptFile): Promise<LoadedContext> {
  const newestFirst: Entry[] = [];
  let bytes = 0;
  let compacted: { length: number; bytes: number; firstKeptId?: string } | undefined;
  for await (const { entry, line } of file.branch()) {
    newestFirst.push(entry);
    bytes += line.bytes.length;
    if (!compacted && entry.type === "compaction") {
      entry.firstKeptEntryId = await firstKeptId(file, entry);
      compacted = { length: newestFirst.length, bytes, firstKeptId: entry.firstKeptEntryId };
    }
    if (compacted && (compacted.firstKeptId ?? entry.id) === entry.id) return { entries: newestFirst.reverse(), bytes };
  }
  // A compaction whose first kept entry is gone keeps nothing.
  return { entries: newestFirst.slice(0, compacted?.length).reverse(), bytes: compacted?.bytes ?? bytes };
}

/** The entries that a model's context is built from, in file order: from the latest compaction's first kept one on. */
export async function readContext(path: string, report?: ProblemReporter): Promise<Entry[]> {
  await using file = await TranscriptFile.open(path, report);
  return (await loadContext(file)).entries;
}

function messageOf(entry: Entry): Message | undefined {
  if (entry.type === "message") return entry.message;
  const timestamp = Date.parse(entry.timestamp);
  if (entry.type === "custom_message") {
    const { customType, content, display, details } = entry;
    return { role: "custom", customType, content: content ?? [], display, details, timestamp };
  }
  if (entry.type === "branch_summary" && entry.summary) {
    return { role: "branchSummary", summary: entry.summary, fromId: entry.fromId, timestamp };
  }
  return undefined;
}

export interface ContextMessage {
  entry: Entry;
  message: Message;
}

/** The conversation that context entries stand for: the latest summary first, then each message, as edited. */
export function contextMessages(entries: readonly Entry[]): ContextMessage[] {
  const edits = new Map(entries.filter((entry) => entry.type === "context_edit").map((edit) => [edit.targetId, edit]));
  const result: ContextMessage[] = [];
  const compaction = entries.findLast((entry) => entry.type === "compaction");
  if (compaction) {
    const { summary, tokensBefore } = compaction;
    const timestamp = Date.parse(compaction.timestamp);
    result.push({ entry: compaction, message: { role: "compactionSummary", summary, tokensBefore, timestamp } });
  }
  for (const entry of entries) {
    const message = messageOf(entry);
    const replacement = edits.get(entry.id)?.replacement;
    if (!message || replacement === null) continue;
    if (replacement && "content" in message) {
      const asBlocks =
        typeof replacement.content === "string" && (message.role === "assistant" || message.role === "toolResult");
      const content = asBlocks ? [{ type: "text", text: replacement.content }] : replacement.content;
      result.push({ entry, message: { ...message, content } as Message });
    } else {
      result.push({ entry, message });
    }
  }
  return result;
}
