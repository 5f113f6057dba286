import { agentIdOf } from "@laneway/session-keys";
import type { InboxItem, SessionRow } from "@laneway/transcript-store";
import { locateRow, olderSpellings } from "@laneway/transcript-store/backend";
import { fromColumn, toColumn } from "../columns.ts";
import type { Database } from "../database.ts";
import type { Transcript } from "../transcripts/transcript.ts";

export interface StoredSession {
  /** A legacy spelling of the key, until the first write. */
  storedKey: string;
  row: SessionRow;
  transcript: Transcript;
  version: number;
  arrival: number;
}

export interface SessionState {
  session?: StoredSession;
  inbox: InboxItem<unknown>[];
  /** Of the newest message that was read. */
  position?: number;
}

export interface RawItem {
  item: string;
  progress: string | null;
}

/** What `laneway.state` returns. */
export interface RawState {
  rows: { key: string; doc: string; version: number; arrival: number; id: string; tail: string; owned: boolean }[];
  inbox: (RawItem & { position: number })[];
}

export function parseItem<P>({ item, progress }: RawItem): InboxItem<P> {
  return progress === null ? JSON.parse(item) : { ...JSON.parse(item), progress: JSON.parse(progress) };
}

/** The first arguments of `laneway.state`. */
export function stateArguments(key: string): [agentId: string, keys: string[]] {
  return [agentIdOf(key), [key, ...olderSpellings(key)].map(toColumn)];
}

export function parseState(key: string, raw: RawState): SessionState {
  const sessions = new Map<string, StoredSession>();
  for (const { key: column, doc, version, arrival, id, tail, owned } of raw.rows) {
    const storedKey = fromColumn(column);
    const transcript = { id, tail: JSON.parse(tail), owned };
    sessions.set(storedKey, { storedKey, row: JSON.parse(doc), transcript, version, arrival });
  }
  const found = locateRow(key, { get: (storedKey) => sessions.get(storedKey)?.row });
  return {
    session: found && sessions.get(found.storedKey),
    inbox: raw.inbox.map(parseItem),
    position: raw.inbox.at(-1)?.position,
  };
}

/** With the open messages after that position, or with none. */
export async function readState(db: Database, key: string, after?: number): Promise<SessionState> {
  return parseState(key, await db.value("SELECT laneway.state($1, $2, $3)", [...stateArguments(key), after]));
}

/**
 * A session as its lease's holder last saw it. Other nodes can only add messages and patch the row, and each of those
 * moves a number that every write and every heartbeat reports. So each message is read once.
 */
export class Mirror {
  state: SessionState = { inbox: [] };
  #position = 0;
  #stale = true;
  #loading = false;

  get isCurrent(): boolean {
    return !this.#stale && !this.#loading;
  }

  invalidate(): void {
    this.#stale = true;
  }

  async load(read: (after: number) => Promise<SessionState | undefined>): Promise<void> {
    [this.#stale, this.#loading] = [false, true];
    try {
      const found = await read(this.#position);
      if (!found) return;
      this.state = { session: found.session, inbox: this.state.inbox.concat(found.inbox) };
      this.#position = found.position ?? this.#position;
    } catch (error) {
      this.#stale = true;
      throw error;
    } finally {
      this.#loading = false;
    }
  }

  /** Whether the database has changes that this lacks. */
  isBehind({ version, arrival }: Pick<StoredSession, "version" | "arrival">): boolean {
    const { session } = this.state;
    return !session || version > session.version || arrival > session.arrival;
  }

  /** Takes in a message that this node accepted, if nothing else arrived before it. */
  arrived(item: InboxItem<unknown>, previous: number | null, position: number): void {
    const { session, inbox } = this.state;
    if (this.#loading || session?.arrival !== previous || position <= this.#position) {
      this.#stale = true;
      return;
    }
    this.state = { session: { ...session, arrival: position }, inbox: [...inbox, item] };
    this.#position = position;
  }
}
