import { lstatSync } from "node:fs";
import { opendir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { nodeDisk } from "@laneway/transcript-store";
import { type FileName, type FileStamp, isMissingFile, parseFileName } from "@laneway/transcript-store/folder";
import { pacer } from "./pacing.ts";

export interface FolderEntry extends FileStamp {
  name: string;
  type: "file" | "folder" | "link";
  mode: number;
  /** What the name means in a `sessions/` folder. */
  role: FileName;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Links are not followed. A missing folder is an empty one. */
export async function listFolder(dir: string, signal?: AbortSignal): Promise<FolderEntry[]> {
  const pause = pacer(signal);
  const entries: FolderEntry[] = [];
  const opened = await opendir(dir, { bufferSize: 512 }).catch((error: unknown) => {
    if (isMissingFile(error)) return [];
    throw error;
  });
  for await (const { name } of opened) {
    const stats = lstatSync(join(dir, name), { throwIfNoEntry: false });
    if (!stats) continue;
    const { size, ino, mtimeMs, mode } = stats;
    const type = stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "link";
    entries.push({ name, type, size, ino, mtimeMs, mode, role: parseFileName(name) });
    await pause();
  }
  return entries;
}

/** The file appears complete and synced, or not at all. `finish` may add to it first. */
export async function writeWhole(
  path: string,
  content: Iterable<string | Buffer> | AsyncIterable<string | Buffer>,
  finish?: (temp: string) => Promise<void>,
  temp: string = `${path}.tmp`,
): Promise<void> {
  try {
    await nodeDisk.write(temp, content);
    await finish?.(temp);
    await nodeDisk.sync(temp);
    nodeDisk.rename(temp, path);
  } finally {
    nodeDisk.remove(temp);
  }
  await nodeDisk.sync(dirname(path));
}
