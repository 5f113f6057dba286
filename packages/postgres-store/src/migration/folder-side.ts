import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { nodeDisk, StoreError } from "@laneway/transcript-store";
import {
  journalRows,
  lockFolder,
  MIGRATION_FILE,
  makeDurableFolder,
  replaceJournalRows,
  requireFolded,
  stampOf,
} from "@laneway/transcript-store/folder";
import { FileJobStore } from "@laneway/transcript-store/jobs";
import type { Readers, Side, Writers } from "./contents.ts";
import { readNotes, writeNotes } from "./folder-notes.ts";
import { leftOutOf, readConversations } from "./folder-reader.ts";
import { writeConversations } from "./folder-writer.ts";

/** A state folder, locked as a gateway locks it. It is not opened as a store, since that may write. */
export class FolderSide implements Side {
  readonly location: string;
  readonly read: Readers;
  readonly write: Writers;
  readonly #lock: Disposable;
  readonly #mark: string;

  static async open(
    stateDir: string,
    noteFolders: ReadonlyMap<string, string>,
    { create }: { create: boolean },
  ): Promise<FolderSide> {
    const dir = resolve(stateDir);
    if (create) await makeDurableFolder(nodeDisk, dir);
    else if (!stampOf(dir)) throw new StoreError("NOT_FOUND", `there is no state folder at ${dir}`);
    return new FolderSide(dir, noteFolders, await lockFolder(dir, { owner: "a migration" }));
  }

  private constructor(stateDir: string, noteFolders: ReadonlyMap<string, string>, lock: Disposable) {
    const jobs = new FileJobStore({ stateDir });
    this.location = stateDir;
    this.#lock = lock;
    this.#mark = join(stateDir, MIGRATION_FILE);
    this.read = {
      notes: () => readNotes(noteFolders),
      async *jobs() {
        for (const job of await jobs.list()) yield { job, runs: await jobs.runs(job.id) };
      },
      messages: () => journalRows(stateDir, "messages"),
      deliveries: () => journalRows(stateDir, "deliveries"),
      receipts: () => journalRows(stateDir, "receipts"),
      transcripts: () => readConversations(stateDir),
    };
    this.write = {
      notes: (pages) => writeNotes(stateDir, noteFolders, pages),
      jobs: (all) => jobs.replaceAll(all),
      messages: (rows) => replaceJournalRows(stateDir, "messages", rows),
      deliveries: (rows) => replaceJournalRows(stateDir, "deliveries", rows),
      receipts: (rows) => replaceJournalRows(stateDir, "receipts", rows),
      transcripts: (conversations) => writeConversations(stateDir, conversations),
    };
  }

  /** The lock keeps a running gateway out. One that crashed has work left in the folder. */
  async requireUnused(): Promise<void> {
    if (!stampOf(this.#mark)) requireFolded(this.location);
  }

  async unfinishedFrom(): Promise<string | undefined> {
    return stampOf(this.#mark) && readFileSync(this.#mark, "utf8").trimEnd();
  }

  async transcriptBytes(): Promise<number> {
    let bytes = 0;
    for await (const { size } of readConversations(this.location, { withOwners: false })) bytes += size;
    return bytes;
  }

  leftOut(): Promise<string[]> {
    return leftOutOf(this.location);
  }

  async begin(from: string): Promise<void> {
    const draft = `${this.#mark}.tmp`;
    await nodeDisk.write(draft, [`${from}\n`]);
    await nodeDisk.sync(draft);
    nodeDisk.rename(draft, this.#mark);
    await nodeDisk.sync(this.location);
  }

  discardTranscripts(): Promise<void> {
    return writeConversations(this.location, []);
  }

  async finish(): Promise<void> {
    nodeDisk.remove(this.#mark);
    await nodeDisk.sync(this.location);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#lock[Symbol.dispose]();
  }
}
