import { randomUUID } from "node:crypto";
import { agentIdOf } from "@laneway/session-keys";
import type { Clock, CopyRange, RowChange, RowPatch, SessionRow } from "@laneway/transcript-store";
import {
  copiedText,
  KeyedMutex,
  keyInUse,
  labelInUse,
  newHeader,
  sessionNotFound,
  stamped,
} from "@laneway/transcript-store/backend";
import { transcriptName } from "@laneway/transcript-store/folder";
import { toColumn } from "../columns.ts";
import type { Database } from "../database.ts";
import type { Lease } from "../nodes/lease.ts";
import type { Node } from "../nodes/node.ts";
import { TranscriptReader } from "../transcripts/reader.ts";
import { discardStaged, stageTranscript } from "../transcripts/stage.ts";
import { openTranscript, type Transcript } from "../transcripts/transcript.ts";
import { Mirror, readState, type SessionState, type StoredSession } from "./state.ts";
import {
  appendTo,
  emptyTranscript,
  inboxAfter,
  newGeneration,
  patched,
  patchOf,
  type TranscriptEdit,
  type Write,
  writeArgument,
} from "./write.ts";

type WriteResult =
  { status: "done"; version: number; arrival: number } | { status: "repeated" | "fenced" | "outdated" | "labelInUse" };

/** Works out a write from the session's state. It runs again if another node changed the row meanwhile. */
type Plan<W> = (state: SessionState) => W | Promise<W>;

/** Finds, creates and changes sessions. This node's changes to one key happen one at a time. */
export class Sessions {
  readonly db: Database;
  readonly clock: Clock;
  readonly reader: TranscriptReader;
  /** Of the sessions whose lease this node holds. */
  readonly mirrors: Map<string, Mirror> = new Map();
  readonly mutex: KeyedMutex = new KeyedMutex();
  readonly #node: Node;

  constructor(db: Database, node: Node, clock: Clock) {
    this.db = db;
    this.clock = clock;
    this.reader = new TranscriptReader(db);
    this.#node = node;
  }

  async find(key: string): Promise<StoredSession | undefined> {
    return (await readState(this.db, key)).session;
  }

  /** Costs no query while the mirror is current. */
  async state(key: string): Promise<SessionState> {
    const mirror = this.mirrors.get(key);
    return mirror?.isCurrent ? mirror.state : this.mutex.run(key, async () => (await this.#mirror(key)).state);
  }

  /** The current transcript, or the past one named. */
  async transcript(key: string, sessionId?: string): Promise<(Transcript & { sessionId: string }) | undefined> {
    const session = await this.find(key);
    if (sessionId === undefined || sessionId === session?.row.sessionId)
      return session && { ...session.transcript, sessionId: session.row.sessionId };
    const [past] = await this.db.query<{ id: string; tail: string; owned: boolean }>(
      `SELECT id, tail, owned FROM laneway.transcripts WHERE key = $1 AND session_id = $2 AND archived_at IS NOT NULL
       ORDER BY archived_at DESC LIMIT 1`,
      [toColumn(key), toColumn(sessionId)],
    );
    return past && { ...past, tail: JSON.parse(past.tail), sessionId };
  }

  /** Creates the session, or moves it from a legacy key, unless it is there. */
  async ensure(key: string): Promise<void> {
    await this.write(key, undefined, ({ session }) =>
      session?.storedKey === key ? undefined : { current: this.#changed(key, session) },
    );
  }

  async patch(key: string, change: RowChange): Promise<SessionRow> {
    const { current } = await this.write(key, undefined, ({ session }) => ({
      current: this.#changed(key, session, change),
    }));
    return current.row;
  }

  async fork(sourceKey: string, key: string, range: CopyRange, patch: RowPatch): Promise<SessionRow> {
    const fresh = newGeneration(this.clock.now());
    const row = patched(fresh, { ...patch, ...fresh, createdBy: "laneway" });
    if (await this.find(key)) throw keyInUse(key);
    await this.withCopy(sourceKey, range, key, row, (copy) =>
      this.write(key, undefined, ({ session }) => {
        if (session) throw keyInUse(key);
        return { current: appendTo(key, row, copy, [], row.updatedAt) };
      }),
    );
    return row;
  }

  /** Stages a copy for the session `key` with `row`, then runs the write that names it. */
  async withCopy<T>(
    sourceKey: string,
    range: CopyRange,
    key: string,
    row: SessionRow,
    write: (copy: Transcript) => Promise<T>,
  ): Promise<T> {
    const source = await this.transcript(sourceKey, range.sessionId);
    if (!source) throw sessionNotFound(sourceKey, range.sessionId);
    const { sessionId, updatedAt } = row;
    const copy = await stageTranscript(
      this.db,
      { agentId: agentIdOf(key), key, sessionId, name: transcriptName(row) },
      copiedText(
        openTranscript(this.db, source.id, source.tail.size),
        newHeader(key, sessionId, process.cwd(), updatedAt),
        range,
      ),
    );
    try {
      return await write(copy);
    } catch (error) {
      await discardStaged(this.db, copy.id);
      throw error;
    }
  }

  /** With a lease, the write holds only if the database still has that lease. */
  write<W extends Write | undefined>(key: string, lease: Lease | undefined, plan: Plan<W>): Promise<W> {
    return this.mutex.run(key, async () => {
      for (;;) {
        lease?.signal.throwIfAborted();
        const mirror = await this.#mirror(key);
        const { session } = mirror.state;
        const write = await plan(mirror.state);
        if (!write) return write;
        const id = randomUUID();
        const argument = await writeArgument(id, key, session, lease, write);
        const result = await this.db.insist<WriteResult>("SELECT laneway.write($1)", [argument], lease?.signal);
        if (result.status === "labelInUse") throw labelInUse(String(write.current?.row.label));
        if (result.status === "fenced") lease?.lose();
        if (result.status === "done") this.#apply(key, mirror, write, result);
        else mirror.invalidate();
        if (result.status === "repeated")
          mirror.state = { ...mirror.state, inbox: inboxAfter(mirror.state.inbox, write) };
        if (result.status !== "done" && result.status !== "repeated") continue;
        this.#node.forgetWrite(id);
        if (write.current) this.reader.appended(write.current.start, write.current.transcript, write.current.entries);
        return write;
      }
    });
  }

  #apply(key: string, mirror: Mirror, write: Write, stored: { version: number; arrival: number }): void {
    const { session: before, inbox } = mirror.state;
    const arrival = before?.arrival ?? 0;
    const { current } = write;
    const session = current && { storedKey: key, row: current.row, transcript: current.transcript };
    mirror.state = {
      session: session && { ...session, version: stored.version, arrival },
      inbox: inboxAfter(inbox, write),
    };
    if (stored.arrival > arrival) mirror.invalidate();
  }

  /** Call within the mutex. A session that this node does not hold gets a mirror for the one use. */
  async #mirror(key: string): Promise<Mirror> {
    const held = this.mirrors.get(key);
    const mirror = held ?? new Mirror();
    if (!mirror.isCurrent) await mirror.load((after) => readState(this.db, key, held && after));
    return mirror;
  }

  #changed(key: string, session: StoredSession | undefined, change?: RowChange): TranscriptEdit {
    const nowMs = this.clock.now();
    if (!session) {
      const fresh = newGeneration(nowMs);
      const row = patched(fresh, { ...patchOf(change, fresh), createdBy: "laneway" });
      return appendTo(key, row, emptyTranscript(), [], nowMs);
    }
    const { transcript } = session;
    const own = session.storedKey === key ? session.row : { ...session.row, createdBy: "laneway" };
    const row = change ? patched(own, stamped(own, patchOf(change, own) ?? {}, nowMs)) : own;
    return { row, state: "current", start: transcript.tail.size, text: "", entries: [], transcript };
  }
}
