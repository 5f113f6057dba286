import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { sessionsDir } from "../files/layout.ts";
import type { Line } from "../transcript/lines.ts";
import type { LineRef, Place } from "./search-db.ts";

export function pathOf(stateDir: string, { agentId, name }: Place): string {
  return join(sessionsDir(stateDir, agentId), name);
}

export function refTo({ bytes, start }: Line): LineRef {
  return { start, length: bytes.length, crc: crc32(bytes) };
}

/** Undefined if the file holds something else there now. */
export function readLine(path: string, { start, length, crc }: LineRef): Line | undefined {
  const fd = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(length);
    const intact = readSync(fd, bytes, 0, length, start) === length && crc32(bytes) === crc;
    return intact ? { bytes, start, end: start + length + 1 } : undefined;
  } finally {
    closeSync(fd);
  }
}
