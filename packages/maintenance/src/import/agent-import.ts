import { createReadStream } from "node:fs";
import { dirname, join } from "node:path";
import { agentIdOf, ownersKey } from "@laneway/session-keys";
import { type FileStore, isStoreError, nodeDisk, type Session, type SessionRow } from "@laneway/transcript-store";
import {
  beginAdoption,
  datedName,
  INDEX_FILE,
  markOwner,
  qualifiedKey,
  recoveredKey,
  sessionsDir,
  stampOf,
  transcriptName,
} from "@laneway/transcript-store/folder";
import { type FolderEntry, listFolder, reasonOf, writeWhole } from "../files.ts";
import { each, inParallel, runInSlices, sorted } from "../pacing.ts";
import {
  AT_ONCE,
  byTranscript,
  counter,
  finishAdoptions,
  sessionsOf,
  transcriptPath,
  type WorkOptions,
} from "../sessions.ts";
import type { ImportReport } from "./report.ts";
import { continues, keyInTrace, readSourceIndex, type SourceIndex } from "./source.ts";

const NOT_IMPORTED = {
  sidecar: "OpenClaw's debug traces and checkpoint copies, which Laneway does not use",
  copy: "a backup copy",
  lock: "a lock or temporary file",
  temp: "a lock or temporary file",
  other: "not a file that Laneway knows",
};

/** One agent's `sessions/` folder. Every step looks at what is there first, so a run can be repeated or cut short. */
export class AgentImport {
  readonly #store: FileStore;
  readonly #agentId: string;
  readonly #report: ImportReport;
  readonly #options: WorkOptions;
  readonly #from: string;
  readonly #to: string;
  readonly #sourceFiles = new Map<string, FolderEntry>();
  /** Our archives' names, by session id. */
  readonly #archived = new Map<string, string>();
  #ourTranscripts = new Map<string, Session>();
  /** The source's transcripts that its rows name, and the keys of their past session ids. */
  readonly #named = new Set<string>();
  readonly #pastOwners = new Map<string, string>();
  /** The source's keys that are someone else's here, and their owners' keys. */
  readonly #refiled = new Map<string, string>();

  constructor(store: FileStore, agentId: string, report: ImportReport, options: WorkOptions) {
    this.#store = store;
    this.#agentId = agentId;
    this.#report = report;
    this.#options = options;
    this.#from = sessionsDir(report.dir, agentId);
    this.#to = sessionsDir(store.stateDir, agentId);
  }

  async run(): Promise<void> {
    const { signal } = this.#options;
    const files = await listFolder(this.#from, signal);
    await runInSlices(each(files, (file) => this.#sourceFiles.set(file.name, file)));
    const index = this.#sourceFiles.has(INDEX_FILE) ? await readSourceIndex(join(this.#from, INDEX_FILE)) : undefined;
    if (index?.damage) {
      this.#leaveFile(
        INDEX_FILE,
        `it cannot be read past row ${index.rows.length} (${index.damage}); mend it and import again`,
      );
    }
    for (const key of index?.strays ?? []) this.#leave(key, "its row has no sessionId");
    await this.#prepareTarget();

    // Where two rows compete for a key or a transcript, the newer wins.
    const rows = await runInSlices(sorted(index?.rows ?? [], (a, b) => b.row.updatedAt - a.row.updatedAt));
    const tick = counter(this.#options, this.#agentId, rows.length + files.length);
    await inParallel(rows, AT_ONCE, signal, async ({ key, row }) => {
      const theirs = qualifiedKey(this.#agentId, key);
      const ours = ownersKey(theirs, row);
      if (ours !== theirs) this.#refiled.set(theirs, ours);
      await this.#session(ours, row).catch((error) => this.#failed(key, error));
      tick();
    });
    await inParallel(files, AT_ONCE, signal, async (file) => {
      await this.#otherFile(file, index).catch((error) => this.#failed(this.#sourcePath(file.name), error));
      tick();
    });
    await finishAdoptions(this.#store, this.#agentId, signal);
  }

  async #prepareTarget(): Promise<void> {
    const [store, indexPath] = [this.#store, join(this.#to, INDEX_FILE)];
    this.#ourTranscripts = await byTranscript(await sessionsOf(store, this.#agentId));
    await store.flush();
    if (!stampOf(indexPath)) {
      // After a kill, transcripts beside no index would be taken for those of a lost one.
      nodeDisk.makeFolder(this.#to);
      const temp = `${indexPath}.import.tmp`;
      await nodeDisk.write(temp, ["{}\n"]);
      await nodeDisk.sync(temp);
      if (stampOf(indexPath)) nodeDisk.remove(temp);
      else nodeDisk.rename(temp, indexPath);
      for (const dir of [this.#to, dirname(this.#to), join(store.stateDir, "agents"), store.stateDir])
        await nodeDisk.sync(dir);
    }
    const note = ({ name, role }: FolderEntry): void => {
      if (role.kind === "archive") this.#archived.set(role.sessionId, name);
    };
    await runInSlices(each(await listFolder(this.#to, this.#options.signal), note));
  }

  async #session(key: string, row: SessionRow): Promise<void> {
    const name = transcriptName(row);
    if (this.#named.has(name)) return this.#leave(key, "a newer row names the same transcript");
    if (agentIdOf(key) !== this.#agentId)
      return this.#leave(key, `its row is in the folder of the agent ${this.#agentId}`);
    this.#named.add(name);
    if (Array.isArray(row.usageFamilySessionIds))
      for (const id of row.usageFamilySessionIds) this.#pastOwners.set(id, key);
    const hasFile = this.#sourceFiles.get(name)?.type === "file";
    if (await this.#isHere(key, row.sessionId, hasFile ? name : undefined)) return;
    if (await this.#store.row(key)) return this.#beside(key, row, hasFile ? name : undefined);

    const [source, target] = [join(this.#from, name), join(this.#to, name)];
    const exists = stampOf(target) !== undefined;
    if (this.#ourTranscripts.has(name) || (exists && !(hasFile && (await continues(target, source))))) {
      return this.#leave(key, `another transcript here has the name ${name}`);
    }
    if (hasFile && !exists) await writeWhole(target, createReadStream(source));
    if (!hasFile)
      this.#leave(key, `its transcript ${name} is missing or is a link, so only its settings were imported`);
    try {
      await this.#adopt(key, { ...row, sessionFile: target });
    } catch (error) {
      if (!isStoreError(error, "KEY_IN_USE")) throw error;
      await this.#beside(key, row, hasFile ? name : undefined);
      if (!exists) nodeDisk.remove(target);
    }
  }

  /** Whether an earlier run brought this transcript. It may since have been continued, reset or deleted. */
  async #isHere(key: string, sessionId: string, name: string | undefined): Promise<boolean> {
    const current = await this.#store.find({ sessionId });
    const archive = this.#archived.get(sessionId);
    const ours = current ? transcriptPath(this.#store, current) : archive && join(this.#to, archive);
    if (!ours) return false;
    if (!name || (await continues(ours, join(this.#from, name)))) this.#report.alreadyThere++;
    else this.#leave(key, "it differs from the copy that is here already, which was kept");
    return true;
  }

  async #adopt(key: string, source: SessionRow): Promise<void> {
    // No run of OpenClaw's goes on here.
    let row = source.status === "running" ? { ...source, status: "killed", abortedLastRun: true } : source;
    try {
      await beginAdoption(this.#store, key, row);
    } catch (error) {
      if (!isStoreError(error, "LABEL_IN_USE")) throw error;
      this.#leave(key, `its label "${row.label}" is in use, so it was imported without one`);
      row = { ...row, label: undefined };
      await beginAdoption(this.#store, key, row);
    }
    this.#report.imported.sessions++;
    this.#options.onChanged?.({ key, agentId: this.#agentId, row }, "added");
  }

  /** The key has a conversation of ours, so OpenClaw's becomes a past one. */
  async #beside(key: string, row: SessionRow, name: string | undefined): Promise<void> {
    if (name) await this.#archive(name, this.#archiveName(name, "reset"), row.sessionId, key);
    const transcript = name
      ? "OpenClaw's was added as a past transcript of it, without its settings"
      : "OpenClaw's has no transcript";
    this.#leave(key, `it has a conversation here, which was kept; ${transcript}`);
    if (name) this.#options.onChanged?.({ key, agentId: this.#agentId, row }, "added");
  }

  async #otherFile({ name, type, role, mtimeMs }: FolderEntry, index: SourceIndex | undefined): Promise<void> {
    if (role.kind === "index" || this.#named.has(name)) return;
    if (type !== "file") return this.#leaveFile(name, "a folder or a link");
    if (role.kind !== "transcript" && role.kind !== "archive") return this.#leaveFile(name, NOT_IMPORTED[role.kind]);
    const { sessionId } = role;
    if (role.kind === "transcript" && index?.damage)
      return this.#leaveFile(name, `${INDEX_FILE} does not say whose it is`);
    const traced =
      this.#pastOwners.get(sessionId) ??
      (await keyInTrace(join(this.#from, name.replace(/\.jsonl.*$/, ".trajectory.jsonl"))));
    const owner = traced?.startsWith(`agent:${this.#agentId}:`) ? (this.#refiled.get(traced) ?? traced) : undefined;
    if (role.kind === "transcript" && !index) {
      const row = { sessionId, sessionFile: name, updatedAt: Math.floor(mtimeMs) };
      return this.#session(recoveredKey(this.#agentId, sessionId), row);
    }
    if (role.kind === "archive" && stampOf(join(this.#to, name))) return void this.#report.alreadyThere++;
    if (await this.#isHere(this.#sourcePath(name), sessionId, name)) return;
    await this.#archive(name, role.kind === "archive" ? name : this.#archiveName(name, "deleted"), sessionId, owner);
  }

  #archiveName(name: string, reason: "reset" | "deleted"): string {
    return datedName(name, reason, (this.#options.now ?? Date.now)());
  }

  async #archive(name: string, as: string, sessionId: string, key: string | undefined): Promise<void> {
    const nowMs = (this.#options.now ?? Date.now)();
    const mark =
      key === undefined
        ? undefined
        : (temp: string) => markOwner(temp, { key, sessionId }, this.#store.stateDir, nowMs);
    // The temporary name has no date in it, so the next run replaces one that a kill left behind.
    await writeWhole(join(this.#to, as), createReadStream(join(this.#from, name)), mark, join(this.#to, `${name}.tmp`));
    this.#report.imported.archives++;
  }

  /** A store that cannot write ends the import. Anything else concerns one session only. */
  #failed(what: string, error: unknown): void {
    if (isStoreError(error, "WRITE_FAILED") || (error as NodeJS.ErrnoException).code === "ENOSPC") throw error;
    this.#leave(what, reasonOf(error));
  }

  #sourcePath(name: string): string {
    return join("agents", this.#agentId, "sessions", name);
  }

  #leaveFile(name: string, why: string): void {
    this.#leave(this.#sourcePath(name), why);
  }

  #leave(what: string, why: string): void {
    this.#report.leftOut.push({ what, why });
  }
}
