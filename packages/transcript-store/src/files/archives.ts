import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { isMissingFile } from "../errors.ts";
import type { Generation } from "../store.ts";
import { stampOf } from "./disk.ts";
import type { Clock } from "./environment.ts";
import { parseFileName } from "./layout.ts";
import { readOwner, recoveredKey } from "./ownership.ts";

/** A folder with more files than this is not listed for each question. */
const SMALL_FOLDER = 2000;
/** So an archive that is copied into a large folder by hand shows within this time. */
const RELIST_MS = 5 * 60_000;
const READ_AT_ONCE = 16;

export type Archive = Omit<Required<Generation>, "bytes"> & { path: string };

/** One agent's archives, by the key that each holds. An archive never changes, so its owner is read once. */
export class Archives {
  readonly #agentId: string;
  readonly #dir: string;
  readonly #clock: Clock;
  readonly #owners = new Map<string, string>();
  readonly #byOwner = new Map<string, Set<string>>();
  /** Until then, every archive counts as known. */
  #completeUntilMs = -Infinity;
  #doubts = 0;

  constructor(agentId: string, dir: string, clock: Clock) {
    this.#agentId = agentId;
    this.#dir = dir;
    this.#clock = clock;
  }

  add(name: string, owner: string): void {
    this.#owners.set(name, owner);
    this.#byOwner.set(owner, (this.#byOwner.get(owner) ?? new Set<string>()).add(name));
  }

  /** Archives were put in the folder, and `add` was not told. */
  doubt(): void {
    this.#doubts++;
    this.#completeUntilMs = -Infinity;
  }

  async find(key: string, sessionId: string): Promise<Archive | undefined> {
    const known = (): Archive | undefined => this.#known(key).find((archive) => archive.sessionId === sessionId);
    return known() ?? this.#list(sessionId).then(known);
  }

  /** Newest first. */
  async of(key: string): Promise<Archive[]> {
    const [nowMs, doubts] = [this.#clock.monotonic(), this.#doubts];
    if (nowMs >= this.#completeUntilMs) {
      const files = await this.#list();
      if (files > SMALL_FOLDER && doubts === this.#doubts) this.#completeUntilMs = nowMs + RELIST_MS;
    }
    return this.#known(key);
  }

  #known(key: string): Archive[] {
    const archives: Archive[] = [];
    for (const name of this.#byOwner.get(key) ?? []) {
      const [path, parsed] = [join(this.#dir, name), parseFileName(name)];
      if (parsed.kind !== "archive" || !stampOf(path)) continue;
      archives.push({ path, sessionId: parsed.sessionId, state: parsed.reason, archivedAt: parsed.archivedAt });
    }
    return archives.sort((a, b) => b.archivedAt - a.archivedAt);
  }

  /** Reads the owners of the new archives, or of those with this id. Resolves with the number of files. */
  async #list(onlyId?: string): Promise<number> {
    const gone = new Set(this.#owners.keys());
    const unread: [name: string, sessionId: string][] = [];
    let files = 0;
    for await (const { name } of await opendir(this.#dir, { bufferSize: 1024 })) {
      files++;
      if (name.endsWith(".jsonl") || gone.delete(name)) continue;
      const parsed = parseFileName(name);
      if (parsed.kind === "archive" && parsed.sessionId === (onlyId ?? parsed.sessionId))
        unread.push([name, parsed.sessionId]);
    }
    for (const name of gone) this.#forget(name);
    while (unread.length > 0) await Promise.all(unread.splice(-READ_AT_ONCE).map((archive) => this.#read(...archive)));
    return files;
  }

  async #read(name: string, sessionId: string): Promise<void> {
    if (this.#owners.has(name)) return;
    try {
      this.add(name, (await readOwner(join(this.#dir, name))) ?? recoveredKey(this.#agentId, sessionId));
    } catch (error) {
      if (!isMissingFile(error)) throw error;
    }
  }

  #forget(name: string): void {
    const owner = this.#owners.get(name) ?? "";
    const names = this.#byOwner.get(owner);
    this.#owners.delete(name);
    if (names?.delete(name) && names.size === 0) this.#byOwner.delete(owner);
  }
}
