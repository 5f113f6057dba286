// Changes to transcript files. The journal records each before it is made, so a crash or power cut can be repaired.
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { type Disk, stampOf } from "./disk.ts";

export interface Append {
  kind: "append";
  file: string;
  /** The file's size before. */
  offset: number;
  text: string;
}

export type FileEdit = Append | { kind: "rename"; file: string; to: string };

/** Makes all the edits or, if one fails, none. */
export function applyFileEdits(disk: Disk, dir: string, edits: readonly FileEdit[]): void {
  const undo: (() => void)[] = [];
  try {
    for (const edit of edits) {
      const path = join(dir, edit.file);
      if (edit.kind === "rename") {
        disk.rename(path, join(dir, edit.to));
        undo.push(() => disk.rename(join(dir, edit.to), path));
        continue;
      }
      const before = stampOf(path);
      undo.push(() => (before ? disk.truncate(path, before.size) : disk.remove(path)));
      disk.append(path, Buffer.from(edit.text));
    }
  } catch (error) {
    for (const step of undo.reverse()) {
      try {
        step();
      } catch {
        // What is left is a torn last line, which readers skip and the next append steps over.
      }
    }
    throw error;
  }
}

function readAt(path: string, offset: number, length: number): Buffer {
  const fd = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(length);
    return buffer.subarray(0, readSync(fd, buffer, 0, length, offset));
  } finally {
    closeSync(fd);
  }
}

/**
 * Writes an append again, in its place. False if something else is there now.
 * Bytes that look right are written too: after a failed sync, the kernel shows data that it will never store.
 */
export function rewriteAppend(disk: Disk, path: string, { offset, text }: Append): boolean {
  if ((stampOf(path)?.size ?? -1) < offset) return false;
  const wanted = Buffer.from(text);
  // A write that never reached the disk leaves the file short, or a run of zeros.
  if (!readAt(path, offset, wanted.length).every((byte, index) => byte === 0 || byte === wanted[index])) return false;
  disk.overwrite(path, offset, wanted);
  return true;
}

/** For a file that someone changed after the crash, so that offsets mean nothing: adds the entries it lacks. */
async function appendMissing(disk: Disk, path: string, appends: readonly Append[]): Promise<void> {
  const missing = new Map<string, string>();
  for (const line of appends.flatMap(({ text }) => text.split("\n")).filter(Boolean)) {
    const { type, id } = JSON.parse(line);
    if (type !== "session") missing.set(id, `${line}\n`);
  }
  await using file = await TranscriptFile.open(path);
  for await (const { id } of file.entries()) missing.delete(id);
  if (missing.size === 0) return;
  disk.append(path, Buffer.from(((await file.endsWithNewline()) ? "" : "\n") + [...missing.values()].join("")));
}

/** Makes whichever of the edits the files do not show yet. Safe to repeat. */
export async function redoFileEdits(disk: Disk, dir: string, edits: readonly FileEdit[]): Promise<void> {
  for (const [name, ofFile] of Map.groupBy(edits, (edit) => edit.file)) {
    const archive = ofFile.find((edit) => edit.kind === "rename");
    const archived = archive && existsSync(join(dir, archive.to));
    const path = join(dir, archived ? archive.to : name);
    const appends = ofFile.filter((edit) => edit.kind === "append");
    if (appends.length > 0 && !existsSync(path)) disk.append(path, Buffer.alloc(0));
    for (const [index, append] of appends.entries()) {
      if (rewriteAppend(disk, path, append)) continue;
      await appendMissing(disk, path, appends.slice(index));
      break;
    }
    if (archive && !archived && existsSync(path)) disk.rename(path, join(dir, archive.to));
  }
}
