import { lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { agentIdOf } from "@laneway/session-keys";
import { parseFileName, sessionsDir, transcriptName } from "../files/layout.ts";
import { attribute, readRows } from "./attribution.ts";
import type { Staleness } from "./hits.ts";
import { type FileJob, indexFile } from "./index-file.ts";
import type { Attribution, Place, SearchDb } from "./search-db.ts";
import type { ChangedSession } from "./session-search.ts";
import { pathOf } from "./stored-lines.ts";

const idOf = ({ agentId, name }: Place): string => `${agentId}/${name}`;

/** The name that a file had before it was archived. */
const liveName = (name: string): string => name.slice(0, name.lastIndexOf(".jsonl") + ".jsonl".length);

function sessionIdOf(name: string): string | undefined {
  const parsed = parseFileName(name);
  return "sessionId" in parsed ? parsed.sessionId : undefined;
}

function isFileError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** The files that the index has still to look at. */
export class Backlog {
  readonly #stateDir: string;
  readonly #db: SearchDb;
  readonly #warn: (message: string) => void;
  #scan = false;
  #changed: ChangedSession[] = [];
  #removed: string[] = [];
  #rewritten: Place[] = [];
  /** Not where they were expected: archived, or removed. */
  #missing: Place[] = [];
  /** Both are taken from the end. What has just changed goes ahead of a long build. */
  #urgent: Place[] = [];
  #bulk: Place[] = [];
  readonly #told = new Map<string, Attribution>();
  readonly #rowsByAgent = new Map<string, Map<string, Attribution[]>>();

  constructor(stateDir: string, db: SearchDb, warn: (message: string) => void) {
    this.#stateDir = stateDir;
    this.#db = db;
    this.#warn = warn;
  }

  get isEmpty(): boolean {
    const queues = [this.#changed, this.#removed, this.#rewritten, this.#missing, this.#urgent, this.#bulk];
    return !this.#scan && queues.every(({ length }) => length === 0);
  }

  addEverything(): void {
    this.#scan = true;
    this.#told.clear();
  }

  addChanged(sessions: readonly ChangedSession[]): void {
    this.#changed = this.#changed.concat(sessions);
  }

  addRemoved(keys: readonly string[]): void {
    this.#removed = this.#removed.concat(keys);
  }

  addStale(place: Place, found: Staleness): void {
    (found === "missing" ? this.#missing : this.#rewritten).push(place);
  }

  /** Works until nothing is left, or until about `deadline`. */
  async work(deadline: number): Promise<void> {
    if (this.#scan) this.#listEverything();
    for (const session of this.#changed.splice(0)) this.#locate(session);
    for (const key of this.#removed.splice(0)) this.#queue(this.#db.livePlacesOf(key));
    for (const place of this.#rewritten.splice(0)) {
      this.#db.dropFile(place);
      this.#urgent.push(place);
    }
    do {
      this.#followRenames();
      const queue = this.#urgent.length > 0 ? this.#urgent : this.#bulk;
      const place = queue.pop();
      if (place && !(await this.#visit(place, deadline))) queue.push(place);
    } while (!this.isEmpty && performance.now() < deadline);
    if (this.isEmpty) this.#rowsByAgent.clear();
  }

  #listEverything(): void {
    this.#scan = false;
    this.#rowsByAgent.clear();
    const places = this.#list(join(this.#stateDir, "agents")).flatMap((agentId) =>
      this.#transcriptsOf(agentId).map((name) => ({ agentId, name })),
    );
    const present = new Set(places.map(idOf));
    this.#missing = this.#missing.concat(this.#db.places().filter((place) => !present.has(idOf(place))));
    // Recent conversations become searchable first, and neighbours in time are written together.
    this.#bulk = places
      .map((place) => ({ place, mtimeMs: this.#mtimeOf(place) ?? 0 }))
      .sort((a, b) => a.mtimeMs - b.mtimeMs)
      .map(({ place }) => place);
  }

  /** Queues the session's transcript, and the one that a reset has just replaced. */
  #locate({ key, sessionId, sessionFile }: ChangedSession): void {
    const agentId = agentIdOf(key);
    const known = this.#db.livePlacesOf(key);
    const named = transcriptName({ sessionId, sessionFile, updatedAt: 0 });
    const indexed = sessionFile ? undefined : known.find((place) => this.#db.file(place)?.sessionId === sessionId);
    const current = indexed ?? { agentId, name: named };
    this.#told.set(idOf(current), { key, sessionId });
    this.#queue([current, ...known.filter(({ name }) => name !== current.name)]);
  }

  #queue(places: readonly Place[]): void {
    for (const place of places) (this.#mtimeOf(place) === undefined ? this.#missing : this.#urgent).push(place);
  }

  /** One listing, made after they were missed, serves all of an agent's missing files. */
  #followRenames(): void {
    for (const [agentId, places] of Map.groupBy(this.#missing.splice(0), (place) => place.agentId)) {
      const bySessionId = Map.groupBy(this.#transcriptsOf(agentId), sessionIdOf);
      for (const place of places) {
        const names = bySessionId.get(sessionIdOf(place.name)) ?? [];
        const known = this.#db.file(place);
        const name = names.find((found) => liveName(found) === place.name && !this.#db.file({ agentId, name: found }));
        if (known && name) this.#db.putFile({ ...known, name });
        else this.#db.dropFile(place);
        for (const found of names) this.#urgent.push({ agentId, name: found });
      }
    }
  }

  /** False if there is more to read. */
  async #visit(place: Place, deadline: number): Promise<boolean> {
    const path = pathOf(this.#stateDir, place);
    const rows = (): Attribution[] => this.#rowsOf(place.agentId).get(place.name) ?? [];
    try {
      const { size, ino, mtimeMs } = statSync(path);
      const told = this.#told.get(idOf(place));
      const job: FileJob = {
        place,
        path,
        stamp: { size, ino, mtimeMs },
        attribute: (owner) => attribute(place, { owner, told, rows }),
      };
      return await indexFile(this.#db, job, deadline);
    } catch (error) {
      if (!isFileError(error)) throw error;
      if (error.code === "ENOENT" && this.#mtimeOf(place) === undefined) {
        this.#missing.push(place);
      } else {
        this.#db.dropFile(place);
        this.#warn(`search leaves out ${path}: ${error.message}`);
      }
      return true;
    }
  }

  #rowsOf(agentId: string): Map<string, Attribution[]> {
    const rows = this.#rowsByAgent.get(agentId) ?? readRows(sessionsDir(this.#stateDir, agentId), agentId);
    this.#rowsByAgent.set(agentId, rows);
    return rows;
  }

  #transcriptsOf(agentId: string): string[] {
    return this.#list(sessionsDir(this.#stateDir, agentId)).filter((name) => sessionIdOf(name) !== undefined);
  }

  #list(dir: string): string[] {
    try {
      return readdirSync(dir);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ENOTDIR") this.#warn(`search leaves out ${dir}: ${message}`);
      return [];
    }
  }

  /** Undefined if the file is absent. One that cannot be read is reported when it is visited. */
  #mtimeOf(place: Place): number | undefined {
    try {
      return lstatSync(pathOf(this.#stateDir, place), { throwIfNoEntry: false })?.mtimeMs;
    } catch {
      return 0;
    }
  }
}
