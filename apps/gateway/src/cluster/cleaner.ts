import {
  type CleanupItem,
  type CleanupPlan,
  type CleanupResult,
  type CleanupSettings,
  each,
  planSteps,
  readOpenWork,
  runInSlices,
  type Snapshot,
  type WorkOptions,
} from "@laneway/maintenance";
import type { PostgresStore, StoredTranscript } from "@laneway/postgres-store";
import { datedName } from "@laneway/transcript-store/folder";
import { reasonOf } from "../errors.ts";
import type { Cleaner } from "../maintenance/cleaner.ts";
import type { Inbound } from "../pipeline/inbound.ts";

type SessionItem = Extract<CleanupItem, { key: string }>;

function fileName({ name, state, archivedAt }: StoredTranscript): string {
  return archivedAt === null ? name : datedName(name, state, archivedAt);
}

function asFile(transcript: StoredTranscript): Snapshot["files"][number] {
  const { sessionId, state, size, archivedAt, orphanedAt } = transcript;
  const common = { name: fileName(transcript), size };
  if (state !== "current" && archivedAt !== null)
    return { ...common, mtimeMs: archivedAt, role: { kind: "archive", sessionId, reason: state, archivedAt } };
  // One that has a row is as if just written, so that it is never taken for litter if that row was not read.
  return { ...common, mtimeMs: orphanedAt ?? Infinity, role: { kind: "transcript", sessionId } };
}

/** Cleanup in the database. It shows the transcripts as the files that they would be, so one plan serves both stores. */
export class DatabaseCleaner implements Cleaner {
  readonly #store: PostgresStore<Inbound>;

  constructor(store: PostgresStore<Inbound>) {
    this.#store = store;
  }

  async snapshot(agentId: string, { isBusy }: WorkOptions = {}): Promise<Snapshot> {
    const store = this.#store;
    const files: Snapshot["files"][number][] = [];
    await runInSlices(each(await store.transcripts.list(agentId), (transcript) => files.push(asFile(transcript))));
    const { sessions } = await store.list({ agentId, limit: Infinity });
    const { busy, inUse } = await readOpenWork(store);
    await runInSlices(each(sessions, ({ key }) => isBusy?.(key) && busy.add(key)));
    return { agentId, sessions, files, busy, inUse };
  }

  async preview(agentId: string, settings: CleanupSettings, options: WorkOptions): Promise<CleanupPlan> {
    const { now = Date.now, signal } = options;
    return runInSlices(planSteps(await this.snapshot(agentId, options), settings, now()), signal);
  }

  async apply({ agentId, items }: CleanupPlan, options: WorkOptions): Promise<CleanupResult> {
    const result: CleanupResult = { done: [], skipped: [] };
    const byName = new Map<string, StoredTranscript[]>();
    const group = each(items.length > 0 ? await this.#store.transcripts.list(agentId) : [], (transcript) => {
      const name = fileName(transcript);
      byName.set(name, [...(byName.get(name) ?? []), transcript]);
    });
    await runInSlices(group, options.signal);
    for (const [index, item] of items.entries()) {
      options.signal?.throwIfAborted();
      const named = byName.get(item.file) ?? [];
      try {
        if ("key" in item) await this.#removeSession(agentId, item, named, options);
        else for (const spare of named) await this.#erase(spare);
        result.done.push(item);
      } catch (error) {
        result.skipped.push({ item, why: reasonOf(error) });
      }
      options.onProgress?.({ agentId, done: index + 1, total: items.length });
    }
    return result;
  }

  async #removeSession(
    agentId: string,
    { key, sessionId, updatedAt, action }: SessionItem,
    named: StoredTranscript[],
    { isBusy, onChanged }: WorkOptions,
  ): Promise<void> {
    const { held } = await this.#store.adopt(key);
    try {
      const { row, inbox = [] } = (await held?.read()) ?? {};
      if (!held || inbox.length > 0 || isBusy?.(key)) throw new Error("the session has work in progress");
      if (row?.sessionId !== sessionId) throw new Error("the session was reset or removed meanwhile");
      await using claim = await held.claim();
      if ((await claim.row()).updatedAt !== updatedAt) throw new Error("the session was used meanwhile");
      await claim.remove();
      onChanged?.({ key, agentId, row }, "removed");
    } finally {
      await held?.release();
    }
    if (action !== "delete-session") return;
    for (const { id } of named.filter((transcript) => transcript.key === key)) await this.#store.transcripts.erase(id);
  }

  async #erase({ id, key, sessionId }: StoredTranscript): Promise<void> {
    const { memoryFlushPending = [], restoredFrom = [] } = (await this.#store.row(key)) ?? {};
    if ([...memoryFlushPending, ...restoredFrom].includes(sessionId)) throw new Error("a session needs it now");
    await this.#store.transcripts.erase(id);
  }
}
