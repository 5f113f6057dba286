import { type EventPayload, LIMITS } from "@laneway/protocol";
import { type Entry, type NumberedEntry, type SessionRow, takesSeq } from "@laneway/transcript-store";
import type { SessionUpdate } from "../bus.ts";
import type { Runtime } from "../runtime.ts";
import { isShown, messageView, showsThinking } from "./message.ts";

export interface Cursor {
  sessionId: string;
  seq: number;
}

export type MessageEvent = EventPayload<"session.message">;

export interface Reader {
  send(event: MessageEvent, row: SessionRow | undefined): void;
  /** Resolves once what was sent has left, so that catching up cannot outrun a slow reader. */
  drained(): Promise<void>;
  /** The key was deleted or has a new transcript, which may begin with copied messages that are not sent. */
  onNewTranscript?(): void;
}

export function parseCursor(text: string | undefined): Cursor | undefined {
  const [, sessionId, seq] = /^(.+):(\d{1,15})$/.exec(text ?? "") ?? [];
  return sessionId === undefined ? undefined : { sessionId, seq: Number(seq) };
}

export function shownEntries(entries: readonly Entry[]): NumberedEntry[] {
  return entries.filter((entry): entry is NumberedEntry => takesSeq(entry) && isShown(entry as NumberedEntry));
}

export function messageEvent(
  sessionKey: string,
  sessionId: string,
  entry: NumberedEntry,
  row: SessionRow | undefined,
): MessageEvent {
  const message = messageView(entry, { showsThinking: showsThinking(row) });
  return { sessionKey, message, messageId: entry.id, messageSeq: entry.seq, cursor: `${sessionId}:${entry.seq}` };
}

/** Whether messages can be followed from `cursor` with no gap. If not, the reader must load the history again. */
export async function canResume({ store }: Runtime, key: string, cursor: Cursor): Promise<boolean> {
  const current = await store.history(key, { limit: 1 });
  return current?.sessionId === cursor.sessionId && cursor.seq <= current.lastSeq;
}

/** Sends each of a session's stored messages once and in order: first those after a cursor, then new ones. */
export class Follower implements Disposable {
  readonly #runtime: Runtime;
  readonly #key: string;
  readonly #reader: Reader;
  #cursor: Cursor | undefined;
  /** Whether `#cursor` is at the last message that the reader has. */
  #knowsPlace = false;
  #catchingUp = false;
  #missedSome = false;
  #ended = false;

  constructor(runtime: Runtime, key: string, reader: Reader) {
    this.#runtime = runtime;
    this.#key = key;
    this.#reader = reader;
    runtime.bus.on(`session:${key}`, this.#onUpdate);
    runtime.bus.on("gap", this.#fillGap);
  }

  /** Call at once after constructing, or not at all. */
  async catchUp(from: Cursor): Promise<void> {
    const { store } = this.#runtime;
    let cursor = from;
    this.#catchingUp = true;
    this.#knowsPlace = true;
    while (!this.#ended) {
      this.#missedSome = false;
      const row = await store.row(this.#key);
      const query = {
        sessionId: cursor.sessionId,
        after: cursor.seq,
        oldestFirst: true,
        limit: 200,
        maxBytes: LIMITS.pageBytes,
      };
      const page = await store.history(this.#key, query);
      if (this.#ended) return;
      for (const entry of shownEntries(page?.entries ?? []))
        this.#reader.send(messageEvent(this.#key, cursor.sessionId, entry, row), row);
      cursor = { sessionId: cursor.sessionId, seq: page?.entries.at(-1)?.seq ?? cursor.seq };
      this.#cursor = cursor;
      if (page?.hasMore) await this.#reader.drained();
      else if (row && row.sessionId !== cursor.sessionId) {
        this.#reader.onNewTranscript?.();
        cursor = { sessionId: row.sessionId, seq: 0 };
      } else {
        // Deleted since the cursor was given.
        if (page && !row) this.#reader.onNewTranscript?.();
        if (!this.#missedSome) break;
      }
    }
    this.#cursor = cursor;
    this.#catchingUp = false;
  }

  [Symbol.dispose](): void {
    this.#ended = true;
    this.#runtime.bus.off(`session:${this.#key}`, this.#onUpdate);
    this.#runtime.bus.off("gap", this.#fillGap);
  }

  /** Reads what other nodes stored while their events were lost. After a failure, the next gap or message tries again. */
  readonly #fillGap = (): void => {
    if (this.#catchingUp) this.#missedSome = true;
    if (this.#catchingUp || !this.#cursor || !this.#knowsPlace) return;
    this.catchUp(this.#cursor).catch(() => {
      this.#catchingUp = false;
    });
  };

  readonly #onUpdate = ({ row, entries }: SessionUpdate): void => {
    if (this.#catchingUp) this.#missedSome = true;
    if (this.#catchingUp) return;
    if (this.#cursor && this.#cursor.sessionId !== row?.sessionId) this.#reader.onNewTranscript?.();
    if (!row) return;
    if (this.#cursor?.sessionId !== row.sessionId) {
      this.#cursor = { sessionId: row.sessionId, seq: 0 };
      this.#knowsPlace = false;
    }
    // Catching up may have read an entry just before its update arrived.
    const sent = this.#cursor.seq;
    const [first, last] = [entries.find(takesSeq)?.seq, entries.findLast(takesSeq)?.seq];
    if (first === undefined || last === undefined) return;
    if (this.#knowsPlace && first > sent + 1) return void this.#fillGap();
    this.#cursor = { sessionId: row.sessionId, seq: Math.max(sent, last) };
    this.#knowsPlace = true;
    for (const entry of shownEntries(entries)) {
      if (entry.seq > sent && !this.#ended) this.#reader.send(messageEvent(this.#key, row.sessionId, entry, row), row);
    }
  };
}
