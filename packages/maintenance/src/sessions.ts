import { join } from "node:path";
import type { Claim, FileStore, Session, SessionRow } from "@laneway/transcript-store";
import { sessionsDir, transcriptName } from "@laneway/transcript-store/folder";
import { inspectLock } from "@laneway/write-lock";

/** What cleanup, the doctor and import all take. */
export interface WorkOptions {
  now?: () => number;
  /** Stops the work between two items, and rejects it. */
  signal?: AbortSignal;
  /** Names sessions with work that the store cannot see, such as a task waiting in a lane. */
  isBusy?: (key: string) => boolean;
  /** Told of each session that was added, repaired or removed. */
  onChanged?: (session: Session, change: "added" | "repaired" | "removed") => void;
}

export async function sessionsOf(store: FileStore, agentId: string): Promise<Session[]> {
  return (await store.list({ agentId, limit: Infinity })).sessions;
}

export function transcriptPath(store: FileStore, { agentId, row }: Session): string {
  return join(sessionsDir(store.stateDir, agentId), transcriptName(row));
}

/** The past transcripts that a row cannot do without. */
export function neededBy(row: SessionRow): string[] {
  return [row.memoryFlushPending, row.restoredFrom].flatMap((ids) => (Array.isArray(ids) ? ids : []));
}

/** A row that the store made from a transcript, for a lost index, and that nothing has written to since. */
export function isRebuilt(row: SessionRow): boolean {
  return row.createdBy === "laneway" && row.sessionStartedAt === undefined && Object.keys(row).length === 4;
}

/** Runs `task` under the session's claim. Throws, without waiting, if the session is busy or is no longer the one given. */
export async function whileIdle<T>(
  store: FileStore,
  session: Session,
  { isBusy }: WorkOptions,
  task: (claim: Claim, row: SessionRow) => Promise<T>,
): Promise<T> {
  const { key } = session;
  const check = async (row: SessionRow | undefined): Promise<SessionRow> => {
    if (row?.sessionId !== session.row.sessionId) throw new Error("the session was reset or removed meanwhile");
    if (isBusy?.(key) || (await store.inbox(key)).length > 0) throw new Error("the session has work in progress");
    return row;
  };
  await check(await store.row(key));
  if (inspectLock(transcriptPath(store, session)).state === "held") throw new Error("the session has work in progress");
  await using claim = await store.claim(key);
  return await task(claim, await check(await claim.row()));
}
