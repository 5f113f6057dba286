// The seam between the turn pipeline and a backend. `P` is the payload of a message, any JSON.
import type { RowChange, RowPatch, Session, SessionRow } from "./rows.ts";
import type { Entry, NewEntry } from "./transcript/entries.ts";
import type { HistoryPage, HistoryQuery } from "./transcript/history.ts";

export interface NewMessage<P> {
  /** The idempotency key. */
  runId: string;
  key: string;
  payload: P;
  /** What must be equal for a repeated `runId` to be the same message. By default the whole payload. */
  identity?: string;
}

export interface InboxLimits {
  messages: number;
  bytes: number;
  /** Over all sessions. */
  totalBytes: number;
}

export interface Progress {
  /** The turn that is answering it, named after that turn's leading message. Absent while it waits. */
  turnId?: string;
  /** The transcript that holds the message's text. */
  sessionId: string;
  /** How many times its turn has begun. */
  attempts: number;
}

/** An accepted message that has no outcome yet. */
export interface InboxItem<P> {
  runId: string;
  key: string;
  payload: P;
  acceptedAt: number;
  progress?: Progress;
}

export type Outcome = "answered" | "silent" | "dropped" | "cancelled" | "failed";

export interface Settlement {
  runId: string;
  state: Outcome;
  reason?: string;
  answeredBy?: string;
}

export interface EndedReceipt extends Settlement {
  key: string;
  acceptedAt: number;
  endedAt: number;
  /** Where the transcript ended with the outcome. For an answered message that is its reply. */
  sessionId: string;
  seq: number;
}

export type Receipt = EndedReceipt | { runId: string; key: string; acceptedAt: number; state: "queued" | "running" };

export interface NewDelivery {
  /** Stable and unique. One whose id is in the outbox already is not added again. */
  id: string;
  /** Deliveries with an equal route go in order. */
  route: string;
  /** Any JSON. */
  payload: unknown;
}

export interface Delivery extends NewDelivery {
  /** The session whose commit stored it. */
  key: string;
  createdAt: number;
  attempts: number;
  /** A failed one holds up nothing, and expires as receipts do. */
  state: "pending" | "failed";
  nextAttemptAt?: number;
  lastError?: string;
  /** Any JSON, such as how many parts of a split reply were sent. */
  progress?: unknown;
}

/** Fields to set. An optional one given as undefined is removed. */
export type DeliveryUpdate = Partial<Pick<Delivery, "attempts" | "nextAttemptAt" | "lastError" | "progress" | "state">>;

export interface DeliveryQuery {
  state?: Delivery["state"];
  key?: string;
  limit: number;
}

/** Replies that have still to reach their channel. Changes resolve once they would survive a power cut. */
export interface Outbox {
  /** Those with pending deliveries. */
  routes(): Promise<string[]>;
  /** The route's oldest pending delivery, whether or not it is due. */
  next(route: string): Promise<Delivery | undefined>;
  /** Setting a failed one to pending retries it, in its old place. Undefined if there is no such delivery. */
  update(id: string, change: DeliveryUpdate): Promise<Delivery | undefined>;
  /** Call once it is delivered. */
  remove(id: string): Promise<void>;
  get(id: string): Promise<Delivery | undefined>;
  /** Oldest first. */
  list(query: DeliveryQuery): Promise<{ deliveries: Delivery[]; total: number }>;
}

/** What to copy. By default, all of the current transcript. */
export interface CopyRange {
  /** A past transcript of the same key. */
  sessionId?: string;
  throughEntryId?: string;
  beforeEntryId?: string;
}

/** Stored whole or not at all. */
export interface Change {
  /** First archives the transcript and gives the key a new one, empty or a copy of part of the old. */
  restart?: "empty" | CopyRange;
  append?: readonly NewEntry[];
  patch?: RowChange;
  advance?: readonly { runId: string; progress: Progress }[];
  settle?: readonly Settlement[];
  deliver?: readonly NewDelivery[];
}

export interface Committed {
  row: SessionRow;
  entries: Entry[];
  receipts: EndedReceipt[];
}

/** The right to write one session's transcript. */
export interface Claim extends AsyncDisposable {
  readonly key: string;
  /** Aborts when the claim is taken away. Every later commit is refused. */
  readonly signal: AbortSignal;
  row(): Promise<SessionRow>;
  /** The entries that the model's context is built from. */
  context(): Promise<readonly Entry[]>;
  /** Resolves once the change would survive a power cut. */
  commit(change: Change): Promise<Committed>;
  /** Removes the row, archives the transcript and ends the claim. Resolves with the archive's location. */
  remove(): Promise<string | undefined>;
  /** Tells the watchdog that the holder is still at work. A commit does so too. */
  progress(): void;
}

export interface ListQuery {
  limit: number;
  offset?: number;
  agentId?: string;
  updatedSince?: number;
  /** Makes the listing look at every row. */
  where?: (session: Session) => boolean;
  /** What all rows that pass `where` have in common, so that a database need not send the others. */
  hint?: {
    label?: string;
    /** Each is part of the key or of a field, in any case. */
    texts?: readonly string[];
  };
}

export interface Generation {
  sessionId: string;
  state: "current" | "reset" | "deleted";
  archivedAt?: number;
  bytes: number;
}

export interface AgentSummary {
  agentId: string;
  /** Where its rows are kept, for display. */
  location: string;
  count: number;
}

export interface SessionStore<P = unknown> extends AsyncDisposable {
  readonly outbox: Outbox;

  /** Resolves once the message would survive a power cut. Creates the session if needed. */
  accept(message: NewMessage<P>, limits?: InboxLimits): Promise<{ receipt: Receipt; duplicate: boolean }>;
  receipt(runId: string): Promise<Receipt | undefined>;
  /** A session's messages that have no outcome yet, in the order accepted. */
  inbox(key: string): Promise<InboxItem<P>[]>;
  keysWithWork(): Promise<string[]>;

  /** Waits until no one else holds the session. Creates it if needed. */
  claim(key: string): Promise<Claim>;
  /** Changes a row, with or without a claim held on it. Creates the session if needed. */
  patch(key: string, change: RowChange): Promise<SessionRow>;
  /** Creates the session `key` with a copy of another's transcript. */
  fork(sourceKey: string, key: string, range: CopyRange, patch: RowPatch): Promise<SessionRow>;

  row(key: string): Promise<SessionRow | undefined>;
  find(by: { sessionId: string } | { label: string }): Promise<Session | undefined>;
  /** Most recently updated first. */
  list(query: ListQuery): Promise<{ sessions: Session[]; total: number }>;
  agents(): Promise<AgentSummary[]>;
  /** Reads the current transcript, or the past one named. Undefined if the key has no such transcript. */
  history(
    key: string,
    query: HistoryQuery & { sessionId?: string },
  ): Promise<(HistoryPage & { sessionId: string; lastSeq: number }) | undefined>;
  context(key: string, sessionId?: string): Promise<readonly Entry[]>;
  /** Newest first. */
  generations(key: string): Promise<Generation[]>;

  close(): Promise<void>;
}
