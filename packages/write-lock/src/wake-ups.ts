import { type FSWatcher, watch } from "node:fs";
import { basename, dirname } from "node:path";

const POLL_MS = 10;

/**
 * Calls `wake` whenever another process may have let go of the lock, until the returned function is called.
 * A release shows as a file event. A death shows as nothing, hence the poll, which follows real time and not the clock option.
 */
export function wakeOnRelease(lockPath: string, wake: () => void): () => void {
  const watcher = watchName(lockPath, wake);
  const poll = setInterval(wake, POLL_MS);
  // For a release that came before the watch began.
  const first = setTimeout(wake, 1);
  return () => {
    watcher?.close();
    clearInterval(poll);
    clearTimeout(first);
  };
}

/** Watches are a limited resource. Without one, the poll still finds the release. */
function watchName(path: string, wake: () => void): FSWatcher | undefined {
  const name = basename(path);
  try {
    return watch(dirname(path), (event, changed) => {
      if (event === "rename" && changed === name) wake();
    }).on("error", wake);
  } catch {
    return undefined;
  }
}
