import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { FileStore } from "@laneway/transcript-store";
import { isBeingAdopted, isMissingFile, sessionsDir, stampOf, transcriptName } from "@laneway/transcript-store/folder";
import { type FolderEntry, listFolder, reasonOf } from "../files.ts";
import { each, inParallel, pacer, runInSlices } from "../pacing.ts";
import { byTranscript, counter, finishAdoptions, sessionsOf, transcriptPath, type WorkOptions } from "../sessions.ts";
import type { Finding, Problem } from "./findings.ts";
import { checkImport, checkIndex, checkLock, checkMode } from "./folder-checks.ts";
import { checkMissing, checkOrphan, checkTranscript } from "./transcript-checks.ts";

export interface DoctorOptions extends WorkOptions {
  fix?: boolean;
  /** When a lock file of OpenClaw's counts as too old. */
  staleMs?: number;
}

export interface DoctorReport {
  checked: { sessions: number; files: number };
  findings: Finding[];
}

/** Leaves half of Node's thread pool to the turns. */
const READS_AT_ONCE = 2;

class Examination {
  readonly report: DoctorReport = { checked: { sessions: 0, files: 0 }, findings: [] };
  readonly #store: FileStore;
  readonly #options: DoctorOptions;

  constructor(store: FileStore, options: DoctorOptions) {
    this.#store = store;
    this.#options = options;
  }

  async stateFolder(): Promise<void> {
    const { stateDir } = this.#store;
    for (const dir of [stateDir, join(stateDir, "agents")]) await this.#folderMode(dir);
    // Other folders here, such as a workspace, are the user's.
    const files = (await listFolder(stateDir)).filter(({ type }) => type === "file");
    await this.#listing(stateDir, files);
  }

  async agent(agentId: string): Promise<void> {
    const [store, options] = [this.#store, this.#options];
    const dir = sessionsDir(store.stateDir, agentId);
    for (const folder of [dirname(dir), dir]) await this.#folderMode(folder);
    const entries = await listFolder(dir, options.signal);
    const sessions = await sessionsOf(store, agentId);
    this.report.checked.sessions += sessions.length;
    await this.#listing(dir, entries);
    await this.#look(dir, () => checkIndex(store, agentId, sessions, entries));

    const placeholders = new Set<unknown>();
    await runInSlices(each(sessions, (session) => isBeingAdopted(session) && placeholders.add(session.row.adopting)));
    await this.#look(dir, () => checkImport(store, agentId, placeholders.size));

    const named = await byTranscript(sessions);
    const strays = new Map<FolderEntry, string>();
    const pause = pacer(options.signal);
    for (const entry of entries) {
      const { type, role, name } = entry;
      if (type === "file" && role.kind === "transcript" && !named.has(name) && !placeholders.has(name))
        strays.set(entry, role.sessionId);
      await pause();
    }
    const strayById = new Map(Array.from(strays, ([entry, sessionId]) => [sessionId, entry]));
    const tick = counter(options, agentId, sessions.length);
    await inParallel(sessions, READS_AT_ONCE, options.signal, async (session) => {
      const path = transcriptPath(store, session);
      const stray = stampOf(path) ? undefined : strayById.get(session.row.sessionId);
      if (stray) strays.delete(stray);
      await this.#look(path, () => {
        if (!stampOf(path)) return checkMissing(store, session, stray, options);
        return named.get(transcriptName(session.row)) === session
          ? checkTranscript(store, session, options)
          : undefined;
      });
      tick();
    });
    for (const [entry, sessionId] of strays) {
      await this.#look(join(dir, entry.name), () => checkOrphan(store, agentId, entry, sessionId, options));
      await pause();
    }
    if (options.fix) await this.#checkAdopted(agentId, named);
  }

  /** A transcript that got its row during this run may be damaged too. */
  async #checkAdopted(agentId: string, known: ReadonlyMap<string, unknown>): Promise<void> {
    const [store, options] = [this.#store, this.#options];
    await finishAdoptions(store, agentId, options.signal);
    const pause = pacer(options.signal);
    for (const session of await sessionsOf(store, agentId)) {
      await pause();
      if (known.has(transcriptName(session.row))) continue;
      await this.#look(transcriptPath(store, session), () => checkTranscript(store, session, options));
    }
  }

  async #folderMode(dir: string): Promise<void> {
    await this.#look(dir, () => checkMode(dir, { type: "folder", mode: statSync(dir).mode }));
  }

  async #listing(dir: string, entries: readonly FolderEntry[]): Promise<void> {
    const pause = pacer(this.#options.signal);
    this.report.checked.files += entries.length;
    for (const entry of entries) {
      const path = join(dir, entry.name);
      const isLock = entry.type === "file" && entry.role.kind === "lock";
      await this.#look(path, () => (isLock ? checkLock(path, this.#options.staleMs) : checkMode(path, entry)));
      await pause();
    }
  }

  async #look(path: string, check: () => Problem | undefined | Promise<Problem | undefined>): Promise<void> {
    let problem: Problem | undefined;
    try {
      problem = await check();
    } catch (error) {
      // A reset or a cleanup may take a file away at any time.
      if (!isMissingFile(error)) problem = { findings: [{ kind: "unreadable-file", path, detail: reasonOf(error) }] };
    }
    if (!problem) return;
    const outcome = this.#options.fix ? await attempt(problem) : {};
    for (const finding of problem.findings) this.report.findings.push({ ...finding, ...outcome });
  }
}

async function attempt({ fix }: Problem): Promise<Pick<Finding, "fixed" | "notFixed">> {
  try {
    return fix ? { fixed: await fix() } : { notFixed: "it needs mending by hand" };
  } catch (error) {
    return { notFixed: reasonOf(error) };
  }
}

/** Checks every current transcript and the folders that hold them. Without `fix` it changes nothing. */
export async function runDoctor(store: FileStore, options: DoctorOptions = {}): Promise<DoctorReport> {
  const examination = new Examination(store, options);
  const agents = await store.agents();
  // Sets an index aside that was damaged just now. A full disk must not stop the check.
  await store.flush().catch(() => {});
  await examination.stateFolder();
  for (const { agentId } of agents) await examination.agent(agentId);
  if (options.fix) await store.flush();
  return examination.report;
}
