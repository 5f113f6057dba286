import * as fs from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export const FILE_MODE = 0o600;
export const FOLDER_MODE = 0o700;

/**
 * Every change that the store makes to its plain files, so that a caller can observe or fail them.
 * The synchronous ones only touch the page cache, which is quicker than a trip through the thread pool.
 */
export interface Disk {
  makeFolder(path: string): void;
  /** Creates the file if needed. */
  append(path: string, bytes: Buffer): void;
  /** Replaces the bytes at `offset` of an existing file. */
  overwrite(path: string, offset: number, bytes: Buffer): void;
  truncate(path: string, size: number): void;
  rename(from: string, to: string): void;
  remove(path: string): void;
  /** Creates or replaces a file, without syncing it. */
  write(path: string, content: Iterable<string | Buffer> | AsyncIterable<string | Buffer>): Promise<void>;
  /** Makes a file's content, or a folder's list of names, durable. */
  sync(path: string): Promise<void>;
  freeBytes(path: string): number;
}

export const nodeDisk: Disk = {
  makeFolder: (path) => void fs.mkdirSync(path, { recursive: true, mode: FOLDER_MODE }),
  append: (path, bytes) => fs.appendFileSync(path, bytes, { mode: FILE_MODE }),
  overwrite(path, offset, bytes) {
    const fd = fs.openSync(path, "r+");
    try {
      for (let done = 0; done < bytes.length; )
        done += fs.writeSync(fd, bytes, done, bytes.length - done, offset + done);
    } finally {
      fs.closeSync(fd);
    }
  },
  truncate: (path, size) => fs.truncateSync(path, size),
  rename: (from, to) => fs.renameSync(from, to),
  remove: (path) => fs.rmSync(path, { force: true }),
  write: (path, content) => writeFile(path, content, { mode: FILE_MODE }),
  async sync(path) {
    await using handle = await open(path, "r");
    await handle.sync();
  },
  freeBytes(path) {
    const { blocks, bavail, bfree, bsize } = fs.statfsSync(path);
    // Some network file systems report no size at all. Root may use the reserved blocks.
    return blocks === 0 ? Infinity : (process.geteuid?.() === 0 ? bfree : bavail) * bsize;
  },
};

/** The folders above `path`, nearest first, as far as `top`. */
export function foldersAbove(path: string, top: string): string[] {
  const parent = dirname(path);
  return path === top || parent === path ? [] : [parent, ...foldersAbove(parent, top)];
}

/** Makes the folder if need be, and its name durable even if someone else made it a moment ago. */
export async function makeDurableFolder(disk: Disk, path: string): Promise<void> {
  let existing = dirname(path);
  while (!stampOf(existing)) existing = dirname(existing);
  disk.makeFolder(path);
  for (const folder of foldersAbove(path, existing)) {
    await disk.sync(folder).catch((error: NodeJS.ErrnoException) => {
      // A parent that we may not read is not ours, and was there before us.
      if (error.code !== "EACCES") throw error;
    });
  }
}

export interface FileStamp {
  size: number;
  ino: number;
  mtimeMs: number;
}

/** What tells one version of a file from the next. Undefined if there is no such file. */
export function stampOf(path: string): FileStamp | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats && { size: stats.size, ino: stats.ino, mtimeMs: stats.mtimeMs };
}

export function sameStamp(a: FileStamp | undefined, b: FileStamp | undefined): boolean {
  return a?.size === b?.size && a?.ino === b?.ino && a?.mtimeMs === b?.mtimeMs;
}
