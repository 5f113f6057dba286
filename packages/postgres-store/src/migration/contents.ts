// What a store holds, in terms that both backends can read and write.
import { type Generation, type SessionRow, StoreError } from "@laneway/transcript-store";
import type { ByteSource } from "@laneway/transcript-store/backend";
import type { StoredDelivery, StoredMessage, StoredReceipt } from "@laneway/transcript-store/folder";
import type { JobWithRuns } from "@laneway/transcript-store/jobs";

export type Items<T> = AsyncIterable<T> | Iterable<T>;

/** A transcript, and the row that names it if one does. */
export interface Conversation {
  agentId: string;
  key: string;
  sessionId: string;
  /** Its name as a file, without an archive's suffix. */
  name: string;
  state: Generation["state"];
  archivedAt?: number;
  session?: { storedKey: string; row: SessionRow };
  size: number;
  /** Differs from one run to the next if the bytes may. */
  version: string;
  open(): Promise<ByteSource>;
}

/** One day's notes of one session. `folder` is below the agent's `memory/` folder. */
export interface NotePage {
  agentId: string;
  folder: string;
  date: string;
  bytes: Buffer;
}

export interface Records {
  notes: NotePage;
  jobs: JobWithRuns;
  messages: StoredMessage;
  deliveries: StoredDelivery;
  receipts: StoredReceipt;
  transcripts: Conversation;
}

export type Kind = keyof Records;

/** The small kinds come first, so that a refusal comes early. */
export const KINDS: readonly Kind[] = ["notes", "jobs", "messages", "deliveries", "receipts", "transcripts"];

export type Readers = { [K in Kind]: () => Items<Records[K]> };

/** Each replaces all of its kind. Transcripts that an earlier run finished are kept, and not read. */
export type Writers = { [K in Kind]: (records: Items<Records[K]>) => Promise<void> };

/** A state folder or a database, held so that no other migration uses it. Only the last four members write. */
export interface Side extends AsyncDisposable {
  /** Safe to show. */
  readonly location: string;
  readonly read: Readers;
  /** Refuses if a gateway has the store open. */
  requireUnused(): Promise<void>;
  /** Where an unfinished migration into this store copies from. */
  unfinishedFrom(): Promise<string | undefined>;
  transcriptBytes(): Promise<number>;
  /** What lies in the store that the other backend has no place for. */
  leftOut(): Promise<string[]>;

  readonly write: Writers;
  /** From now on no gateway opens the store. */
  begin(from: string): Promise<void>;
  /** Makes the next run copy every transcript again. */
  discardTranscripts(): Promise<void>;
  /** Opens the store to gateways. */
  finish(): Promise<void>;
}

const READ_BYTES = 1024 * 1024;

/** A transcript no longer than this is read in one go. */
export const SMALL_BYTES: number = READ_BYTES;

export function inMemory(bytes: Buffer): ByteSource {
  return {
    read: async (buffer, offset, length, position) => ({
      bytesRead: bytes.copy(buffer, offset, position, position + length),
    }),
    async close() {},
  };
}

export async function* piecesOf({ name, size }: Conversation, source: ByteSource): AsyncGenerator<Buffer> {
  for (let position = 0; position < size; ) {
    const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, size - position));
    const { bytesRead } = await source.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) throw new StoreError("UNREADABLE", `${name} became shorter while it was being read`);
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

export async function* contentOf(conversation: Conversation): AsyncGenerator<Buffer> {
  const source = await conversation.open();
  try {
    yield* piecesOf(conversation, source);
  } finally {
    await source.close();
  }
}
