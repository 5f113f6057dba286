import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Claim, FileStore, Session, SessionRow } from "@laneway/transcript-store";
import { finishAdoption, isBeingAdopted, sessionsDir, transcriptName } from "@laneway/transcript-store/folder";
import { inspectLock } from "@laneway/write-lock";
import { each, inParallel, runInSlices } from "./pacing.ts";

/** Commits that are made together share a sync. More would crowd out the turns. */
export const AT_ONCE = 8;

/** What cleanup, the doctor and import all take. */
export interface WorkOptions {
  now?: () => number;
  /** Stops the work between two items, and rejects it. */
  signal?: AbortSignal;
  /** Names sessions with work that the store cannot see, such as a task waiting in a lane. */
  isBusy?: (key: string) => boolean;
  /** Told now and then how far the work has come. */
  onProgress?: (progress: { agentId: string; done: number; total: number }) => void;
  /** Told of each session that was added, repaired or removed. */
  onChanged?: (session: Session, change: "added" | "repaired" | "removed") => void;
}

/** One call, since rows move between pages. It is the longest step there is, so it has a turn of the loop to itself. */
export async function sessionsOf(store: FileStore, agentId: string): Promise<Session[]> {
  await sleep(0);
  const { sessions } = await store.list({ agentId, limit: Infinity });
  await sleep(0);
  return sessions;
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

/** The sessions of an agent by the name of their transcript. */
export async function byTranscript(sessions: readonly Session[]): Promise<Map<string, Session>> {
  const found = new Map<string, Session>();
  await runInSlices(each(sessions, (session) => found.set(transcriptName(session.row), session)));
  return found;
}

/** Completes every adoption that was begun, by this process or by one that was killed. */
export async function finishAdoptions(store: FileStore, agentId: string, signal?: AbortSignal): Promise<void> {
  const begun = (await sessionsOf(store, agentId)).filter(isBeingAdopted);
  if (begun.length === 0) return;
  await store.flush();
  await inParallel(begun, AT_ONCE, signal, (session) => finishAdoption(store, session));
  await store.flush();
}

/** Returns a function to call after each of `total` items. */
export function counter({ onProgress }: WorkOptions, agentId: string, total: number): () => void {
  let done = 0;
  return () => {
    if (++done % 100 === 0 || done === total) onProgress?.({ agentId, done, total });
  };
}
