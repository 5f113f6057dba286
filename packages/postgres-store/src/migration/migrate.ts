import { type Conversation, type Items, KINDS, type Kind, type Records, type Side } from "./contents.ts";
import { DatabaseSide } from "./database-side.ts";
import { digestOf } from "./digests.ts";
import { FolderSide } from "./folder-side.ts";
import { withBytesCounted } from "./progress.ts";

export interface MigrationProgress {
  phase: "copying" | "verifying" | "finishing";
  kind: Kind;
  /** Of the transcripts. */
  doneBytes: number;
  totalBytes: number;
}

export interface MigrationOptions {
  to: "postgres" | "files";
  stateDir: string;
  url: string;
  /** Each agent's `memory/` folder, by its id. */
  noteFolders: ReadonlyMap<string, string>;
  onProgress?: (progress: MigrationProgress) => void;
}

export interface MigrationReport {
  from: string;
  to: string;
  /** `resumed` went on from an earlier run. `unchanged` found the same contents on both sides, and wrote nothing. */
  outcome: "copied" | "resumed" | "unchanged";
  /** What both sides were found to hold. */
  verified: Record<Kind | "sessions" | "transcriptBytes", number>;
  /** What stays in the source alone. */
  leftOut: string[];
}

const NAMES: Record<Kind, string> = {
  notes: "memory notes",
  jobs: "cron jobs",
  messages: "waiting messages",
  deliveries: "undelivered replies",
  receipts: "receipts",
  transcripts: "sessions and transcripts",
};

export class MigrationError extends Error {
  override readonly name = "MigrationError";
}

async function isEmpty(side: Side): Promise<boolean> {
  for (const kind of KINDS) for await (const _ of side.read[kind]()) return false;
  return true;
}

class Migration {
  readonly #source: Side;
  readonly #target: Side;
  readonly #onProgress: MigrationOptions["onProgress"];
  readonly #verified = { sessions: 0, transcriptBytes: 0 } as MigrationReport["verified"];

  constructor(source: Side, target: Side, { onProgress }: MigrationOptions) {
    this.#source = source;
    this.#target = target;
    this.#onProgress = onProgress;
  }

  async run(): Promise<MigrationReport> {
    const [source, target] = [this.#source, this.#target];
    await source.requireUnused();
    await target.requireUnused();
    const feeder = await source.unfinishedFrom();
    if (feeder)
      throw new MigrationError(`${source.location} holds only part of ${feeder}. Finish that migration first`);
    if (await isEmpty(source)) throw new MigrationError(`${source.location} holds nothing to migrate`);
    const earlier = await target.unfinishedFrom();
    if (earlier && earlier !== source.location) {
      const advice = "Finish that one, or migrate into an empty store";
      throw new MigrationError(`${target.location} holds an unfinished migration from ${earlier}. ${advice}`);
    }
    this.#verified.transcriptBytes = await source.transcriptBytes();
    const isInUse = !earlier && !(await isEmpty(target));
    if (isInUse) await this.#requireSame();
    else await this.#copy(earlier !== undefined);
    const outcome = isInUse ? "unchanged" : earlier ? "resumed" : "copied";
    const leftOut = await source.leftOut();
    return { from: source.location, to: target.location, outcome, verified: this.#verified, leftOut };
  }

  async #requireSame(): Promise<void> {
    const difference = await this.#firstDifference();
    if (!difference) return;
    const advice = "Nothing was changed. Stores are never merged, so migrate into an empty one";
    throw new MigrationError(`${this.#target.location} holds other data: ${difference}. ${advice}`);
  }

  async #copy(isResumed: boolean): Promise<void> {
    const [source, target] = [this.#source, this.#target];
    if (!isResumed) await target.begin(source.location);
    for (const kind of KINDS) await this.#copyKind(kind);
    const difference = await this.#firstDifference();
    await source.requireUnused();
    if (difference) {
      await target.discardTranscripts();
      const advice = "No gateway will open it. Make sure that nothing changes either side, and run this again";
      throw new MigrationError(`the copy in ${target.location} failed its check: ${difference}. ${advice}`);
    }
    const totalBytes = this.#verified.transcriptBytes;
    this.#onProgress?.({ phase: "finishing", kind: "transcripts", doneBytes: totalBytes, totalBytes });
    await target.finish();
  }

  #copyKind<K extends Kind>(kind: K): Promise<void> {
    return this.#target.write[kind](this.#watched("copying", kind));
  }

  /** Reads both sides afresh, so it also notices a source that has changed since it was copied. */
  async #firstDifference(): Promise<string | undefined> {
    for (const kind of KINDS) {
      const [expected, found] = await Promise.all([
        digestOf(kind, this.#watched("verifying", kind)),
        digestOf(kind, this.#target.read[kind]()),
      ]);
      if (expected.sum !== found.sum)
        return `its ${NAMES[kind]} differ from those of ${this.#source.location} (${found.count} against ${expected.count})`;
      this.#verified[kind] = found.count;
    }
    return undefined;
  }

  /** The source's records, with progress reported as they are read. */
  #watched<K extends Kind>(phase: MigrationProgress["phase"], kind: K): Items<Records[K]> {
    const totalBytes = this.#verified.transcriptBytes;
    const report = (doneBytes: number): void => this.#onProgress?.({ phase, kind, doneBytes, totalBytes });
    report(0);
    if (kind !== "transcripts") return this.#source.read[kind]();
    return withBytesCounted(this.#countingSessions(), report) as Items<Records[K]>;
  }

  async *#countingSessions(): AsyncGenerator<Conversation> {
    this.#verified.sessions = 0;
    for await (const conversation of this.#source.read.transcripts()) {
      if (conversation.session) this.#verified.sessions++;
      yield conversation;
    }
  }
}

/**
 * Copies a state folder's store into an empty database, or back, and compares the two. The source is only read.
 * After an interruption no gateway opens the target, and the same call goes on from the transcripts that were finished.
 */
export async function migrateStore(options: MigrationOptions): Promise<MigrationReport> {
  const { to, stateDir, url, noteFolders } = options;
  await using database = await DatabaseSide.open(url);
  await using folder = await FolderSide.open(stateDir, noteFolders, { create: to === "files" });
  const [source, target] = to === "postgres" ? [folder, database] : [database, folder];
  return await new Migration(source, target, options).run();
}
