import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { isMissingFile } from "../errors.ts";
import { type Disk, makeDurableFolder, stampOf } from "../files/disk.ts";
import { type Line, linesBackward } from "../transcript/lines.ts";
import { isObject } from "../transcript/records.ts";
import type { StoredRun } from "./job-store.ts";

/** Holds `KEPT_RUNS` runs of 5 KB. */
const ROTATE_BYTES = 1024 * 1024;

/** Undefined for a line that a power cut tore. */
function parseRun<R>({ bytes }: Line): R | undefined {
  try {
    const run = JSON.parse(new TextDecoder().decode(bytes));
    return isObject(run) && typeof run.runId === "string" ? (run as R) : undefined;
  } catch {
    return undefined;
  }
}

async function* linesFromEnd(path: string): AsyncGenerator<Line> {
  await using file = await open(path, "r").catch((error) => {
    if (isMissingFile(error)) return undefined;
    throw error;
  });
  if (file) for await (const lines of linesBackward(file, (await file.stat()).size)) yield* lines;
}

/** One job's runs, a line each. A full file replaces the one before it, so nothing is ever rewritten. */
export class RunLog<R extends StoredRun> {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #olderPath: string;

  constructor(disk: Disk, path: string) {
    this.#disk = disk;
    this.#path = path;
    this.#olderPath = `${path}.1`;
  }

  async newest(count: number): Promise<R[]> {
    const runs: R[] = [];
    for (const path of [this.#path, this.#olderPath]) {
      for await (const line of linesFromEnd(path)) {
        const run = parseRun<R>(line);
        if (run && runs.push(run) === count) return runs;
      }
    }
    return runs;
  }

  async add(run: R): Promise<void> {
    const disk = this.#disk;
    const [last] = await this.newest(1);
    if (last?.runId !== run.runId) {
      const size = stampOf(this.#path)?.size;
      if (size === undefined) await makeDurableFolder(disk, dirname(this.#path));
      else if (size >= ROTATE_BYTES) disk.rename(this.#path, this.#olderPath);
      disk.append(this.#path, Buffer.from(`${(await this.#endsMidLine()) ? "\n" : ""}${JSON.stringify(run)}\n`));
    }
    // Also for a repeat, whose first try may have ended before its sync.
    if (stampOf(this.#path)) await disk.sync(this.#path);
    await disk.sync(dirname(this.#path));
  }

  /** Starts a new log. The caller syncs its folder. */
  async create(newestFirst: readonly R[]): Promise<void> {
    await this.#disk.write(
      this.#path,
      newestFirst.toReversed().map((run) => `${JSON.stringify(run)}\n`),
    );
    await this.#disk.sync(this.#path);
  }

  remove(): void {
    this.#disk.remove(this.#olderPath);
    this.#disk.remove(this.#path);
  }

  async #endsMidLine(): Promise<boolean> {
    for await (const { start, bytes, end } of linesFromEnd(this.#path)) return start + bytes.length === end;
    return false;
  }
}
