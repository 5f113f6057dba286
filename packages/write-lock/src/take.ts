import type { TryLock } from "./kernel.ts";
import { LockFile } from "./lock-file.ts";
import type { LockHolder } from "./payload.ts";
import type { LockContents } from "./staleness.ts";

export type Attempt = { file: LockFile } | { blockedBy: LockHolder };

/** Each round lost means that another process got ahead, so waiting is better than spinning on. */
const MAX_ROUNDS = 8;

/** One try, without waiting. A stale file is removed and never reused, so only its maker writes to a lock file. */
export function tryTake(
  path: string,
  self: LockHolder,
  tryLock: TryLock,
  isStale: (contents: LockContents) => boolean,
): Attempt {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const file = createLocked(path, self, tryLock);
    if (file) return { file };
    const blockedBy = clearIfStale(path, tryLock, isStale);
    if (blockedBy) return { blockedBy };
  }
  return { blockedBy: { kernel: true } };
}

function createLocked(path: string, self: LockHolder, tryLock: TryLock): LockFile | undefined {
  const file = LockFile.create(path);
  if (!file) return undefined;
  let locked = false;
  try {
    locked = tryLock(file.fd, "exclusive");
    // Written even if a contender locked it first: left empty, it would pass for OpenClaw's and hold everyone up.
    file.write(self);
    if (locked && file.isCurrent()) return file;
  } catch (error) {
    if (locked) file.release();
    else file.close();
    throw error;
  }
  file.close();
  return undefined;
}

/** Returns the holder of a file that has to stay. */
function clearIfStale(
  path: string,
  tryLock: TryLock,
  isStale: (contents: LockContents) => boolean,
): LockHolder | undefined {
  const file = LockFile.open(path, "O_RDWR");
  if (!file) return undefined;
  try {
    const locked = tryLock(file.fd, "exclusive");
    const contents = file.read();
    if (!locked || !isStale(contents)) return file.isCurrent() ? contents.holder : undefined;
    file.unlink();
    return undefined;
  } finally {
    file.close();
  }
}
