import { closeSync, openSync, readSync } from "node:fs";
import { StoreError } from "../errors.ts";
import { TRANSCRIPT_VERSION } from "./entries.ts";
import { parseLine } from "./records.ts";

const HEAD_BYTES = 16 * 1024;

/** Empty for a file that cannot be read. Whoever goes on to read it reports that. */
function headOf(path: string): Buffer {
  const buffer = Buffer.allocUnsafe(HEAD_BYTES);
  let fd: number | undefined;
  try {
    fd = openSync(path, "r");
    return buffer.subarray(0, readSync(fd, buffer));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Lines of a newer version could be misread as damage, and an append or a repair would then corrupt the file. */
export function requireKnownVersion(path: string): void {
  const head = headOf(path);
  const end = head.indexOf("\n", Math.max(0, head.indexOf("{")));
  const bytes = end === -1 ? head : head.subarray(0, end);
  const first = parseLine({ bytes, start: 0, end: bytes.length });
  const version = first.kind === "header" ? first.header.version : undefined;
  if (!(Number(version) > TRANSCRIPT_VERSION)) return;
  const advice = "It was left as it is. Upgrade to open it";
  throw new StoreError("UNREADABLE", `${path} has version ${Number(version)}, from a newer program. ${advice}`);
}
