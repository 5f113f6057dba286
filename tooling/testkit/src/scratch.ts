import { readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";

const MEMORY = "/dev/shm";
const NEEDED_BYTES = 2 * 1024 ** 3;

function memoryWillDo(): boolean {
  if (process.platform !== "linux") return false;
  const mount = readFileSync("/proc/mounts", "utf8")
    .split("\n")
    .findLast((line) => line.includes(` ${MEMORY} `));
  if (!mount || mount.includes("noexec")) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize >= NEEDED_BYTES;
}

/** Where tests keep their files. On a disk, waiting for syncs takes most of their time. `TMPDIR` overrides it. */
export function scratchRoot(): string {
  return !process.env.TMPDIR && memoryWillDo() ? MEMORY : tmpdir();
}
