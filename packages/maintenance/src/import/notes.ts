import { realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { nodeDisk } from "@laneway/transcript-store";
import { stampOf } from "@laneway/transcript-store/folder";
import { listFolder, writeWhole } from "../files.ts";
import type { ImportReport } from "./report.ts";
import { isWithin } from "./source.ts";

/** An agent's workspace in OpenClaw and in Laneway. Notes are in `memory/` below each. */
export interface Workspace {
  from: string;
  to: string;
}

const NOTE_FILE = /^\d{4}-\d\d-\d\d\.md$/;

async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readFile(path));
}

/** Notes are append-only, so a day that both sides have gets the lines that it lacks. Resolves with whether any were new. */
async function mergeNotes(source: string, target: string): Promise<boolean> {
  const text = await readText(source);
  if (!stampOf(target)) {
    nodeDisk.makeFolder(dirname(target));
    await writeWhole(target, [text], async () => {
      if (stampOf(target)) throw new Error(`${target} was written to during the import; import again`);
    });
    return true;
  }
  const old = await readText(target);
  const known = new Set(old.split("\n").map((line) => line.trim()));
  const fresh = text.split(/\r?\n/).filter((line) => line.trim() && !known.has(line.trim()));
  if (fresh.length === 0) return false;
  nodeDisk.append(target, Buffer.from(`${old && !old.endsWith("\n") ? "\n" : ""}${fresh.join("\n")}\n`));
  await nodeDisk.sync(target);
  return true;
}

export async function importNotes({ from, to }: Workspace, report: ImportReport): Promise<void> {
  const leave = (path: string, why: string): void =>
    void report.leftOut.push({ what: isWithin(report.dir, path) ? relative(report.dir, path) : path, why });
  if (!isWithin(report.dir, stampOf(from) ? realpathSync(from) : from)) {
    return leave(from, `a workspace outside the folder; to keep its notes, copy its memory folder into ${to}`);
  }
  if (isWithin(report.dir, to)) return leave(from, "Laneway is set to use a workspace inside the source folder");
  for (const { name, type } of await listFolder(from)) {
    if (name !== "memory" || type !== "folder") {
      leave(join(from, name), "of a workspace, only the notes in memory/YYYY-MM-DD.md are imported");
      continue;
    }
    for (const note of await listFolder(join(from, name))) {
      const path = join(from, name, note.name);
      if (note.type !== "file" || !NOTE_FILE.test(note.name)) {
        leave(path, "of a workspace, only the notes in memory/YYYY-MM-DD.md are imported");
      } else if (await mergeNotes(path, join(to, name, note.name))) {
        report.imported.notes++;
      }
    }
  }
}
