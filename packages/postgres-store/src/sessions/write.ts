// What one call of `laneway.write` does. Everything here is worked out from the session's state, with no I/O.
import { randomUUID } from "node:crypto";
import { agentIdOf } from "@laneway/session-keys";
import type {
  Change,
  Delivery,
  EndedReceipt,
  Entry,
  Generation,
  InboxItem,
  NewEntry,
  RowChange,
  RowPatch,
  SessionRow,
} from "@laneway/transcript-store";
import { EMPTY_TAIL, newHeader, ownerMark, planAppend } from "@laneway/transcript-store/backend";
import { transcriptName } from "@laneway/transcript-store/folder";
import { idColumn, toColumn } from "../columns.ts";
import type { Lease } from "../nodes/lease.ts";
import { indexAppended, type Transcript } from "../transcripts/transcript.ts";
import type { StoredSession } from "./state.ts";

export interface TranscriptEdit {
  row: SessionRow;
  state: Generation["state"];
  archivedAt?: number;
  start: number;
  text: string;
  entries: Entry[];
  /** As it is afterwards. */
  transcript: Transcript;
}

export interface Write {
  archive?: TranscriptEdit;
  /** Absent if the session is removed. */
  current?: TranscriptEdit;
  advance?: Change["advance"];
  receipts?: EndedReceipt[];
  deliveries?: Delivery[];
}

export function newGeneration(nowMs: number): SessionRow {
  return { sessionId: randomUUID(), updatedAt: nowMs, sessionStartedAt: nowMs };
}

export function emptyTranscript(): Transcript {
  return { id: randomUUID(), tail: EMPTY_TAIL, owned: true };
}

export function patchOf(change: RowChange | undefined, row: SessionRow): RowPatch | undefined {
  return typeof change === "function" ? change(row) : change;
}

export function patched(row: SessionRow, patch: RowPatch | undefined): SessionRow {
  return Object.fromEntries(
    Object.entries({ ...row, ...patch }).filter(([, value]) => value !== undefined),
  ) as SessionRow;
}

export function appendTo(
  key: string,
  row: SessionRow,
  { id, tail, owned }: Transcript,
  newEntries: readonly NewEntry[],
  nowMs: number,
): TranscriptEdit {
  const { edit, entries, to } = planAppend("", tail, newHeader(key, row.sessionId, process.cwd(), nowMs), newEntries);
  const transcript = { id, tail: to, owned: owned || tail.size === 0 };
  return { row, state: "current", start: tail.size, text: edit.text, entries, transcript };
}

export function archiveOf(
  key: string,
  { row, transcript }: StoredSession,
  state: "reset" | "deleted",
  nowMs: number,
): TranscriptEdit {
  const edit = appendTo(key, row, transcript, transcript.owned ? [] : [ownerMark(key)], nowMs);
  return { ...edit, state, archivedAt: nowMs, transcript: { ...edit.transcript, owned: true } };
}

export function inboxAfter(inbox: InboxItem<unknown>[], { advance = [], receipts = [] }: Write): InboxItem<unknown>[] {
  const ended = new Set(receipts.map(({ runId }) => runId));
  const advanced = new Map(advance.map(({ runId, progress }) => [runId, progress]));
  return inbox
    .filter(({ runId }) => !ended.has(runId))
    .map((item) => (advanced.has(item.runId) ? { ...item, progress: advanced.get(item.runId) } : item));
}

/** The columns of `laneway.sessions` that come from the row. */
export function rowColumns(row: SessionRow): {
  sessionId: string;
  label: string | undefined;
  updatedAt: number;
  owesFlush: boolean;
  doc: string;
} {
  return {
    sessionId: toColumn(row.sessionId),
    label: row.label && typeof row.label === "string" ? idColumn(row.label) : undefined,
    updatedAt: row.updatedAt,
    owesFlush: row.memoryFlushPending !== undefined,
    doc: JSON.stringify(row),
  };
}

async function transcriptPart(key: string, { row, transcript, entries, ...edit }: TranscriptEdit): Promise<object> {
  const { id, tail, owned } = transcript;
  return {
    ...edit,
    id,
    owned,
    sessionId: toColumn(row.sessionId),
    name: toColumn(transcriptName(row)),
    size: tail.size,
    tail: JSON.stringify(tail),
    entries: await indexAppended(key, entries, edit.text, tail.size),
  };
}

export async function writeArgument(
  id: string,
  key: string,
  before: StoredSession | undefined,
  lease: Lease | undefined,
  { archive, current, advance = [], receipts = [], deliveries = [] }: Write,
): Promise<string> {
  return JSON.stringify({
    id,
    agentId: agentIdOf(key),
    key: toColumn(key),
    storedKey: toColumn(before?.storedKey ?? key),
    version: before?.version,
    node: lease?.node,
    epoch: lease?.epoch,
    row: current && { ...rowColumns(current.row), transcript: current.transcript.id },
    transcripts: await Promise.all([archive, current].flatMap((edit) => (edit ? transcriptPart(key, edit) : []))),
    advance: advance.map(({ runId, progress }) => ({ runId: idColumn(runId), progress: JSON.stringify(progress) })),
    settle: receipts.map((receipt) => ({
      runId: idColumn(receipt.runId),
      endedAt: receipt.endedAt,
      receipt: JSON.stringify(receipt),
    })),
    deliver: deliveries.map((delivery) => ({
      id: idColumn(delivery.id),
      route: idColumn(delivery.route),
      doc: JSON.stringify(delivery),
    })),
  });
}
